package org.bayesnodes.engine.terms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A curve whose slope wanders about zero and forgets itself over the distance ℓ along u: an
 * integrated Ornstein-Uhlenbeck process. Its coefficients are the value and the slope at each knot.
 * Between knots it is a cubic, and beyond them a damped trend.
 *
 * @param memory ℓ, as a share of the range
 */
public record Smooth(int variable, Knots knots, double memory) implements Term {
  static final char LETTER = 'S';

  /** The variance of the slope. A line over a range of 1 needs 12 to have the variance 1. */
  private static final double SLOPE_VARIANCE = 40;

  @Override
  public int size() {
    return 2 * knots.count();
  }

  @Override
  public int width() {
    return 4;
  }

  @Override
  public double position(int k) {
    return knots.x(k / 2);
  }

  @Override
  public int evaluate(double x, double[] values) {
    int cell = knots.cell(x);
    double h = knots.length(cell);
    double along = knots.fraction(cell, x);
    double t = along < 0 ? 0 : along > 1 ? 1 : along;
    double s = 1 - t;
    values[0] = s * s * (1 + 2 * t);
    values[1] = along < 0 ? -carried(-along * h) : h * t * s * s;
    values[2] = t * t * (1 + 2 * s);
    values[3] = along > 1 ? carried((along - 1) * h) : -h * t * t * s;
    return 2 * cell;
  }

  /** How far a slope of 1 carries over the distance d: ℓ(1 − e^(−d/ℓ)). */
  private double carried(double distance) {
    return -memory * Math.expm1(-distance / memory);
  }

  /** The variance that the value gains over d: σ²ℓ²(2a − 3 + 4e^(−a) − e^(−2a)), with a = d/ℓ. */
  private double gained(double distance) {
    double a = distance / memory;
    double lost = -Math.expm1(-a);
    // The closed form cancels for small a, where its series takes over.
    double shape =
        a < 0.01
            ? a * a * a * (2.0 / 3 - a * (0.5 - a * (7.0 / 30 - a * (1.0 / 12 - a * 31 / 1260))))
            : 2 * (a - lost) - lost * lost;
    return SLOPE_VARIANCE * memory * memory * shape;
  }

  @Override
  public double missed(double x) {
    int cell = knots.cell(x);
    double h = knots.length(cell);
    double t = knots.fraction(cell, x);
    if (t < 0 || t > 1) {
      return gained(h * (t < 0 ? -t : t - 1));
    }
    double bridge = knots.isOccupied(cell) ? 0 : h * t * (1 - t);
    return 2 * SLOPE_VARIANCE / memory * bridge * bridge * bridge / 3;
  }

  @Override
  public void prior(Innovations innovations) {
    innovations.add(new int[] {0}, 1);
    innovations.add(new int[] {1}, 1 / Math.sqrt(SLOPE_VARIANCE));
    for (int cell = 0; cell < knots.count() - 1; cell++) {
      double carried = carried(knots.length(cell));
      double lost = carried / memory;
      double valueVariance = gained(knots.length(cell));
      double covariance = SLOPE_VARIANCE * carried * lost;
      double pull = covariance / valueVariance;
      double a = 1 / Math.sqrt(valueVariance);
      double b = 1 / Math.sqrt(SLOPE_VARIANCE * lost * (2 - lost) - pull * covariance);
      int k = 2 * cell;
      // First the step in the value, and then the step in the slope given that.
      innovations.add(new int[] {k, k + 1, k + 2}, -a, -a * carried, a);
      innovations.add(
          new int[] {k, k + 1, k + 2, k + 3},
          b * pull,
          b * (pull * carried - (1 - lost)),
          -b * pull,
          b);
    }
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable);
    knots.write(out, stored);
    out.writeDouble(memory);
  }
}
