package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.additive.ShapeSearch.Candidate;

/**
 * The posterior averaged over the shapes and over their variances, as one mean and covariance. With
 * few rows the mode alone would give intervals that are too narrow.
 *
 * <p>Each shape's log variances are integrated by importance sampling, on a fixed lattice under a
 * logistic distribution about their mode.
 */
final class Average {
  private static final int POINTS = 13;

  /** The coordinates step through the lattice by these strides, in turn. */
  private static final int[] STRIDES = {1, 5, 3, 2, 4, 6, 12, 8, 10, 11, 9, 7};

  /** The logistic's scale over the SD of a log variance. */
  private static final double WIDTH = 0.6;

  /** In more dimensions than this, weights are tempered, or one point would take them all. */
  private static final double DIMENSIONS = 3;

  /** A shape or point with a smaller share is left out. */
  private static final double NEGLIGIBLE = 0.002;

  /** A shape with a smaller share is taken at its mode. */
  private static final double MINOR = 0.05;

  /** So is every shape where an inversion takes more multiplications than this. */
  private static final double COSTLY = 3e6;

  private final Solver solver;
  private final Envelope shape;
  private final double[] reference;
  private final double[] mean;
  private final double[] covariance;
  private final double[] variances;
  private final double[] deviation;

  /** A t's variance is ν/(ν − 2) times its squared scale, so spread between means counts less. */
  private final double toScale;

  private double dispersion;
  private double total;

  Average(Solver solver, List<Candidate> candidates) {
    this.solver = solver;
    shape = solver.design().shape();
    mean = new double[shape.size()];
    deviation = new double[shape.size()];
    covariance = new double[shape.entries()];
    variances = new double[solver.design().terms().size()];
    toScale = solver.rows().learnsDispersion() ? 1 - 2 / Math.max(3, solver.rows().total() - 1) : 1;
    Candidate best = candidates.get(0);
    for (Candidate candidate : candidates) {
      best = candidate.logWeight > best.logWeight ? candidate : best;
    }
    solver.solve(best.variances);
    reference = solver.coefficients().clone();
    double sum = 0;
    for (Candidate candidate : candidates) {
      sum += Math.exp(candidate.logWeight - best.logWeight);
    }
    for (Candidate candidate : candidates) {
      double share = Math.exp(candidate.logWeight - best.logWeight) / sum;
      if (share > MINOR && shape.cost() < COSTLY) {
        integrate(candidate, share);
      } else {
        add(candidate.variances, share);
      }
    }
    Arrays.setAll(deviation, j -> mean[j] / total);
    Arrays.setAll(mean, j -> reference[j] + deviation[j]);
    Arrays.setAll(covariance, e -> covariance[e] / total);
    Arrays.setAll(variances, t -> variances[t] / total);
    shape.addOuter(covariance, -toScale, deviation);
    dispersion /= total;
  }

  private void integrate(Candidate candidate, double share) {
    double[][] points = new double[POINTS][];
    double[] logWeights = new double[POINTS];
    double best = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < POINTS; i++) {
      double[] point = candidate.variances.clone();
      double density = 1;
      int dimensions = 0;
      for (int t = 0; t < point.length; t++) {
        if (point[t] > 0) {
          int cell =
              ((i + POINTS / 2 + 1) * STRIDES[dimensions++ % STRIDES.length] + POINTS / 2) % POINTS;
          double p = (cell + 0.5) / POINTS;
          point[t] =
              solver.bounded(t, point[t] * Math.pow(p / (1 - p), WIDTH * candidate.logSds[t]));
          density *= p * (1 - p);
        }
      }
      points[i] = point;
      logWeights[i] =
          (solver.solve(point) - Math.log(density)) * Math.min(1, DIMENSIONS / dimensions);
      best = Math.max(best, logWeights[i]);
    }
    double sum = 0;
    for (double logWeight : logWeights) {
      sum += Math.exp(logWeight - best);
    }
    for (int i = 0; i < POINTS; i++) {
      add(points[i], share * Math.exp(logWeights[i] - best) / sum);
    }
  }

  private void add(double[] point, double weight) {
    if (!(weight > NEGLIGIBLE)) {
      return;
    }
    solver.solve(point);
    solver.invert(point);
    double scaled = weight * solver.dispersion();
    double[] own = solver.covariance();
    for (int e = 0; e < covariance.length; e++) {
      covariance[e] += scaled * own[e];
    }
    for (int j = 0; j < mean.length; j++) {
      deviation[j] = solver.coefficients()[j] - reference[j];
      mean[j] += weight * deviation[j];
    }
    shape.addOuter(covariance, weight * toScale, deviation);
    for (int t = 0; t < variances.length; t++) {
      variances[t] += scaled * point[t];
    }
    dispersion += scaled;
    total += weight;
  }

  double[] mean() {
    return mean;
  }

  double[] covariance() {
    return covariance;
  }

  /** A term's prior variance, φv. */
  double variance(int t) {
    return variances[t];
  }

  double dispersion() {
    return dispersion;
  }
}
