package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The terms in which all sums and predictions are made: a constant, and each predictor's {@link
 * Legendre} polynomials on its range. They are ordered by degree, so the model of a lower degree is
 * the first few terms.
 */
record Basis(List<Range> ranges, int degree) {
  int predictors() {
    return ranges.size();
  }

  int terms() {
    return terms(degree);
  }

  /** How many terms the model of this degree has. */
  int terms(int upToDegree) {
    return 1 + predictors() * upToDegree;
  }

  /** The position of a predictor's term of this degree; degree 0 is the shared constant. */
  int index(int predictor, int ofDegree) {
    return ofDegree == 0 ? 0 : terms(ofDegree - 1) + predictor;
  }

  /** The degree of the term at this position. */
  int degreeOf(int term) {
    return (term + predictors() - 1) / predictors();
  }

  Basis union(Basis other) {
    List<Range> union = new ArrayList<>(ranges);
    for (int j = 0; j < union.size(); j++) {
      union.set(j, union.get(j).union(other.ranges.get(j)));
    }
    return new Basis(union, degree);
  }

  /**
   * Evaluates the terms at {@code rows} points, which start at {@code from} in each predictor's
   * array. {@code columns[0]} must hold each row's factor, which is 1 or √weight. {@code u} is
   * scratch space.
   */
  void evaluate(double[][] x, int from, int rows, double[][] columns, double[] u) {
    for (int j = 0; j < predictors(); j++) {
      positions(j, x, from, rows, u);
      for (int n = 0; n < degree; n++) {
        Legendre.next(
            n,
            u,
            columns[index(j, n)],
            columns[index(j, Math.max(0, n - 1))],
            columns[index(j, n + 1)],
            rows);
      }
    }
  }

  /** The position in its range, from −1 to 1, of one predictor at {@code rows} points. */
  void positions(int predictor, double[][] x, int from, int rows, double[] u) {
    double centre = Legendre.centre(ranges.get(predictor));
    double steepness = Legendre.steepness(ranges.get(predictor));
    System.arraycopy(x[predictor], from, u, 0, rows);
    for (int i = 0; i < rows; i++) {
      u[i] = (u[i] - centre) * steepness;
    }
  }

  /** Each term of another basis, as a combination of these terms. */
  double[][] express(Basis other) {
    return assemble(j -> Legendre.between(other.ranges.get(j), ranges.get(j), degree));
  }

  /** Terms that are 0 at the origin, as combinations of these. The constant's is all zeros. */
  double[][] throughOrigin() {
    return assemble(j -> Legendre.throughOrigin(ranges.get(j), degree));
  }

  /** The same basis, but that the range of a constant predictor has some width. */
  Basis spanning() {
    List<Range> wide = new ArrayList<>(ranges);
    wide.replaceAll(
        range -> {
          double reach = Math.max(1, Math.abs(range.from()));
          return Legendre.steepness(range) > 0
              ? range
              : new Range(range.from() - reach, range.to() + reach);
        });
    return new Basis(wide, degree);
  }

  /** Each raw power, as a combination of these terms. */
  double[][] powers() {
    return assemble(j -> Legendre.powers(ranges.get(j), degree));
  }

  /** Each of these terms, as a combination of the raw powers. */
  double[][] inPowers() {
    return assemble(j -> Legendre.inPowers(ranges.get(j), degree));
  }

  private double[][] assemble(IntFunction<double[][]> perPredictor) {
    double[][] combinations = Vectors.matrix(terms(), terms());
    for (int j = 0; j < predictors(); j++) {
      double[][] own = perPredictor.apply(j);
      for (int n = 0; n <= degree; n++) {
        for (int k = 0; k <= n; k++) {
          combinations[index(j, n)][index(j, k)] = own[n][k];
        }
      }
    }
    return combinations;
  }
}
