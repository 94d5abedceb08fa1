package org.bayesnodes.model.regression;

import java.util.Arrays;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.math.distribution.Support;

/**
 * A total along a {@link Curve}. With φ = Σ m φ(x) for the multipliers m, it is Student-t about the
 * coefficients times φ, with the squared scale ‖Fφ‖² + s² Σ m²/weight.
 */
final class PolynomialSum implements RowSum {
  private final Basis basis;
  private final Coefficients coefficients;
  private final double centre;
  private final double unit;
  private final double noiseScale;
  private final StudentT noise;
  private final double[] terms;
  private double squares;

  PolynomialSum(
      Basis basis,
      Coefficients coefficients,
      double centre,
      double unit,
      double noiseScale,
      StudentT noise) {
    this.basis = basis;
    this.coefficients = coefficients;
    this.centre = centre;
    this.unit = unit;
    this.noiseScale = noiseScale;
    this.noise = noise;
    terms = new double[basis.terms()];
  }

  @Override
  public void add(Rows rows, int from, int count, double[] multipliers, Workspace workspace) {
    double[][] columns = workspace.arrays(terms.length + 1);
    System.arraycopy(multipliers, from, columns[0], 0, count);
    basis.evaluate(rows.predictors(), from, count, columns, columns[terms.length]);
    for (int j = 0; j < terms.length; j++) {
      double[] column = columns[j];
      double sum = 0;
      for (int i = 0; i < count; i++) {
        sum += column[i];
      }
      terms[j] += sum;
    }
    for (int i = from; i < from + count; i++) {
      squares += multipliers[i] * multipliers[i] / rows.size(i);
    }
  }

  @Override
  public SumMoments moments() {
    double shared =
        Arrays.stream(coefficients.root).mapToDouble(this::timesTerms).map(x -> x * x).sum();
    return new SumMoments(
        centre * terms[0] + unit * timesTerms(coefficients.mean),
        unit * unit * (shared + noiseScale * noiseScale * squares),
        0,
        noise.freedom(),
        Support.ANY);
  }

  private double timesTerms(double[] factors) {
    return Vectors.dot(factors, terms, factors.length);
  }
}
