package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.math.algebra.Combinations;

/**
 * A random walk along the warp's place, for steps and kinks. It is straight within each of its
 * equal cells, and level beyond the rows.
 */
public record Rough(int variable, int cells) implements Term {
  static final char LETTER = 'R';

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return cells + 1;
  }

  @Override
  public void put(Row row, Basis basis) {
    double along = Math.max(0, Math.min(1, row.place[variable])) * cells;
    int cell = Math.min(cells - 1, (int) along);
    basis.put(cell, 1 - (along - cell));
    basis.put(cell + 1, along - cell);
  }

  @Override
  public Prior prior() {
    return Prior.ROUGH;
  }

  @Override
  public double[][] precision() {
    double[][] lower = Combinations.triangle(size());
    lower[0][0] = 0.5;
    lower[cells][cells] = 0.5;
    for (int cell = 0; cell < cells; cell++) {
      lower[cell][cell] += cells;
      lower[cell + 1][cell] -= cells;
      lower[cell + 1][cell + 1] += cells;
    }
    return lower;
  }

  @Override
  public int degree() {
    return CURVED;
  }

  @Override
  public double unknown(Row row) {
    return Math.max(0, Math.abs(row.place[variable] - 0.5) - 0.5);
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
