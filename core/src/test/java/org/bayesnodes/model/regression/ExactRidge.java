package org.bayesnodes.model.regression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The textbook formulas in raw powers, in 400-digit arithmetic: the reference for two priors. */
final class ExactRidge {
  private static final MathContext DIGITS = new MathContext(400);

  private final int degree;
  private final double noiseVariance;
  private final BigDecimal[] mean;
  private final BigDecimal[][] inverse;
  final double logEvidence;
  final double residual;

  /** {@code ridge} is σ²/σ₀², or 0 for least squares. Each row of x holds the predictors. */
  ExactRidge(
      double[][] x, double[] y, double[] weights, int degree, double noiseVariance, double ridge) {
    this.degree = degree;
    this.noiseVariance = noiseVariance;
    int p = 1 + x[0].length * degree;
    // [ΦᵀWΦ + ridge I | ΦᵀWy | I], reduced by Gauss-Jordan elimination.
    BigDecimal[][] a = new BigDecimal[p][2 * p + 1];
    for (int j = 0; j < p; j++) {
      Arrays.fill(a[j], BigDecimal.ZERO);
      a[j][j] = new BigDecimal(ridge);
      a[j][p + 1 + j] = BigDecimal.ONE;
    }
    BigDecimal squares = BigDecimal.ZERO;
    double log = 0;
    for (int i = 0; i < y.length; i++) {
      BigDecimal[] row = Arrays.copyOf(powers(x[i]), p + 1);
      row[p] = new BigDecimal(y[i]);
      BigDecimal w = new BigDecimal(weights[i]);
      for (int j = 0; j < p; j++) {
        for (int k = 0; k <= p; k++) {
          a[j][k] = a[j][k].add(w.multiply(row[j]).multiply(row[k], DIGITS), DIGITS);
        }
      }
      squares = squares.add(w.multiply(row[p].pow(2)));
      log -= Math.log(2 * Math.PI * noiseVariance / weights[i]) / 2;
    }
    BigDecimal[] moments = Arrays.stream(a).map(row -> row[p]).toArray(BigDecimal[]::new);
    for (int j = 0; j < p; j++) {
      BigDecimal pivot = a[j][j];
      BigDecimal[] pivotRow = a[j];
      log -= Math.log(pivot.doubleValue() / ridge) / 2;
      Arrays.setAll(pivotRow, k -> pivotRow[k].divide(pivot, DIGITS));
      for (int i = 0; i < p; i++) {
        BigDecimal[] row = a[i];
        BigDecimal factor = i == j ? BigDecimal.ZERO : row[j];
        Arrays.setAll(row, k -> row[k].subtract(factor.multiply(pivotRow[k], DIGITS), DIGITS));
      }
    }
    mean = Arrays.stream(a).map(row -> row[p]).toArray(BigDecimal[]::new);
    inverse =
        Arrays.stream(a)
            .map(row -> Arrays.copyOfRange(row, p + 1, 2 * p + 1))
            .toArray(BigDecimal[][]::new);
    residual = squares.subtract(dot(moments, mean)).doubleValue();
    logEvidence = log - residual / noiseVariance / 2;
  }

  private BigDecimal[] powers(double[] x) {
    return Stream.concat(
            Stream.of(BigDecimal.ONE),
            Arrays.stream(x)
                .boxed()
                .flatMap(
                    v ->
                        IntStream.rangeClosed(1, degree)
                            .mapToObj(n -> new BigDecimal(v).pow(n, DIGITS))))
        .toArray(BigDecimal[]::new);
  }

  private static BigDecimal dot(BigDecimal[] a, BigDecimal[] b) {
    return IntStream.range(0, a.length)
        .mapToObj(i -> a[i].multiply(b[i], DIGITS))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  int terms() {
    return mean.length;
  }

  double mean(int term) {
    return mean[term].doubleValue();
  }

  double covariance(int term, int other) {
    return noiseVariance * inverse[term][other].doubleValue();
  }

  double prediction(double... x) {
    return dot(powers(x), mean).doubleValue();
  }

  double curveVariance(double... x) {
    BigDecimal[] phi = powers(x);
    return noiseVariance
        * dot(phi, Arrays.stream(inverse).map(row -> dot(row, phi)).toArray(BigDecimal[]::new))
            .doubleValue();
  }
}
