package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.bayesnodes.model.regression.Simulated.YEAR;
import static org.bayesnodes.model.regression.Simulated.at;
import static org.bayesnodes.model.regression.Simulated.coefficient;
import static org.bayesnodes.model.regression.Simulated.column;
import static org.bayesnodes.model.regression.Simulated.covers;
import static org.bayesnodes.model.regression.Simulated.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bayesnodes.engine.fit.Coefficient;
import org.bayesnodes.engine.term.Variable;
import org.junit.jupiter.api.Test;

/** What the automatic curve finds in simulated data whose truth is known. */
class ShapesTest {
  private final Random random = new Random(1);

  private double[] uniform(int rows) {
    return random.doubles(rows, 0, 10).toArray();
  }

  @Test
  void aLineHasTheCoefficientsOfLeastSquares() {
    // The residuals sum to zero and are orthogonal to x. Their squares add up to 12.
    double[] x = {2001, 2002, 2004, 2007, 2009, 2012, 2014, 2015};
    double[] residuals = {1, -2, 0, 1, 1, 0, -2, 1};
    var curve = fit(x, column(8, i -> -4000 + 1.5 * x[i] + residuals[i]));
    assertThat(curve.formula()).isEqualTo("-4000 + 1.5 * x");
    assertThat(curve.words("")).isEqualTo("Straight line in x; constant noise");
    double scale = Math.sqrt(12.0 / 6 / 204);
    assertThat(coefficient(curve, "x").quantile(0.975))
        .isCloseTo(1.5 + 2.446911851 * scale, within(1e-7));
    assertThat(curve.covariance().applyAsDouble(0, 1))
        .isCloseTo(-2008 * scale * scale * 1.5, withinPercentage(1e-5));
  }

  @Test
  void aCubicIsReportedInRawPowers() {
    double[] x = uniform(200);
    var curve =
        fit(
            x,
            column(
                200,
                i -> -3 + x[i] * (2 + x[i] * (-1 + 0.1 * x[i])) + 0.01 * random.nextGaussian()));
    assertThat(curve.degree()).isEqualTo(3);
    assertThat(curve.coefficients())
        .extracting(Coefficient::term)
        .containsExactly("Intercept", "x", "x^2", "x^3");
    double[] truth = {-3, 2, -1, 0.1};
    for (int k = 0; k < truth.length; k++) {
      var found = curve.coefficients().get(k).onMean();
      assertThat(found.mean())
          .isCloseTo(truth[k], within(3 * found.sd()))
          .isCloseTo(truth[k], withinPercentage(1));
    }
  }

  @Test
  void aSkewedOrStrayXSpoilsNothing() {
    double[] skewed = column(2000, i -> Math.exp(2 * random.nextGaussian()));
    var log = fit(skewed, column(2000, i -> Math.log(skewed[i]) + 0.1 * random.nextGaussian()));
    for (double x : new double[] {0.02, 1, 100}) {
      assertThat(at(log, x).mean()).isCloseTo(Math.log(x), within(0.04));
    }
    double[] stray = uniform(400);
    stray[7] = 1e7;
    var wave = fit(stray, column(400, i -> Math.sin(stray[i]) + 0.1 * random.nextGaussian()));
    for (double x = 0.5; x < 10; x++) {
      assertThat(at(wave, x).mean()).isCloseTo(Math.sin(x), within(0.07));
    }
  }

  @Test
  void oneWildYSpoilsNothing() {
    for (double wild : new double[] {20, -1e4, 1e12}) {
      for (double[] x : List.of(uniform(40), column(40, i -> i / 4.0))) {
        double[] y = column(40, i -> 2 + 0.5 * x[i] + 0.1 * random.nextGaussian());
        y[11] = wild;
        var curve = fit(x, y);
        assertThat(at(curve, 5).quantile(0.025)).as("%s", wild).isBetween(3.9, 4.4);
        assertThat(at(curve, 5).quantile(0.975)).isBetween(4.6, 5.1);
        assertThat(curve.setAside().stream().mapToDouble(i -> curve.rows().y()[i]))
            .containsExactly(wild);
      }
    }
  }

  @Test
  void aFlatStretchBesideABendStaysFlat() {
    double[] x = uniform(500);
    var curve = fit(x, column(500, i -> 3 * Math.max(0, x[i] - 7) + 0.1 * random.nextGaussian()));
    for (double flat = 0.2; flat < 6.5; flat += 0.1) {
      assertThat(at(curve, flat).mean()).isCloseTo(0, within(0.07));
    }
  }

  @Test
  void theBandFollowsTheNoiseAndTheWeights() {
    double[] x = uniform(1500);
    double[] w = column(1500, i -> 1 + 15 * (i % 2));
    double[] y =
        column(1500, i -> x[i] - 5 + (0.1 + 0.2 * x[i]) / Math.sqrt(w[i]) * random.nextGaussian());
    var curve = fit(y, w, List.of(), List.of(Input.number("x", x)));
    assertThat(curve.words("")).isEqualTo("Straight line in x; changing noise");
    for (double at : new double[] {1, 5, 9}) {
      assertThat(Simulated.weighted(curve, 4, at).sd())
          .isCloseTo((0.1 + 0.2 * at) / 2, withinPercentage(15));
    }
  }

  @Test
  void skewedNoiseGetsItsMeanAndBothTails() {
    double[] x = uniform(3000);
    var curve = fit(x, column(3000, i -> -x[i] + Math.exp(0.6 * random.nextGaussian())));
    assertThat(at(curve, 5).mean()).isCloseTo(-5 + Math.exp(0.18), within(0.05));
    assertThat(Simulated.mean(curve, 5).mean()).isCloseTo(at(curve, 5).mean(), within(0.001));
    assertThat(at(curve, 5).quantile(0.025)).isCloseTo(-5 + Math.exp(-1.176), within(0.15));
    assertThat(at(curve, 5).quantile(0.975)).isCloseTo(-5 + Math.exp(1.176), within(0.3));
  }

  @Test
  void aPriceIsFittedOnTheLogScaleAndReadInItsOwnUnits() {
    double[] x = uniform(600);
    var curve = fit(x, column(600, i -> Math.exp(1 + 0.4 * x[i] + 0.3 * random.nextGaussian())));
    assertThat(curve.formula()).matches("[01]\\.\\d+ \\+ 0\\.[34]\\d* \\* x");
    assertThat(curve.degree()).isEqualTo(-1);
    assertThat(at(curve, 5).mean()).isCloseTo(Math.exp(3.045), withinPercentage(4));
    assertThat(coefficient(curve, "x").mean())
        .isCloseTo((Math.exp(5.045) - Math.exp(1.045)) / 10, withinPercentage(8));
    assertThat(at(curve, 1e9).mean()).isFinite();
  }

  @Test
  void levelsAndStepsGetTheirEffects() {
    int n = 600;
    double[] x = uniform(n);
    double[] on = column(n, i -> random.nextInt(2));
    double[] colour = column(n, i -> Math.min(2, random.nextInt(4)));
    double[] y =
        column(n, i -> Math.sin(x[i]) + 5 * on[i] - 2 * colour[i] + 0.1 * random.nextGaussian());
    var curve =
        fit(
            y,
            Input.number("x", x),
            Input.number("on", on),
            Input.category("colour", colour, List.of("red", "blue", "green", "absent")));
    assertThat(curve.shape()).isEqualTo("smooth curve in x, step in on, 3 levels of colour");
    assertThat(coefficient(curve, "on").mean()).isCloseTo(5, within(0.03));
    assertThat(coefficient(curve, "colour = green").mean()).isZero();
    assertThat(coefficient(curve, "colour = red").mean()).isCloseTo(4, within(0.04));
    assertThat(coefficient(curve, "x").mean())
        .isCloseTo(Arrays.stream(x).map(Math::cos).average().orElseThrow(), within(0.02));
    Variable colours = curve.curve().variables().get(2);
    assertThat(colours.levels()).containsExactly("blue", "green", "red");
    assertThat(colours.typical()).isEqualTo(colours.code("green"));
    assertThat(at(curve, 0.5, 1, colours.code("red")).sd()).isBetween(0.09, 0.12);
    assertThat(at(curve, 0.5, 1, colours.code("absent")).sd()).isBetween(1.0, 5.0);
  }

  @Test
  void aSeasonThatGrowsIsForecastAsItIsNow() {
    double[] days = column(180, i -> 10_000 + i * YEAR / 12);
    double[] y =
        column(180, i -> (1 + i / 45.0) * Math.cos(Math.PI * i / 6) + 0.1 * random.nextGaussian());
    var curve = fit(y, Input.date("day", days));
    assertThat(curve.words("")).contains("day × day (year)");
    assertThat(at(curve, 10_000 + 15.5 * YEAR).mean()).isCloseTo(-5.1, within(0.45));
  }

  @Test
  void forecastsOfARandomWalkWidenAndCover() {
    double covered = 0;
    double widening = 0;
    for (int trial = 0; trial < 300; trial++) {
      double[] walk = new double[70];
      for (int i = 1; i < walk.length; i++) {
        walk[i] = walk[i - 1] + random.nextGaussian();
      }
      var curve = fit(column(60, i -> i), column(60, i -> walk[i]));
      covered +=
          (covers(at(curve, 60), walk[60]) ? 1 : 0) + (covers(at(curve, 69), walk[69]) ? 1 : 0);
      widening += at(curve, 69).sd() / at(curve, 60).sd();
    }
    assertThat(covered / 600).isBetween(0.9, 0.98);
    assertThat(widening / 300).isBetween(2.4, 4.0);
  }
}
