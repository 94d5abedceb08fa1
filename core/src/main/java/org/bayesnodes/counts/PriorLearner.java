package org.bayesnodes.counts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.distribution.SmallArguments;
import org.bayesnodes.model.Population;

/**
 * Finds the Gamma(α, β) prior that maximises Σ log NB(C | α, β, E) over the groups' totals, with β
 * at most the total exposure. For each α the best β is a root; the peaks in α are the roots of the
 * remaining slope, which a scan brackets. Roots are found to full precision, where a search on the
 * flat top of the likelihood would get half the digits.
 */
final class PriorLearner {

  private static final BrentSolver SOLVER = new BrentSolver(1e-15, 1e-13, 0);

  private final Population<RateHistory> groups;

  /** Exposures count as shares of this total, so the cap on β is 1 and the units drop out. */
  private final double exposure;

  private final double observed;
  private final double events;

  /** No more than any group's share over its events. */
  private final double leastSharePerEvent;

  /** One group's part of a sum. */
  private interface Term {
    double of(double events, double share);
  }

  private PriorLearner(Population<RateHistory> groups) {
    this.groups = groups;
    exposure = groups.sum(1, (history, sums) -> sums[0] += history.sums().totalExposure())[0];
    observed = sum((count, share) -> 1);
    events = sum((count, share) -> count);
    leastSharePerEvent = 1 / sum((count, share) -> count / share);
  }

  /** Sums over the groups that have any exposure. */
  private double sum(Term term) {
    return groups
        .sum(
            1,
            (history, sums) -> {
              double share = history.sums().totalExposure() / exposure;
              if (share > 0) {
                sums[0] += term.of(history.sums().totalEvents(), share);
              }
            })[0];
  }

  static Gamma learn(Population<RateHistory> groups) {
    return groups.size() == 0 ? RateLearner.JEFFREYS : new PriorLearner(groups).learn();
  }

  private Gamma learn() {
    if (events < 1e-100) {
      groups.warn("There are no events to learn a prior from, so the Jeffreys prior is used.");
      return RateLearner.JEFFREYS;
    }
    if (observed == 1) {
      groups.warn(
          "A prior is learned from the differences between groups, and there is only one group with"
              + " data. A weak prior at its own rate is used.");
      return new Gamma(0.5, Math.min(exposure, 0.5 * exposure / events));
    }
    Gamma best = maximise(events);
    return new Gamma(best.shape(), best.rate() * exposure);
  }

  private Gamma maximise(double total) {
    // The slope is positive as α falls to 0, and negative once α is well past the total.
    double at = Math.log(Math.min(1, total) / observed) - 4;
    while (slope(at) <= 0) {
      at -= 4;
    }
    List<Gamma> peaks = new ArrayList<>();
    boolean rising = true;
    for (; rising || at < Math.log(2 * total + 2); at++) {
      boolean wasRising = rising;
      rising = slope(at + 1) > 0;
      if (wasRising && !rising) {
        double shape = Math.exp(SOLVER.findRoot(this::slope, at, at + 1));
        peaks.add(new Gamma(shape, bestRate(shape)));
      }
    }
    return Collections.max(peaks, Comparator.comparingDouble(this::logEvidence));
  }

  private double logEvidence(Gamma prior) {
    return sum((count, share) -> CountSummary.logTotal(prior, count, share));
  }

  /** The root of Σ (αE − Cβ) / (β + E), which falls in β; or the cap. */
  private double bestRate(double shape) {
    DoubleUnaryOperator balance =
        logRate -> {
          double rate = Math.exp(logRate);
          return sum((count, share) -> (shape * share - count * rate) / (rate + share));
        };
    return balance.applyAsDouble(0) >= 0
        ? 1
        : Math.exp(SOLVER.findRoot(balance, Math.log(shape * leastSharePerEvent / 2), 0));
  }

  /** Σ ψ(α + C) − ψ(α) − log(1 + E/β), arranged so that the large parts cancel exactly. */
  private double slope(double logShape) {

    double shape = Math.exp(logShape);
    double rate = bestRate(shape);
    double[] small = new double[16];
    Arrays.setAll(small, c -> digammaLessLog(shape + c));
    return sum(
        (c, share) -> {
          double odds = share / rate;
          double change = (c / shape - odds) / (1 + odds);
          double logs =
              change > -0.5 ? SmallArguments.log1p(change) : Math.log((1 + c / shape) / (1 + odds));
          return logs
              + ((c < small.length && c == (int) c ? small[(int) c] : digammaLessLog(shape + c))
                  - small[0]);
        });
  }

  /** ψ(x) − log x. Commons' digamma promises only eight digits. */
  private static double digammaLessLog(double x) {
    double y = x;
    double steps = 0;
    for (; y < 16; y++) {
      steps += 1 / y;
    }
    double s = 1 / (y * y);
    double series =
        -0.5 / y - s * (1.0 / 12 - s * (1.0 / 120 - s * (1.0 / 252 - s * (1.0 / 240 - s / 132))));
    return y == x ? series : series + Math.log(y / x) - steps;
  }
}
