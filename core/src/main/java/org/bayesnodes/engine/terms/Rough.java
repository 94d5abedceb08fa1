package org.bayesnodes.engine.terms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A random walk along u, for steps, kinks and a series' wandering level. Its coefficients are the
 * values at the knots. Between them it is straight, and beyond them level.
 */
public record Rough(int variable, Knots knots) implements Term {
  static final char LETTER = 'R';

  /** The variance gained over the range. */
  private static final double RATE = 2;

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
    values[1] = t < 0 ? 0 : t > 1 ? 1 : t;
    values[0] = 1 - values[1];
    return cell;
  }

  @Override
  public double missed(double x) {
    return RATE * knots.walkVariance(x);
  }

  @Override
  public void prior(Innovations innovations) {
    innovations.add(new int[] {0}, 1);
    for (int cell = 0; cell < knots.count() - 1; cell++) {
      double weight = 1 / Math.sqrt(RATE * knots.length(cell));
      innovations.add(new int[] {cell, cell + 1}, -weight, weight);
    }
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable);
    knots.write(out, stored);
  }
}
