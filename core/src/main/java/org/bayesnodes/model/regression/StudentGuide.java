package org.bayesnodes.model.regression;

import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.Scale;
import org.bayesnodes.engine.additive.StudentNoise;
import org.bayesnodes.engine.curves.Guide;
import org.bayesnodes.engine.curves.KeptRows;
import org.jspecify.annotations.Nullable;

/**
 * Working residuals under Student-t noise with the scale s and h = 1/ν. A residual r has the score
 * r(1 + h)/(s² + hr²) and the expected information (1 + h)/((1 + 3h)s²).
 */
final class StudentGuide implements Guide {
  /**
   * No row counts as further off than this many scales, since a sample may miss the wild values.
   */
  private static final double FURTHEST = 8;

  /**
   * Among many rows one may pull further: until it moves their mean by this many standard errors.
   */
  private static final double MOST_MOVE = 0.25;

  /** From this many kept rows on, their own scatter tells the noise, unless y has a lump. */
  private static final int ENOUGH_FOR_NOISE = 1000;

  private final AdditiveModel<StudentNoise> model;
  private final StudentNoise noise;

  StudentGuide(AdditiveModel<StudentNoise> model) {
    this.model = model;
    noise = model.noise();
  }

  /**
   * A row's second y on a scale, as y or as its logarithm. One that was found on the other scale
   * differs by the gap between the mean of y and the mean of its logarithm. The row's real y
   * estimates that as q − 1 − log q, with q = y/second.
   */
  static double response(KeptRows rows, int row, Scale scale) {
    double second = rows.second(row);
    boolean log = scale == Scale.LOG;
    if (rows.isLogged(row) == log || second == rows.y(row)) {
      return scale.response(second);
    }
    double ratio = rows.y(row) / second;
    if (!(ratio > 0)) {
      return scale.response(rows.y(row));
    }
    double gap = Math.min(1, ratio - 1 - Math.log(ratio));
    return log ? Math.log(second) - gap : second * (1 + gap);
  }

  private static double furthest(KeptRows rows) {
    return Math.max(FURTHEST, MOST_MOVE * Math.sqrt(rows.size()));
  }

  @Override
  public void weigh(KeptRows rows, int from, int to, double[] residuals, double[] information) {
    double[] x = new double[rows.settings().width()];
    double heaviness = 1 / noise.freedom();
    double typical = noise.spread(rows.x(0, x), rows.size(0));
    double furthest = furthest(rows);
    double[][] columns = rows.columns(from, to);
    double[] sizes = new double[to - from];
    for (int i = from; i < to; i++) {
      sizes[i - from] = rows.size(i);
    }
    double[] means = model.means(columns);
    double[] spreads = noise.spreads(columns, sizes);
    for (int i = from; i < to; i++) {
      double spread = spreads[i - from];
      double z = (response(rows, i, noise.scale()) - noise.response(means[i - from])) / spread;
      // A second y that stands for several rows is already a mean of such pulls.
      double pull =
          rows.multiplicity(i) > 1 ? z : z * (1 + 3 * heaviness) / (1 + heaviness * z * z);
      residuals[i] =
          Double.isNaN(pull) ? 0 : spread * Math.max(-furthest, Math.min(furthest, pull));
      information[i] = (typical / spread) * (typical / spread);
    }
  }

  @Override
  public double @Nullable [] scatter(KeptRows rows, int kept) {
    if (kept >= ENOUGH_FOR_NOISE && !noise.isLumpy()) {
      return null;
    }
    double furthest = noise.isLumpy() ? furthest(rows) : FURTHEST;
    double[] x = new double[rows.settings().width()];
    double heaviness = 1 / noise.freedom();
    double[] scatter = new double[rows.size()];
    for (int i = 0; i < scatter.length; i++) {
      double residual =
          noise.scale().response(rows.y(i)) - noise.response(model.mean(rows.x(i, x)));
      double square =
          Math.min(
              furthest * furthest,
              rows.stretch(i) * Math.pow(residual / noise.spread(x, rows.size(i)), 2));
      scatter[i] = square * (1 + heaviness) / (1 + heaviness * square);
    }
    return scatter;
  }

  @Override
  public double second(KeptRows rows, int row, double residual) {
    return natural(
        noise.response(model.mean(rows.x(row, new double[rows.settings().width()]))) + residual);
  }

  @Override
  public double moved(KeptRows rows, int row, double change) {
    return natural(response(rows, row, noise.scale()) + change);
  }

  private double natural(double response) {
    return isLogarithmic() ? Math.exp(response) : response;
  }

  @Override
  public boolean isLogarithmic() {
    return noise.scale() == Scale.LOG;
  }
}
