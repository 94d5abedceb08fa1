package org.bayesnodes.model.shares;

import static org.bayesnodes.math.distribution.Polygamma.digammaLessLog;
import static org.bayesnodes.math.distribution.Polygamma.trigammaLessInverse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.engine.dispersion.Sums;
import org.bayesnodes.math.distribution.Beta;
import org.bayesnodes.math.distribution.BetaBinomial;
import org.bayesnodes.math.distribution.Roots;
import org.bayesnodes.math.distribution.SmallArguments;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Beta prior that maximises Σ log BetaBinomial(k | n, α, β) over the groups' totals. Its
 * strength α + β is at most all the trials, and at least Jeffreys' 1: below that, a few groups at 0
 * or 1 would make every share look certain. For each strength, Newton steps find the best mean. The
 * peaks in the strength are the roots of the remaining slope.
 */
final class SharePriorLearner {
  /** Few groups can give the likelihood several peaks. For many, a scan's passes cost too much. */
  private static final int MOST_TO_SCAN = 200;

  private static final int MOST_STEPS = 100;

  /** The slope allows for the last step in the mean, so its error is about that step's square. */
  private static final double SETTLED = 1e-5;

  private static final BrentSolver SOLVER = new BrentSolver(0, 1e-10, 0);

  private enum Total {
    GROUPS,
    SUCCESSES,
    FAILURES,
    /** The groups that have more than one trial. Only those tell how much groups differ. */
    TELLING
  }

  /** The log likelihood's derivatives by α and β, and its second ones without their common part. */
  private enum Part {
    A,
    B,
    AA,
    BB
  }

  private final Population<Observed> groups;
  private final double logTrials;

  /** The log odds of the best mean for the last strength that was tried. */
  private double logOdds;

  private SharePriorLearner(Population<Observed> groups, double successes, double failures) {
    this.groups = groups;
    logTrials = Math.max(0, Math.log(successes + failures));
    logOdds = Math.log(successes / failures);
  }

  /** Null where all the trials had one outcome. */
  static @Nullable Parameters learn(Population<Observed> groups) {
    Sums<Total> totals =
        Sums.over(
            groups,
            Total.class,
            (group, sums) -> {
              sums.add(Total.GROUPS, group.size() > 0 ? 1 : 0);
              sums.add(Total.SUCCESSES, group.count());
              sums.add(Total.FAILURES, failures(group));
              sums.add(Total.TELLING, group.size() > 1 ? 1 : 0);
            });
    double successes = totals.of(Total.SUCCESSES);
    double failures = totals.of(Total.FAILURES);
    if (successes < 1e-100 || failures <= 1e-15 * successes) {
      groups.warn(
          "A prior is learned from successes and failures, and there are not both, so the Jeffreys prior is used.");
      return null;
    }
    if (totals.of(Total.GROUPS) == 1 || totals.of(Total.TELLING) == 0) {
      groups.warn(
          "A prior is learned from the differences between groups, which needs several groups, and more than one trial in some. A weak prior at the overall share is used.");
      double weight = Math.min(1, 0.5 / Math.min(successes, failures));
      return new Parameters(weight * successes, weight * failures);
    }
    SharePriorLearner learner = new SharePriorLearner(groups, successes, failures);
    Beta best =
        totals.of(Total.GROUPS) > MOST_TO_SCAN
            ? learner.climb(totals.of(Total.GROUPS))
            : learner.scan();
    return new Parameters(best.alpha(), best.beta());
  }

  private static double failures(Observed group) {
    return Math.max(0, group.size() - group.count());
  }

  /** The highest of all peaks, among which are the two ends where the likelihood rises to them. */
  private Beta scan() {
    List<Beta> peaks = new ArrayList<>();
    Roots.Point last = slopeAt(0);
    if (last.value() <= 0) {
      peaks.add(prior(0));
    }
    while (last.x() < logTrials) {
      Roots.Point next = slopeAt(last.x() + 1);
      if (last.value() > 0 && next.value() <= 0) {
        peaks.add(peak(last, next));
      }
      last = next;
    }
    if (last.value() > 0) {
      peaks.add(prior(logTrials));
    }
    return Collections.max(peaks, Comparator.comparingDouble(this::logEvidence));
  }

  /** The first peak uphill of the estimate by moments. */
  private Beta climb(double observed) {
    double mean = SharePriors.at(logOdds, 1).mean();
    double pearson =
        groups
            .sum(
                1,
                (group, sums) -> {
                  double gap = group.count() - mean * group.size();
                  sums[0] += group.size() > 0 ? gap * gap / group.size() : 0;
                })[0];
    double excess = pearson / (mean * (1 - mean)) - observed;
    Roots.Point last = slopeAt(logTrials - Math.log(excess > 1 ? excess : 1));
    for (double step = Math.copySign(0.25, last.value()); ; step *= 2) {
      if (last.x() == (step > 0 ? logTrials : 0)) {
        return prior(last.x());
      }
      Roots.Point next = slopeAt(last.x() + step);
      if (next.value() * last.value() <= 0) {
        return peak(last, next);
      }
      last = next;
    }
  }

  private Beta peak(Roots.Point one, Roots.Point other) {
    return prior(Roots.between(SOLVER, this::slope, one, other));
  }

  private Beta prior(double logStrength) {
    slope(logStrength);
    return SharePriors.at(logOdds, Math.exp(logStrength));
  }

  /** The slope at the nearest allowed log strength. */
  private Roots.Point slopeAt(double logStrength) {
    double allowed = Math.max(0, Math.min(logStrength, logTrials));
    return new Roots.Point(allowed, slope(allowed));
  }

  /** Moves to the best mean, and gives the log likelihood's slope in the log strength there. */
  private double slope(double logStrength) {
    for (int i = 0; ; i++) {
      Beta prior = SharePriors.at(logOdds, Math.exp(logStrength));
      double a = prior.alpha();
      double b = prior.beta();
      Sums<Part> d = derivatives(a, b);
      // The best mean at this strength moves α up and β down by so much.
      double shift = (d.of(Part.B) - d.of(Part.A)) / (d.of(Part.AA) + d.of(Part.BB));
      double step = shift * (a + b) / (a * b);
      logOdds += Math.max(-1, Math.min(step, 1));
      if (!(Math.abs(step) > SETTLED) || i == MOST_STEPS) {
        return a * (d.of(Part.A) + shift * d.of(Part.AA))
            + b * (d.of(Part.B) - shift * d.of(Part.BB));
      }
    }
  }

  /** By α it is Σ ψ(α + k) − ψ(α) − ψ(α + β + n) + ψ(α + β), with the logarithms joined. */
  private Sums<Part> derivatives(double a, double b) {
    double strength = a + b;
    double digammaA = digammaLessLog(a) - digammaLessLog(strength);
    double digammaB = digammaLessLog(b) - digammaLessLog(strength);
    double trigammaA = trigammaLessInverse(a);
    double trigammaB = trigammaLessInverse(b);
    return Sums.over(
        groups,
        Part.class,
        (group, sums) -> {
          double k = group.count();
          double m = failures(group);
          double all = strength + k + m;
          double common = digammaLessLog(all);
          double gap = (k * b - m * a) / all;
          sums.add(
              Part.A,
              (digammaLessLog(a + k) - common)
                  - digammaA
                  + log(gap / a, (a + k) / a * (strength / all)));
          sums.add(
              Part.B,
              (digammaLessLog(b + m) - common)
                  - digammaB
                  + log(-gap / b, (b + m) / b * (strength / all)));
          sums.add(Part.AA, trigammaLessInverse(a + k) - trigammaA - k / (a * (a + k)));
          sums.add(Part.BB, trigammaLessInverse(b + m) - trigammaB - m / (b * (b + m)));
        });
  }

  /** The logarithm of a ratio, from whichever of it and its excess over 1 has more digits. */
  private static double log(double excess, double ratio) {
    return excess > -0.5 ? SmallArguments.log1p(excess) : Math.log(ratio);
  }

  private double logEvidence(Beta prior) {
    return groups
        .sum(
            1,
            (group, sums) ->
                sums[0] +=
                    new BetaBinomial(group.count() + failures(group), prior.alpha(), prior.beta())
                        .logDensity(group.count()))[0];
  }
}
