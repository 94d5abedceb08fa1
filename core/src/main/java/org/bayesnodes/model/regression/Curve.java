package org.bayesnodes.model.regression;

import java.util.Arrays;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;

/** A group's predictive distribution: at each x, a mean plus a scale times Student-t noise. */
final class Curve implements CurveFit {
  private final Summary summary;
  private final Basis basis;
  private final Coefficients coefficients;
  private final double centre;
  private final double noiseScale;
  private final StudentT noise;

  /**
   * The curve is centre + unit × (coefficients · terms), with the summary's unit.
   *
   * @param noiseScale in that unit, for a weight of 1; NaN where it is unknown
   */
  Curve(
      Summary summary,
      Basis basis,
      Coefficients coefficients,
      double centre,
      double noiseScale,
      StudentT noise) {
    this.summary = summary;
    this.basis = basis;
    this.coefficients = coefficients;
    this.centre = centre;
    this.noiseScale = noiseScale;
    this.noise = noise;
  }

  @Override
  public CurveForecasts forecast(Rows points, int from, int rows, Workspace workspace) {
    int count = basis.terms();
    double[][] terms = workspace.arrays(count + 3);
    double[] mean = terms[count];
    double[] curve = terms[count + 1];
    double[] scale = terms[count + 2];
    double[] weights = points.sizes();
    Arrays.fill(terms[0], 0, rows, 1);
    basis.evaluate(points.predictors(), from, rows, terms, scale);
    Vectors.combine(coefficients.mean, terms, mean, rows);
    // φᵀSφ as the sum of squares ‖Fφ‖², in which nothing cancels.
    Arrays.fill(curve, 0, rows, 0);
    for (double[] row : coefficients.root) {
      Vectors.addSquare(row, terms, scale, curve, rows);
    }
    Arrays.fill(scale, 0, rows, noiseScale * noiseScale);
    for (int i = 0; weights != null && i < rows; i++) {
      scale[i] /= weights[from + i];
    }
    double unit = summary.unit();
    for (int i = 0; i < rows; i++) {
      scale[i] = unit * Math.sqrt(scale[i] + curve[i]);
    }
    for (int i = 0; i < rows; i++) {
      curve[i] = unit * Math.sqrt(curve[i]);
      mean[i] = centre + unit * mean[i];
    }
    return new StudentForecasts(noise, rows, mean, scale, curve, terms[0]);
  }

  @Override
  public RowSum sum() {
    return new PolynomialSum(basis, coefficients, centre, summary.unit(), noiseScale, noise);
  }

  StudentT noise() {
    return noise;
  }

  @Override
  public Range observed(int predictor) {
    return summary.basis().ranges().get(predictor);
  }

  @Override
  public double typical(int predictor) {
    return summary.typical(predictor);
  }

  @Override
  public Range observedResponse() {
    return summary.y();
  }

  @Override
  public double typicalSize() {
    return summary.totalWeight() / summary.rows();
  }

  double noiseSd() {
    return noiseScale * summary.unit();
  }

  Basis basis() {
    return basis;
  }

  Coefficients inPowers() {
    return coefficients.inPowers(basis, centre, summary.unit());
  }

  /** The share of the target's weighted variance that the mean curve explains. */
  double r2() {
    if (summary.isLevel()) {
      return Double.NaN;
    }
    double[] centred = coefficients.mean.clone();
    centred[0] += (centre - summary.centre()) / summary.unit();
    QrFactor factor =
        basis.ranges().equals(summary.basis().ranges())
            ? summary.factor()
            : summary.widened(new Basis(basis.ranges(), summary.basis().degree())).factor();
    return 1 - factor.residual(centred) / factor.residual(1);
  }
}
