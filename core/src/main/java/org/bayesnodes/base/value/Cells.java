package org.bayesnodes.base.value;

import org.jspecify.annotations.Nullable;

/** Takes a row's cells, in the order of the declared {@link Output outputs}. */
public interface Cells {
  /** A number as it goes into a table: one that overflowed is missing. */
  static double finite(double number) {
    return Double.isInfinite(number) ? Double.NaN : number;
  }

  /** The next cell, in a column of numbers or booleans. NaN is a missing cell. */
  Cells number(double number);

  /** The next cell, in any other column. */
  Cells value(@Nullable Object value);

  /** The next cells, in columns of numbers, are missing. */
  default Cells missing(int cells) {
    for (int i = 0; i < cells; i++) {
      number(Double.NaN);
    }
    return this;
  }
}
