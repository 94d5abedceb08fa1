package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.math.algebra.Combinations;
import org.jspecify.annotations.Nullable;

/**
 * A cubic spline on equal cells of the warp's place, with the prior of a Matérn 3/2 process: f″ +
 * 2κf′ + κ²f is white noise. Beyond the rows it is a damped trend.
 */
public record Smooth(int variable, int cells) implements Term {
  static final char LETTER = 'S';

  /** The process' length, as a share of the range. */
  private static final double LENGTH = 1.5;

  /** From so many cells on, it gets no finer. */
  private static final int MOST_CELLS = 64;

  private static final double KAPPA = Math.sqrt(3) / LENGTH;

  /** The slope's variance at v = 1, so that what is no straight line varies by about ⅓. */
  private static final double SLOPE_VARIANCE = 16;

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return cells + 3;
  }

  @Override
  public void put(Row row, Basis basis) {
    double place = row.place[variable];
    if (place < 0 || place > 1) {
      double slope = Math.copySign(cells * Wandering.carried(beyond(row), LENGTH) / 2, place);
      int first = place < 0 ? 0 : cells;
      basis.put(first, 1.0 / 6 - slope);
      basis.put(first + 1, 2.0 / 3);
      basis.put(first + 2, 1.0 / 6 + slope);
      return;
    }
    int cell = Math.min(cells - 1, (int) (place * cells));
    double t = place * cells - cell;
    double s = 1 - t;
    basis.put(cell, s * s * s * (1.0 / 6));
    basis.put(cell + 1, 2.0 / 3 - t * t * (1 - t / 2));
    basis.put(cell + 2, 2.0 / 3 - s * s * (1 - s / 2));
    basis.put(cell + 3, t * t * t * (1.0 / 6));
  }

  private double beyond(Row row) {
    return Math.max(0, Math.abs(row.place[variable] - 0.5) - 0.5);
  }

  @Override
  public Prior prior() {
    return Prior.SMOOTH;
  }

  /**
   * ∫ f″² + 2κ²f′² + κ⁴f², and at each end 2κf′² + 2κ³f², all over 4κ times the slope's variance.
   */
  @Override
  public double[][] precision() {
    double[][] lower = Combinations.triangle(size());
    double h = 1.0 / cells;
    double[][] stencils = {
      {1 / (h * h), -2 / (h * h), 1 / (h * h)}, {-0.5 / h, 0, 0.5 / h}, {1.0 / 6, 2.0 / 3, 1.0 / 6}
    };
    for (int knot = 0; knot <= cells; knot++) {
      double end = knot == 0 || knot == cells ? 1 : 0;
      double length = h * (1 - end / 2);
      double[] weights = {
        length,
        2 * KAPPA * (KAPPA * length + end),
        KAPPA * KAPPA * KAPPA * (KAPPA * length + 2 * end)
      };
      for (int s = 0; s < stencils.length; s++) {
        for (int a = 0; a < 3; a++) {
          for (int b = 0; b <= a; b++) {
            lower[knot + a][knot + b] +=
                weights[s] * stencils[s][a] * stencils[s][b] / (4 * KAPPA * SLOPE_VARIANCE);
          }
        }
      }
    }
    return lower;
  }

  @Override
  public @Nullable Term finer() {
    return cells < MOST_CELLS ? new Smooth(variable, 2 * cells) : null;
  }

  @Override
  public int degree() {
    return CURVED;
  }

  @Override
  public double unknown(Row row) {
    double distance = beyond(row);
    return distance == 0 ? 0 : SLOPE_VARIANCE * Wandering.gained(distance, 1 / (2 * KAPPA));
  }

  @Override
  public double place(Row row) {
    return Math.signum(row.place[variable]);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeShort(cells);
  }
}
