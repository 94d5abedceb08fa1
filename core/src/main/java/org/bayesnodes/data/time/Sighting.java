package org.bayesnodes.data.time;

import java.util.function.LongUnaryOperator;

/** A time, and the row that holds it. */
public record Sighting(Moment time, long row) {
  /** The same, with the row's position in another table. */
  public Sighting relocated(LongUnaryOperator rows) {
    return new Sighting(time, rows.applyAsLong(row));
  }
}
