package org.bayesnodes.contract;

import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/** A row of a posterior table, whose cells are read in whatever type they came back. */
public interface StoredRow {
  /** A cell of numbers; NaN where it, or its column, is missing. */
  double number(Output column);

  /** A cell of text; null where it, or its column, is missing. */
  @Nullable String text(Output column);

  /** What the row's Model cell says; null in format 1 and for a typed-in row. */
  @Nullable Recipe recipe();

  /** The weight that this run's half-life gives the row's Last Time at its As Of; else NaN. */
  default double newestWeight() {
    return Double.NaN;
  }

  /** The row's Last Time, as {@link Batch#times} would have it; NaN where it has none. */
  default double lastTime() {
    return Double.NaN;
  }

  /**
   * Supplies what some of the row's bytes decode to, at any later time. A table of many rows holds
   * the bytes in its place, and decodes them as often as it must.
   */
  default <T> Supplier<T> shelve(byte[] bytes, Function<byte[], T> decoder) {
    T value = decoder.apply(bytes);
    return () -> value;
  }

  /** A refusal of one cell. {@code complaint} continues "'Alpha' in line 2 of the posterior". */
  InputException refusal(Output column, String complaint);
}
