package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;

/**
 * A weighted mixture of Student-t posteriors with the same degrees of freedom ν, and the single
 * Student-t with its mean and covariance. The covariance is kept as a square root throughout.
 */
final class Mixture {
  /** A component with less than this share adds nothing to the spread between the means. */
  private static final double NEGLIGIBLE = 1e-7;

  /** The models of each degree that one factor holds. They may enter several mixtures. */
  static final class Part {
    /** For each degree. */
    private final double[] weights;

    private final double[] targets;
    private final double[] residuals;
    private final double[][] inverse;

    Part(QrFactor factor, double[] weights) {
      this.weights = weights;
      targets = factor.targets();
      residuals = factor.residuals();
      inverse = factor.inverseRoot(factor.size() - 1, 1);
    }
  }

  private final int lowest;
  private final Basis basis;
  private final double freedom;
  private final double[] degreeWeights;
  private final double[] weightedMean;

  /** Each component's mean, followed by its weight. */
  private final List<double[]> components = new ArrayList<>();

  /** With the terms in reverse order, in which each F is upper-triangular and folds fast. */
  private final QrFactor root;

  private final double[][] pending;

  private double weightedVariance;

  /** Mixes the degrees from the lowest up to that of the basis. */
  Mixture(List<Part> parts, int lowest, Basis basis, double freedom) {
    this.lowest = lowest;
    this.basis = basis;
    this.freedom = freedom;
    degreeWeights = new double[basis.degree() + 1];
    weightedMean = new double[basis.terms()];
    root = new QrFactor(basis.terms());
    pending = Vectors.matrix(basis.terms(), basis.terms());
    for (Part part : parts) {
      add(part);
      root.foldTriangular(pending);
    }
  }

  /**
   * Adds the models of each degree that one factor holds. With F = R⁻ᵀ, the model of the first p
   * terms has the mean Σ z_j F_j and the scale matrix s² Σ F_jᵀF_j over j < p. So row F_j enters
   * the root once, with the weighted s² of all the models that contain it. The rows form the
   * triangle that is folded next.
   */
  private void add(Part part) {
    int terms = basis.terms();
    // For each degree, the weight and the weighted s² of the models that have at least that degree.
    double[] weights = new double[basis.degree() + 2];
    double[] variances = new double[weights.length];
    for (int d = basis.degree(); d >= 0; d--) {
      double weight = weight(part, d);
      degreeWeights[d] += weight;
      weights[d] = weights[d + 1] + weight;
      variances[d] = variances[d + 1] + weight * part.residuals[basis.terms(d)] / freedom;
    }
    weightedVariance += variances[0];
    double[] mean = new double[terms + 1];
    for (int d = 0, j = 0; d <= basis.degree(); d++) {
      double scale = Math.sqrt(variances[d]);
      for (int end = basis.terms(d); j < end; j++) {
        double[] row = part.inverse[j];
        double target = part.targets[j];
        double weighted = weights[d] * target;
        for (int k = 0; k <= j; k++) {
          mean[k] += target * row[k];
          weightedMean[k] += weighted * row[k];
          pending[terms - 1 - k][terms - 1 - j] = scale * row[k];
        }
      }
      mean[terms] = weight(part, d);
      if (mean[terms] > NEGLIGIBLE) {
        components.add(mean.clone());
      }
    }
  }

  private double weight(Part part, int degree) {
    return degree < lowest ? 0 : part.weights[degree];
  }

  /** Call once. */
  Coefficients coefficients() {
    double total = totalWeight();
    double[] mean = new double[weightedMean.length];
    Arrays.setAll(mean, j -> weightedMean[j] / total);
    // A t's covariance is ν/(ν − 2) times its scale matrix. Below ν = 3, use the ratio at 3.
    double toScale = 1 - 2 / Math.max(3, freedom);
    int terms = mean.length;
    for (int from = 0; from < components.size(); from += pending[0].length) {
      int count = Math.min(pending[0].length, components.size() - from);
      for (int i = 0; i < count; i++) {
        double[] component = components.get(from + i);
        double scale = Math.sqrt(component[terms] * toScale);
        for (int k = 0; k < terms; k++) {
          pending[terms - 1 - k][i] = scale * (component[k] - mean[k]);
        }
      }
      root.fold(pending, count);
    }
    double normaliser = 1 / Math.sqrt(total);
    double[][] rows = Vectors.matrix(terms, terms);
    for (int i = 0; i < terms; i++) {
      for (int j = i; j < terms; j++) {
        rows[i][terms - 1 - j] = normaliser * root.get(i, j);
      }
    }
    return new Coefficients(mean, rows);
  }

  double noise() {
    return Math.sqrt(weightedVariance / totalWeight());
  }

  double totalWeight() {
    return weightFrom(0);
  }

  /** The probability that the degree is at least this. */
  double inclusion(int degree) {
    return weightFrom(degree) / totalWeight();
  }

  private double weightFrom(int degree) {
    double sum = 0;
    for (int d = degreeWeights.length - 1; d >= degree; d--) {
      sum += degreeWeights[d];
    }
    return sum;
  }

  /** Of degrees that tie but for rounding, as all do with two rows, the lowest. */
  int likeliestDegree() {
    int likeliest = 0;
    for (int d = 1; d < degreeWeights.length; d++) {
      if (degreeWeights[d] > degreeWeights[likeliest] * (1 + 1e-6)) {
        likeliest = d;
      }
    }
    return likeliest;
  }
}
