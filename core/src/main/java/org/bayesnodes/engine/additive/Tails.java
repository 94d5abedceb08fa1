package org.bayesnodes.engine.additive;

import java.util.Arrays;
import org.bayesnodes.math.distribution.StudentT;

/**
 * A Student-t fitted to squared residuals z².
 *
 * @param heaviness 1/ν, which is 0 for the normal
 * @param level the squared scale τ²
 */
record Tails(double heaviness, double level, double logLikelihood) {
  static final Tails NORMAL = new Tails(0, 1, 0);

  /** The values of 1/ν that are weighed. */
  private static final double[] HEAVINESS = {0, 1 / 24.0, 1 / 12.0, 1 / 7.0, 1 / 4.5, 1 / 3.0, 0.5};

  private static final int LEVEL_STEPS = 30;

  /** Takes the posterior mean of 1/ν. The prior favours the normal, so few rows keep it. */
  static Tails of(double[] squares, double[] counts) {
    Tails[] fits = new Tails[HEAVINESS.length];
    double best = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < fits.length; k++) {
      fits[k] = at(HEAVINESS[k], k == 0 ? 1 : fits[k - 1].level, squares, counts);
      best = Math.max(best, fits[k].logLikelihood);
    }
    double total = 0;
    double heaviness = 0;
    for (int k = 1; k < fits.length; k++) {
      double weight = Math.exp(fits[k].logLikelihood - best);
      total += weight;
      heaviness += weight * HEAVINESS[k];
    }
    double logFactor = best + Math.log(total / (fits.length - 1)) - fits[0].logLikelihood;
    double weight = Doubt.weight(Doubt.priorLogOdds(squares.length) + logFactor);
    if (weight == 0) {
      return fits[0];
    }
    heaviness *= weight / total;
    int near = -Arrays.binarySearch(HEAVINESS, heaviness) - 1;
    return at(heaviness, fits[Math.max(0, Math.min(fits.length - 1, near))].level, squares, counts);
  }

  /** Finds the likeliest level at this heaviness, by Newton's steps in its logarithm. */
  static Tails at(double heaviness, double start, double[] squares, double[] counts) {
    double rows = Arrays.stream(counts).sum();
    double level = start;
    for (int step = 0; step < LEVEL_STEPS; step++) {
      double sum = 0;
      double slope = 0;
      for (int i = 0; i < squares.length; i++) {
        double inverse = 1 / (level + heaviness * squares[i]);
        double share = counts[i] * squares[i] * inverse;
        sum += share;
        slope += share * level * inverse;
      }
      double move = Math.log((1 + heaviness) * sum / rows) * Math.min(20, sum / slope);
      level *= Math.exp(heaviness == 0 ? move : Math.max(-3, Math.min(3, move)));
      if (!(Math.abs(move) > 0.01)) {
        break;
      }
    }
    // Σ count × log(1 + z²/(ντ²)) × (ν + 1)/2, which tends to Σ count × z²/(2τ²).
    double misfit = 0;
    for (int i = 0; i < squares.length; i++) {
      double ratio = squares[i] / level;
      misfit +=
          counts[i]
              * (heaviness < 1e-6 ? ratio : Math.log(1 + heaviness * ratio) * (1 + 1 / heaviness));
    }
    double logPeak = new StudentT(1 / heaviness).logDensity(0);
    return new Tails(heaviness, level, rows * (logPeak - Math.log(level) / 2) - misfit / 2);
  }

  /** The weight (ν + 1)/(ν + z²/τ²) that a residual gets. */
  double weight(double square) {
    return (1 + heaviness) / (1 + heaviness * square / level);
  }

  /** (ν + 3)/(ν + 1): the variance of a location over what least squares' formula gives. */
  double inflation() {
    return (1 + 3 * heaviness) / (1 + heaviness);
  }
}
