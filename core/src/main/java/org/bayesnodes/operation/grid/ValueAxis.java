package org.bayesnodes.operation.grid;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;

/** The values of a new observation that one group's grid lists at each x. */
interface ValueAxis {
  int size();

  Range range();

  /**
   * Writes a row for each value. {@code rows} starts the next one, up to its x, and {@code end}
   * ends it.
   */
  void tabulate(Distribution forecast, Supplier<Cells> rows, Consumer<Cells> end);
}
