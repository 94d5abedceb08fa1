package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;

/** An interaction: each function of one margin times each of the other. */
public record Product(Margin first, Margin second) implements Term {
  static final char LETTER = 'X';

  @Override
  public Part part() {
    return first.part().times(second.part());
  }

  @Override
  public int size() {
    return first.size() * second.size();
  }

  @Override
  public void put(Row row, Basis basis) {
    int left = first.size();
    double[] values = basis.scratch(left + second.size());
    first.values(row, values, 0);
    second.values(row, values, left);
    int right = second.size();
    for (int a = 0; a < left; a++) {
      basis.put(a * right, values[a], values, left, right);
    }
  }

  @Override
  public Prior prior() {
    return Prior.PAIR;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeByte(LETTER);
    first.write(out);
    second.write(out);
  }
}
