package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.math.distribution.Link;
import org.jspecify.annotations.Nullable;

/** All that a fit learns from its residuals: the spread, the likelihood and the gross errors. */
final class Noise {
  /** In so many rounds, suspects are left out before the tail is learned. */
  private static final int WARY_ROUNDS = 2;

  /** A row scores at least this far below a value that is anywhere within y's width. */
  private static final double WORST_SCORE = 12;

  private final Frame frame;
  private final double[] y;
  private final ParameterFit parameters;
  private final @Nullable SpreadFit spreadFit;
  private double offset;
  private int round;

  /** About the SD of y. */
  final double width;

  final double[] spread;
  final boolean[] aside;

  /** From the last round; NaN for a row that says nothing of the scale. */
  final double[] deviates;

  @Nullable GrossErrors errors;

  Noise(Frame frame, Likelihood likelihood, double width) {
    this.frame = frame;
    this.width = width;
    y = frame.rows.y();
    parameters = new ParameterFit(frame.rows, likelihood);
    spreadFit = likelihood.learnsScale() ? new SpreadFit(frame) : null;
    spread = new double[y.length];
    aside = new boolean[y.length];
    deviates = new double[y.length];
  }

  Likelihood likelihood() {
    return parameters.likelihood;
  }

  /** The probability of the likelihood's refinement. */
  double probability() {
    return parameters.probability;
  }

  Spread spreadModel() {
    return spreadFit == null ? Spread.NONE : spreadFit.spread().withOffset(offset);
  }

  /** How many numbers the rows' scale has taken to learn. */
  double scales() {
    return spreadFit == null ? 1 : spreadFit.used();
  }

  boolean anyAside() {
    return IntStream.range(0, y.length).anyMatch(i -> aside[i]);
  }

  /** Takes all rows back in, to be judged anew under terms that may explain them. */
  void forgive() {
    if (anyAside()) {
      Arrays.fill(aside, false);
      round = 0;
    }
  }

  /** Whether some rows are out only on suspicion. */
  boolean isWary() {
    return round < WARY_ROUNDS && anyAside();
  }

  /** One round. {@code counts} are what the rows count for. */
  void learn(LeftOut rows, double[] counts) {
    round++;
    if (rows.dispersion() < Solver.NEARLY_EXACT && !anyAside()) {
      return;
    }
    // At first a wild row may have bent the curve, and made it seem unsure there.
    IntFunction<Expectation> judged =
        i -> round == 1 ? rows.known(i, spread[i]) : rows.at(i, spread[i]);
    Arrays.setAll(deviates, i -> likelihood().deviate(y[i], judged.apply(i)));
    GrossErrors found = errors(judged, counts);
    errors = found;
    for (int i = 0; i < y.length; i++) {
      boolean suspect =
          Math.abs(deviates[i]) > found.suspect()
              && found.isSuspect(deviates[i], y[i], likelihood(), judged.apply(i));
      aside[i] =
          suspect
              && (round <= WARY_ROUNDS
                  || aside[i]
                  || found.isBeyondTail(y[i], likelihood(), judged.apply(i)));
    }
    while (tooMany()) {
      readmitNearest();
    }
    learnSpread(rows, counts);
    boolean tests = round >= WARY_ROUNDS && anyAside();
    do {
      parameters.learn(i -> rows.at(i, spread[i]), deviates, weights(counts, false), tests);
    } while (tests && readmit(rows, found) && anyAside());
  }

  private GrossErrors errors(IntFunction<Expectation> rows, double[] counts) {
    GrossErrors found = GrossErrors.of(deviates, counts, width, spreadFit != null);
    if (spreadFit != null
        || likelihood().link() != Link.LOG
        || Arrays.stream(deviates).noneMatch(deviate -> deviate > found.suspect())) {
      return found;
    }
    double[] logRatios = new double[y.length];
    Arrays.setAll(logRatios, i -> GrossErrors.logRatio(y[i], likelihood(), rows.apply(i)));
    return found.amongCounts(logRatios, counts);
  }

  private boolean tooMany() {
    return IntStream.range(0, y.length)
            .filter(i -> aside[i])
            .mapToDouble(i -> y[i])
            .distinct()
            .count()
        > GrossErrors.most(frame.total);
  }

  private void readmitNearest() {
    double[] sizes =
        IntStream.range(0, y.length)
            .filter(i -> aside[i])
            .mapToDouble(i -> Math.abs(deviates[i]))
            .sorted()
            .toArray();
    for (int i = 0; i < y.length; i++) {
      aside[i] &= Math.abs(deviates[i]) > sizes[sizes.length / 4];
    }
  }

  private boolean readmit(LeftOut rows, GrossErrors found) {
    boolean any = false;
    for (int i = 0; i < y.length; i++) {
      if (aside[i] && !found.isBeyondTail(y[i], likelihood(), rows.at(i, spread[i]))) {
        aside[i] = false;
        any = true;
      }
    }
    return any;
  }

  private double[] weights(double[] counts, boolean ofScale) {
    double[] weights = new double[y.length];
    Arrays.setAll(weights, i -> aside[i] || (ofScale && Double.isNaN(deviates[i])) ? 0 : counts[i]);
    return weights;
  }

  private void learnSpread(LeftOut rows, double[] counts) {
    if (spreadFit == null) {
      return;
    }
    double[] weights = weights(counts, true);
    if (round == 1) {
      Arrays.setAll(deviates, i -> likelihood().deviate(y[i], rows.at(i, spread[i])));
    }
    spreadFit.learn(rows.fitted, deviates, weights);
    // The offset is settled when the deviates have a mean square of 1.
    for (int turn = 0; ; turn++) {
      double squares = 0;
      double total = 0;
      for (int i = 0; i < y.length; i++) {
        spread[i] = offset + spreadFit.shape[i];
        deviates[i] = likelihood().deviate(y[i], rows.at(i, spread[i]));
        squares += weights[i] > 0 ? weights[i] * deviates[i] * deviates[i] : 0;
        total += weights[i];
      }
      double change = Math.log(squares / total) / 2;
      if (turn == 3 || !(Math.abs(change) > 0.03)) {
        return;
      }
      offset = Math.max(-30, offset + Math.max(-10, change));
    }
  }

  /** Learns the shape of the noise too, which the curve does not depend on. */
  void finish(LeftOut rows, double[] counts) {
    if (spreadFit != null && rows.dispersion() >= Solver.NEARLY_EXACT) {
      Arrays.setAll(deviates, i -> likelihood().deviate(y[i], rows.at(i, spread[i])));
      parameters.learn(i -> rows.at(i, spread[i]), deviates, weights(counts, false), true);
    }
  }

  /** The log density of each row under the fit to all others, less the noise's own numbers. */
  double score(LeftOut rows, double[] counts) {
    double worst = -WORST_SCORE - Math.log(width);
    double sum = -scales() - parameters.used();
    for (int i = 0; i < y.length; i++) {
      double score = likelihood().observation(rows.at(i, spread[i])).logLikelihood(y[i]);
      sum += counts[i] * (score > worst ? score : y[i] == 0 ? -WORST_SCORE : worst);
    }
    return sum;
  }
}
