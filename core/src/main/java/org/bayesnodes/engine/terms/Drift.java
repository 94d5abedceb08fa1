package org.bayesnodes.engine.terms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * How a season differed from what it is at the last row. Each of its coefficients takes a random
 * walk from 0 at that row, back through the knots and on into the future.
 */
public record Drift(Season season, Knots knots) implements Term {
  static final char LETTER = 'D';

  /** The variance that a coefficient gains over the range. */
  private static final double RATE = 1;

  @Override
  public int variable() {
    return season.variable();
  }

  /** The last knot has no coefficients. */
  @Override
  public int size() {
    return season.size() * (knots.count() - 1);
  }

  @Override
  public int width() {
    return Math.min(size(), 2 * season.size());
  }

  @Override
  public double position(int k) {
    return knots.x(k / season.size());
  }

  @Override
  public int evaluate(double x, double[] values) {
    int waves = season.size();
    int cell = knots.cell(x);
    double t = Math.max(0, Math.min(1, knots.fraction(cell, x)));
    int first = Math.min(cell * waves, size() - width());
    boolean inLastCell = first < cell * waves;
    season.evaluate(x, values);
    for (int k = 0; k < waves; k++) {
      if (width() > waves) {
        values[waves + k] = values[k] * (inLastCell ? 1 - t : t);
      }
      values[k] *= inLastCell ? 0 : 1 - t;
    }
    return first;
  }

  @Override
  public double missed(double x) {
    return RATE * season.variance() * knots.walkVariance(x);
  }

  @Override
  public void prior(Innovations innovations) {
    int waves = season.size();
    for (int k = 0; k < size(); k++) {
      double weight = 1 / Math.sqrt(RATE * knots.length(k / waves));
      if (k + waves < size()) {
        innovations.add(new int[] {k, k + waves}, -weight, weight);
      } else {
        innovations.add(new int[] {k}, weight);
      }
    }
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable());
    season.write(out, stored);
    knots.write(out, stored);
  }
}
