package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.assertj.core.api.SoftAssertions;
import org.bayesnodes.contract.InMemory;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.junit.jupiter.api.Test;

/**
 * How often the default 95% intervals hold the true rate and a new count, in simulated data. With
 * {@code -Dcoverage} it runs longer, and prints a table. Its columns are the groups, the rows of
 * each, and every kind of counts with equal and with unequal exposures. A cell gives the
 * percentages for the rate and for a new count, and in brackets that of runs which kept the
 * dispersion at 1.
 */
class CoverageTest {
  private static final boolean FULL = System.getProperty("coverage") != null;

  /** The groups' rates are Gamma, with a mean of 4 and an SD of 2. */
  private static final double RATE_SHAPE = 4;

  /** Of log-normal exposures, the largest in a hundred is a thousand times the smallest. */
  private static final double UNEQUAL = 1.5;

  private enum Counts {
    POISSON,
    /** The variance is five times the mean, at any exposure. */
    CLUSTERS,
    /** Each row has a rate of its own, with an SD as large as its mean. */
    CHANGING_RATE;

    double draw(Draws draws, double mean) {
      return draws.lumpy(mean, this == POISSON ? 1 : this == CLUSTERS ? 5 : 1 + mean);
    }
  }

  private record Coverage(double rate, double forecast, double plain) {}

  private static Coverage simulate(Counts kind, int groups, int rows, double spread, int runs) {
    var draws = new Draws(1000L * groups + rows);
    var learner =
        GammaPoisson.learner(new CountSettings("n", "e", new RatePrior.Automatic(), null));
    double[] held = new double[3];
    for (int run = 0; run < runs; run++) {
      double[] rates = new double[groups];
      double[][] counts = new double[groups][rows];
      double[][] exposures = new double[groups][rows];
      for (int group = 0; group < groups; group++) {
        rates[group] = draws.gamma(RATE_SHAPE);
        for (int row = 0; row < rows; row++) {
          exposures[group][row] = draws.logNormal(spread);
          counts[group][row] = kind.draw(draws, rates[group] * exposures[group][row]);
        }
      }
      List<ParameterFit> fits = InMemory.fits(learner, counts, exposures);
      for (int group = 0; group < groups; group++) {
        double exposure = draws.logNormal(spread);
        double next = kind.draw(draws, rates[group] * exposure);
        held[0] += holds(fits.get(group).posterior(), rates[group]);
        held[1] += holds(fits.get(group).forecast(exposure), next);
      }
      held[2] += fits.stream().allMatch(CoverageTest::isPoisson) ? groups : 0;
    }
    double all = (double) runs * groups;
    return new Coverage(held[0] / all, held[1] / all, held[2] / all);
  }

  private static int holds(Distribution distribution, double value) {
    return distribution.atMost(value) >= 0.025 && distribution.atLeast(value) > 0.025 ? 1 : 0;
  }

  /** The likelihood has the exposure divided by the dispersion. */
  private static boolean isPoisson(ParameterFit fit) {
    return ((Gamma) fit.likelihood()).rate() == fit.totalSize();
  }

  @Test
  void intervalsHoldFromThirtyRowsAGroup() {
    var softly = new SoftAssertions();
    for (int groups : List.of(1, 3, 10, 300)) {
      for (int rows : FULL ? List.of(5, 30, 100, 500) : List.of(30)) {
        var line = new StringBuilder("| %d | %d |".formatted(groups, rows));
        for (Counts kind : Counts.values()) {
          for (double spread : List.of(0.0, UNEQUAL)) {
            int runs = Math.max((FULL ? 10_000 : 3000) / groups, FULL ? 200 : 0);
            Coverage found = simulate(kind, groups, rows, spread, runs);
            line.append(percent(" %.0f", found.rate()))
                .append(percent(" / %.0f", found.forecast()));
            line.append(kind == Counts.POISSON ? percent(" (%.0f) |", found.plain()) : " |");
            String name = "%s, %d × %d rows, spread %s".formatted(kind, groups, rows, spread);
            if (rows >= 30) {
              softly.assertThat(found.rate()).as(name).isBetween(0.92, 0.98);
              softly.assertThat(found.forecast()).as(name).isGreaterThan(0.92);
            }
            if (kind == Counts.POISSON && runs >= 200) {
              softly.assertThat(found.plain()).as(name).isGreaterThan(0.9);
            }
          }
        }
        if (FULL) {
          System.out.println(line);
        }
      }
    }
    softly.assertAll();
  }

  private static String percent(String format, double share) {
    return String.format(Locale.ROOT, format, 100 * share);
  }

  @Test
  void aPriorLearnedFromFewGroupsWithLittleDataStillCovers() {
    assertThat(simulate(Counts.POISSON, 5, 2, 0, 600).rate()).isBetween(0.92, 0.98);
  }
}
