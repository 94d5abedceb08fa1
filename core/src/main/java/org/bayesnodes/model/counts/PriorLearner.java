package org.bayesnodes.model.counts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.math.distribution.Polygamma;
import org.bayesnodes.math.distribution.SmallArguments;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Gamma(α, β) prior that maximises Σ log NB(C | α, β, E) over the groups' totals, with β
 * at most the total exposure. For each α the best β is a root; the peaks in α are the roots of the
 * remaining slope, which a scan brackets. Roots are found to full precision, where a search on the
 * flat top of the likelihood would get half the digits.
 */
final class PriorLearner {

  /**
   * Few groups can give the likelihood several peaks. For many, the scan's passes cost too much.
   */
  private static final int MOST_TO_SCAN = 200;

  private static final BrentSolver SOLVER = new BrentSolver(1e-15, 1e-13, 0);

  private final Population<Observed> groups;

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

  private PriorLearner(Population<Observed> groups) {
    this.groups = groups;
    exposure = groups.sum(1, (group, sums) -> sums[0] += group.size())[0];
    observed = sum((count, share) -> 1);
    events = sum((count, share) -> count);
    leastSharePerEvent = 1 / sum((count, share) -> count / share);
  }

  /** Sums over the groups that have any exposure. */
  private double sum(Term term) {
    return groups
        .sum(
            1,
            (group, sums) -> {
              double share = group.size() / exposure;
              if (share > 0) {
                sums[0] += term.of(group.count(), share);
              }
            })[0];
  }

  /** Null where there are no events. */
  static @Nullable Parameters learn(Population<Observed> groups) {
    return new PriorLearner(groups).learn();
  }

  /** The same by the scan alone, however many groups there are. */
  static Parameters scan(Population<Observed> groups) {
    return new PriorLearner(groups).scan();
  }

  private @Nullable Parameters learn() {
    if (events < 1e-100) {
      groups.warn("There are no events to learn a prior from, so the Jeffreys prior is used.");
      return null;
    }
    if (observed == 1) {
      groups.warn(
          "A prior is learned from the differences between groups, and there is only one group with"
              + " data. A weak prior at its own rate is used.");
      return new Parameters(0.5, Math.min(exposure, 0.5 * exposure / events));
    }
    Parameters climbed =
        observed > MOST_TO_SCAN ? PriorNewton.climb(groups, observed, events, exposure) : null;
    return climbed == null ? scan() : climbed;
  }

  private Parameters scan() {
    Gamma best = maximise(events);
    return new Parameters(best.shape(), best.rate() * exposure);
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
    return sum(
        (count, share) ->
            NegativeBinomial.of(prior.shape(), prior.rate(), share).logDensity(count));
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
    Arrays.setAll(small, c -> Polygamma.digammaLessLog(shape + c));
    return sum(
        (c, share) -> {
          double odds = share / rate;
          double change = (c / shape - odds) / (1 + odds);
          double logs =
              change > -0.5 ? SmallArguments.log1p(change) : Math.log((1 + c / shape) / (1 + odds));
          return logs
              + ((c < small.length && c == (int) c
                      ? small[(int) c]
                      : Polygamma.digammaLessLog(shape + c))
                  - small[0]);
        });
  }
}
