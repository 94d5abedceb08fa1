package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.bayesnodes.model.regression.Simulated.at;
import static org.bayesnodes.model.regression.Simulated.column;
import static org.bayesnodes.model.regression.Simulated.covers;
import static org.bayesnodes.model.regression.Simulated.fit;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.engine.fit.Findings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The prediction is the mean of y, also where no Student-t has the shape of its noise. */
class SkewedMeansTest {
  private static final int ROWS = 4000;

  /** Factors with a mean of 1. */
  enum Factor {
    WAITING_TIME,
    SQUARE,
    A_FEW_ZEROS,
    MOSTLY_ZEROS,
    YES_OR_NO;

    double draw(Random random) {
      return switch (this) {
        case WAITING_TIME -> random.nextExponential();
        case SQUARE -> Math.pow(random.nextGaussian(), 2);
        case A_FEW_ZEROS -> claim(0.9, random);
        case MOSTLY_ZEROS -> claim(0.3, random);
        case YES_OR_NO -> random.nextInt(10) == 0 ? 10 : 0;
      };
    }

    private static double claim(double chance, Random random) {
      return random.nextDouble() < chance ? Math.exp(random.nextGaussian() - 0.5) / chance : 0;
    }
  }

  private final Random random = new Random(3);
  private final double[] x = random.doubles(ROWS).toArray();

  private double[] responses(Factor factor) {
    return column(ROWS, i -> Math.exp(1 + x[i]) * factor.draw(random));
  }

  private double total(Findings curve) {
    return IntStream.range(0, ROWS).mapToDouble(i -> at(curve, x[i]).mean()).sum();
  }

  @ParameterizedTest
  @EnumSource
  void predictionsAddUpToWhatNewRowsDo(Factor factor) {
    var curve = fit(x, responses(factor));
    assertThat(total(curve) / ROWS).isCloseTo(Math.E * Math.expm1(1), withinPercentage(8));
  }

  @Test
  void mostlyZerosAreCoveredAndAWildValueAmongThemChangesLittle() {
    double[] y = responses(Factor.MOSTLY_ZEROS);
    var curve = fit(x, y);
    double[] fresh = responses(Factor.MOSTLY_ZEROS);
    long covered = IntStream.range(0, ROWS).filter(i -> covers(at(curve, x[i]), fresh[i])).count();
    assertThat((double) covered / ROWS).isBetween(0.95, 0.99);
    assertThat(at(curve, 0.5).quantile(0.025)).isZero();
    assertThat(at(curve, 0.5).atMost(0)).isCloseTo(0.7, within(0.1));
    long alarms =
        IntStream.range(0, ROWS).filter(i -> at(curve, x[i]).atLeast(fresh[i]) < 0.01).count();
    assertThat((double) alarms / ROWS).isLessThan(0.015);

    y[0] = 1e9;
    var spoilt = fit(x, y);
    assertThat(total(spoilt)).isCloseTo(total(curve), withinPercentage(1));
    assertThat(at(spoilt, 0.5).sd()).isCloseTo(at(curve, 0.5).sd(), withinPercentage(3));
  }

  /** One earner in ten is a star, and has hundreds of times the usual pay. */
  @Test
  void intervalsHoldTheUsualRowsBesideAFewStars() {
    for (int seed = 0; seed < 30; seed++) {
      var own = new Random(7919L * seed);
      double[] age = own.doubles(300).toArray();
      double[] pay =
          column(
              age.length,
              i ->
                  own.nextInt(10) == 0
                      ? Math.exp(own.nextGaussian(16, 1))
                      : Math.exp(own.nextGaussian(10.8, 0.5)));
      var curve = fit(Arrays.copyOf(age, 100), Arrays.copyOf(pay, 100));
      assertThat(IntStream.range(100, 300).filter(i -> covers(at(curve, age[i]), pay[i])).count())
          .as("seed %d", seed)
          .isGreaterThan(150);
    }
  }

  @Test
  void aFloorStaysLikelyWhereThereIsNoNoise() {
    var curve = fit(x, column(ROWS, i -> Math.max(0, x[i] - 0.6)));
    long covered =
        random.doubles(1000).filter(at -> covers(at(curve, at), Math.max(0, at - 0.6))).count();
    assertThat(covered).isGreaterThan(950);
    assertThat(at(curve, 0.9).mean()).isCloseTo(0.3, within(1e-3));
    assertThat(at(curve, 0.9).sd()).isLessThan(0.01);
  }

  @Test
  void aCodeForMissingValuesInAFewRowsDoesNotMoveTheMean() {
    double[] y = column(ROWS, i -> i % 50 == 0 ? 9999 : 2 * x[i] + random.nextGaussian());
    assertThat(at(fit(x, y), 0.5).mean()).isCloseTo(1, within(0.1));
  }
}
