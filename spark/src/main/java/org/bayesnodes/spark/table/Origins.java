package org.bayesnodes.spark.table;

import java.io.Serializable;

/** Names a row by where it lay at first, wherever it has been sent since. */
@FunctionalInterface
public interface Origins extends Serializable {
  /** The bits that hold a row's position in its partition. A double must hold a whole origin. */
  int ROW_BITS = 33;

  /** How a message points to this row of this partition. Both count from 0. */
  String name(int partition, long row);

  default String name(long origin) {
    return name((int) (origin >>> ROW_BITS), origin & ((1L << ROW_BITS) - 1));
  }

  static long of(int partition, long row) {
    return ((long) partition << ROW_BITS) + row;
  }
}
