package org.bayesnodes.regression;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Coefficients with their uncertainty: the scale matrix is FᵀF, and F's rows are {@code root}. */
final class Coefficients {
  final double[] mean;
  final double[][] root;

  Coefficients(double[] mean, double[][] root) {
    this.mean = mean;
    this.root = root;
  }

  /** The posterior of the first terms, from a factor that includes any prior, at this noise SD. */
  static Coefficients of(Triangle factor, int terms, double noise) {
    return new Coefficients(factor.solve(terms), factor.inverseRoot(terms, noise));
  }

  /** The coefficients of the raw powers, for a curve of centre + unit × (these terms). */
  Coefficients inPowers(Basis basis, double centre, double unit) {
    double[][] terms = basis.inPowers();
    UnaryOperator<double[]> convert =
        series -> {
          double[] powers = new double[series.length];
          for (int j = series.length - 1; j >= 0; j--) {
            if (series[j] != 0) {
              Vectors.addScaled(powers, series[j] * unit, terms[j], j + 1);
            }
          }
          return powers;
        };
    double[] rawMean = convert.apply(mean);
    rawMean[0] += centre;
    double[][] rawRoot = new double[root.length][];
    Arrays.setAll(rawRoot, i -> convert.apply(root[i]));
    return new Coefficients(rawMean, rawRoot);
  }
}
