package org.bayesnodes.engine.format2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.StudentT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkewedTest {
  private static SkewT of(double scale, double skew, double freedom) {
    return new SkewT(1, scale, skew, new SkewT.Standard(new StudentT(freedom)));
  }

  @ParameterizedTest
  @CsvSource({"0, 5", "0.6, 2.1", "-0.7, 4", "0.3, 1e6"})
  void quantilesTailsAndDensityAgree(double skew, double freedom) {
    for (Distribution d : List.of(of(2, skew, freedom), new LogT(of(0.1, skew, freedom)))) {
      for (double p : new double[] {1e-4, 0.025, 0.5, 0.9}) {
        double x = d.quantile(p);
        assertThat(d.atMost(x)).isCloseTo(p, withinPercentage(1e-6));
        assertThat(d.atLeast(d.upperQuantile(p))).isCloseTo(p, withinPercentage(1e-6));
        double width = d.quantile(p * 1.0001) - d.quantile(p * 0.9999);
        assertThat(d.density(x)).isCloseTo(0.0002 * p / width, withinPercentage(0.01));
        assertThat(d.score(x).logDensity()).isCloseTo(d.logDensity(x), within(1e-12));
      }
    }
  }

  @Test
  void momentsAreThoseOfTheDensity() {
    for (Distribution d : List.of(of(2, 0.5, 9), of(1, -0.4, 1e6), new LogT(of(0.4, 0, 1e6)))) {
      double mean = 0;
      double square = 0;
      for (double x = -199.995; x < 200; x += 0.01) {
        mean += 0.01 * x * d.density(x);
        square += 0.01 * x * x * d.density(x);
      }
      assertThat(d.mean()).isCloseTo(mean, withinPercentage(0.01));
      assertThat(d.sd()).isCloseTo(Math.sqrt(square - mean * mean), withinPercentage(0.01));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void aHurdleHasAProbabilityAtItsBoundAndAGammaBeyond(int side) {
    // Beyond the bound it is exponential with the mean 2, so P(distance > d) = 0.3 exp(−d/2).
    var hurdle = new Hurdle(5, side, 0.3, new Gamma(1, 0.5));
    double far = 5 + side * 2 * Math.log(12);
    assertThat(new double[] {hurdle.interval(0.95).lower(), hurdle.interval(0.95).upper()})
        .containsExactly(new double[] {Math.min(5, far), Math.max(5, far)}, within(1e-12));
    assertThat(hurdle.mean()).isCloseTo(5 + side * 0.6, within(1e-14));
    assertThat(hurdle.sd()).isCloseTo(Math.sqrt(0.3 * 8 - 0.36), within(1e-14));
    assertThat(side > 0 ? hurdle.atLeast(far) : hurdle.atMost(far)).isCloseTo(0.025, within(1e-14));
    assertThat(hurdle.atMost(5) * hurdle.atLeast(5)).isCloseTo(0.7, within(1e-14));
    assertThat(hurdle.score(5).logDensity()).isCloseTo(Math.log(0.7), within(1e-14));
    assertThat(hurdle.logLikelihood(far)).isCloseTo(Math.log(0.0125), within(1e-13));
    assertThat(hurdle.logLikelihood(5 - side)).isBetween(-25.0, -20.0);
  }

  @Test
  void theLogScaleKeepsAFiniteMeanAndAFiniteSurprise() {
    var wide = new LogT(of(30, 0, 2.1));
    assertThat(wide.mean()).isBetween(wide.quantile(0.5), wide.quantile(0.9));
    assertThat(wide.logDensity(0)).isBetween(-25.0, -20.0);
    assertThat(wide.atMost(wide.quantile(1e-12))).isCloseTo(1e-12, withinPercentage(1e-6));
  }
}
