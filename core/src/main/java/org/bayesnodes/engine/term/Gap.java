package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;

/** How a row without this number differs from one at its typical value. */
public record Gap(int variable) implements Term {
  /** It stands in a {@link Part} where a season's name would. */
  public static final String NAME = "missing";

  static final char LETTER = 'G';

  @Override
  public Part part() {
    return Part.of(variable, NAME);
  }

  @Override
  public int size() {
    return 1;
  }

  /** A step of 2 is that of a line between two values that are equally common. */
  @Override
  public void put(Row row, Basis basis) {
    if (row.missing[variable]) {
      basis.put(0, 2);
    }
  }

  @Override
  public Prior prior() {
    return Prior.LINE;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
  }
}
