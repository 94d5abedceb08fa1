package org.bayesnodes.grid;

import java.util.function.Supplier;
import org.bayesnodes.distribution.Distribution;
import org.bayesnodes.value.Cells;
import org.bayesnodes.value.Range;

/** The values of a new observation that one group's grid lists at each x. */
interface ValueAxis {
  int size();

  Range range();

  /** Writes a row for each value. {@code rows} starts the next one, up to its x. */
  void tabulate(Distribution forecast, Supplier<Cells> rows);
}
