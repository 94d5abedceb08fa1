package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;

/** The constant. */
public record Intercept() implements Term {
  static final char LETTER = '1';

  @Override
  public Part part() {
    return Part.CONSTANT;
  }

  @Override
  public int size() {
    return 1;
  }

  @Override
  public void put(Row row, Basis basis) {
    basis.put(0, 1);
  }

  @Override
  public Prior prior() {
    return Prior.FLAT;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeByte(LETTER);
  }
}
