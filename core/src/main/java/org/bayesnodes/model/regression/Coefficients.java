package org.bayesnodes.model.regression;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;

/** Coefficients with their uncertainty: the scale matrix is FᵀF, and F's rows are {@code root}. */
final class Coefficients {
  final double[] mean;
  final double[][] root;

  Coefficients(double[] mean, double[][] root) {
    this.mean = mean;
    this.root = root;
  }

  /** The posterior of the first terms, from a factor that includes any prior, at this noise SD. */
  static Coefficients of(QrFactor factor, int terms, double noise) {
    return new Coefficients(factor.solve(terms), factor.inverseRoot(terms, noise));
  }

  /**
   * The posterior of as many terms as the prior has rows, where the columns differ vastly in size.
   * The largest go first: in the order of degree, solving would cancel wherever x lies far from 0.
   */
  static Coefficients ofGraded(QrFactor data, double[][] prior, double noise) {
    int terms = prior.length;
    double[][] rows =
        Stream.concat(Arrays.stream(prior), Arrays.stream(data.rows(), 0, terms))
            .toArray(double[][]::new);
    double[] sizes = new double[terms];
    Arrays.setAll(
        sizes, j -> Arrays.stream(rows).mapToDouble(row -> Math.abs(row[j])).max().orElseThrow());
    int[] order =
        IntStream.range(0, terms)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -sizes[j]))
            .mapToInt(j -> j)
            .toArray();
    QrFactor factor = new QrFactor(terms + 1);
    for (int i = 0; i < rows.length; i++) {
      double[] sorted = new double[terms + 1];
      for (int j = 0; j < terms; j++) {
        sorted[j] = rows[i][order[j]];
      }
      sorted[terms] = i < terms ? 0 : data.target(i - terms);
      factor.rotateIn(sorted);
    }
    return of(factor, terms, noise)
        .map(
            sorted -> {
              double[] byDegree = new double[terms];
              IntStream.range(0, terms).forEach(j -> byDegree[order[j]] = sorted[j]);
              return byDegree;
            });
  }

  /** The coefficients of the raw powers, for a curve of centre + unit × (these terms). */
  Coefficients inPowers(Basis basis, double centre, double unit) {
    Coefficients raw = combined(basis.inPowers(), unit);
    raw.mean[0] += centre;
    return raw;
  }

  /** The coefficients, times a factor, of other terms, of which each of ours is a combination. */
  Coefficients combined(double[][] terms, double factor) {
    return map(
        series -> {
          double[] other = new double[series.length];
          for (int j = series.length - 1; j >= 0; j--) {
            if (series[j] != 0) {
              Vectors.addScaled(other, series[j] * factor, terms[j], j + 1);
            }
          }
          return other;
        });
  }

  /** The length of a coefficient's column in the root; NaN where it has underflowed. */
  double scale(int term) {
    double length = 0;
    for (double[] row : root) {
      length = Math.hypot(length, row[term]);
    }
    return length >= Double.MIN_NORMAL ? length : Double.NaN;
  }

  /** That column at unit length, so that no covariance overflows before the result does. */
  double[] direction(int term, double scale) {
    double[] direction = new double[root.length];
    for (int i = 0; i < direction.length; i++) {
      direction[i] = root[i][term] / scale;
    }
    return direction;
  }

  /** The coefficients after a linear change. */
  private Coefficients map(UnaryOperator<double[]> change) {
    double[][] changed = new double[root.length][];
    Arrays.setAll(changed, i -> change.apply(root[i]));
    return new Coefficients(change.apply(mean), changed);
  }
}
