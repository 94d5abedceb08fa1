package org.bayesnodes.engine.terms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A series' passing swings, such as an outbreak or a cold spell: an Ornstein-Uhlenbeck process,
 * whose values a distance d apart have the correlation e^(−d/ℓ). Without it a forecast would take
 * the last swing for a new level. Its coefficients are the values at the knots.
 *
 * @param memory ℓ, as a share of the range
 */
public record Burst(int variable, Knots knots, double memory) implements Term {
  static final char LETTER = 'B';

  @Override
  public int size() {
    return knots.count();
  }

  @Override
  public int width() {
    return 2;
  }

  @Override
  public double position(int k) {
    return knots.x(k);
  }

  @Override
  public int evaluate(double x, double[] values) {
    int cell = knots.cell(x);
    double t = knots.fraction(cell, x);
    double memories = knots.length(cell) / memory;
    values[0] = t < 0 ? Math.exp(t * memories) : Math.max(0, 1 - t);
    values[1] = t > 1 ? Math.exp((1 - t) * memories) : Math.max(0, t);
    return cell;
  }

  @Override
  public double missed(double x) {
    return gained(knots.walkVariance(x));
  }

  /** The variance that is new after the distance d: 1 − e^(−2d/ℓ). */
  private double gained(double distance) {
    return -Math.expm1(-2 * distance / memory);
  }

  @Override
  public void prior(Innovations innovations) {
    innovations.add(new int[] {0}, 1);
    for (int cell = 0; cell < knots.count() - 1; cell++) {
      double weight = 1 / Math.sqrt(gained(knots.length(cell)));
      double kept = Math.exp(-knots.length(cell) / memory);
      innovations.add(new int[] {cell, cell + 1}, -weight * kept, weight);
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
