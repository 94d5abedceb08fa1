package org.bayesnodes.counts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.distribution.SmallArguments;
import org.bayesnodes.run.Monitor;

/**
 * Finds the Gamma(α, β) prior that maximises Σ log NB(C | α, β, E) over the groups' totals, with β
 * at most the total exposure. For each α the best β is a root; the peaks in α are the roots of the
 * remaining slope, which a scan brackets. Roots are found to full precision, where a search on the
 * flat top of the likelihood would get half the digits.
 */
final class PriorLearner {
  private static final String STEP = "Learning the prior";
  private static final BrentSolver SOLVER = new BrentSolver(1e-15, 1e-13, 0);

  private final double[] events;

  /** As shares of the total, so the cap on β is 1 and the units drop out. */
  private final double[] shares;

  private final double leastSharePerEvent;
  private final Monitor monitor;

  private PriorLearner(double[] events, double[] shares, Monitor monitor) {
    this.events = events;
    this.shares = shares;
    this.monitor = monitor;
    leastSharePerEvent =
        IntStream.range(0, events.length)
            .mapToDouble(g -> shares[g] / events[g])
            .min()
            .orElseThrow();
  }

  static Gamma learn(List<CountSummary> summaries, Monitor monitor) {
    double exposure = summaries.stream().mapToDouble(CountSummary::totalExposure).sum();
    List<CountSummary> observed =
        summaries.stream().filter(s -> s.totalExposure() / exposure > 0).toList();
    double[] events = observed.stream().mapToDouble(CountSummary::totalEvents).toArray();
    double total = Arrays.stream(events).sum();
    if (total < 1e-100) {
      monitor.warn("There are no events to learn a prior from, so the Jeffreys prior is used.");
      return Gamma.JEFFREYS;
    }
    if (observed.size() == 1) {
      monitor.warn(
          "A prior is learned from the differences between groups, and there is only one group with"
              + " data. A weak prior at its own rate is used.");
      return new Gamma(0.5, Math.min(exposure, 0.5 * exposure / total));
    }
    double[] shares = observed.stream().mapToDouble(s -> s.totalExposure() / exposure).toArray();
    Gamma best = new PriorLearner(events, shares, monitor).maximise(total);
    return new Gamma(best.shape(), best.rate() * exposure);
  }

  private Gamma maximise(double total) {
    // The slope is positive as α falls to 0, and negative once α is well past the total.
    double at = Math.log(Math.min(1, total) / events.length) - 4;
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
    return IntStream.range(0, events.length)
        .mapToDouble(g -> prior.logEvidence(events[g], shares[g]))
        .sum();
  }

  /** The root of Σ (αE − Cβ) / (β + E), which falls in β; or the cap. */
  private double bestRate(double shape) {
    DoubleUnaryOperator balance =
        logRate -> {
          double rate = Math.exp(logRate);
          double sum = 0;
          for (int g = 0; g < events.length; g++) {
            sum += (shape * shares[g] - events[g] * rate) / (rate + shares[g]);
          }
          return sum;
        };
    return balance.applyAsDouble(0) >= 0
        ? 1
        : Math.exp(SOLVER.findRoot(balance, Math.log(shape * leastSharePerEvent / 2), 0));
  }

  /** Σ ψ(α + C) − ψ(α) − log(1 + E/β), arranged so that the large parts cancel exactly. */
  private double slope(double logShape) {
    monitor.progress(STEP, Double.NaN);
    double shape = Math.exp(logShape);
    double rate = bestRate(shape);
    double[] small = new double[16];
    Arrays.setAll(small, c -> digammaLessLog(shape + c));
    double sum = 0;
    for (int g = 0; g < events.length; g++) {
      double c = events[g];
      double odds = shares[g] / rate;
      double change = (c / shape - odds) / (1 + odds);
      sum += change > -0.5 ? SmallArguments.log1p(change) : Math.log((1 + c / shape) / (1 + odds));
      sum +=
          (c < small.length && c == (int) c ? small[(int) c] : digammaLessLog(shape + c))
              - small[0];
    }
    return sum;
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
