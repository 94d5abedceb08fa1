package org.bayesnodes.engine.terms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** An offset for each level. A level that was not seen gets 0, with the variance of the prior. */
public record Category(int variable, int size) implements Term {
  static final char LETTER = 'C';

  @Override
  public int width() {
    return 1;
  }

  @Override
  public double position(int k) {
    return k;
  }

  @Override
  public int evaluate(double code, double[] values) {
    values[0] = 1 - missed(code);
    return isSeen(code) ? (int) code : 0;
  }

  @Override
  public double missed(double code) {
    return isSeen(code) ? 0 : 1;
  }

  private boolean isSeen(double code) {
    return code >= 0 && code < size;
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable);
    out.writeShort(size);
  }
}
