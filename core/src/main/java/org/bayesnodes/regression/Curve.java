package org.bayesnodes.regression;

import java.util.Arrays;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** A group's predictive distribution: at each x, a mean plus a scale times Student-t noise. */
public final class Curve {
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

  /** Room for evaluating curves at a run of points, and the results. One thread uses it. */
  public static final class Values {
    /** The longest run, so that the terms stay in the first-level cache. */
    public static final int RUN = Vectors.BLOCK;

    public final double[] mean;

    /** The scale of the curve's own uncertainty. */
    public final double[] curveScale;

    /** The scale of a new observation. */
    public final double[] scale;

    private final double[][] terms;

    public Values(Model model, int capacity) {
      mean = new double[capacity];
      curveScale = new double[capacity];
      scale = new double[capacity];
      terms = Vectors.matrix(model.terms(), capacity);
      Arrays.fill(terms[0], 1);
    }
  }

  /**
   * Evaluates {@code rows} points, which start at {@code from} in each predictor's array, and in
   * that of the new observations' weights, if they have any.
   */
  public void evaluate(
      double[][] x, double @Nullable [] weights, int from, int rows, Values values) {
    double[] mean = values.mean;
    double[] curve = values.curveScale;
    double[] scale = values.scale;
    basis.evaluate(x, from, rows, values.terms, scale);
    Vectors.combine(coefficients.mean, values.terms, mean, rows);
    // φᵀSφ as the sum of squares ‖Fφ‖², in which nothing cancels.
    Arrays.fill(curve, 0, rows, 0);
    for (double[] row : coefficients.root) {
      Vectors.combine(row, values.terms, scale, rows);
      for (int i = 0; i < rows; i++) {
        curve[i] += scale[i] * scale[i];
      }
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
  }

  public StudentT noise() {
    return noise;
  }

  /** The range in which the predictor was observed. */
  public Range observed(int predictor) {
    return summary.basis().ranges().get(predictor);
  }

  /** The mean weight of the rows that it was fitted to. */
  public double meanWeight() {
    return summary.totalWeight() / summary.rows();
  }

  double noiseSd() {
    return noiseScale * summary.unit();
  }

  Summary summary() {
    return summary;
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
    Triangle factor =
        basis.ranges().equals(summary.basis().ranges())
            ? summary.factor()
            : summary.widened(new Basis(basis.ranges(), summary.basis().degree())).factor();
    return 1 - factor.residual(centred) / factor.residual(1);
  }
}
