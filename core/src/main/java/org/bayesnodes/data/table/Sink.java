package org.bayesnodes.data.table;

import org.jspecify.annotations.Nullable;

/** An output table, whose schema the operation has stated beforehand. */
@FunctionalInterface
public interface Sink {
  /**
   * Adds rows. Slot i is column i. A slot of any numeric or boolean column may hold numbers; all of
   * them are finite or missing, and whole where the type is. Values are of the class that the
   * column's type names; in an untyped column, text, a number or a time. The block may be reused
   * once this returns.
   *
   * <p>Where columns are appended to input rows, one more slot at the end holds {@link
   * Field.Form#ROW} handles.
   */
  void write(Block block);

  /**
   * Adds all the blocks of a source. Appended columns arrive only this way, so a host may fetch
   * them at its own pace, and on any one thread at a time until this returns. That thread then
   * reads the input and calls the monitor.
   */
  default void writeAll(Source blocks) {
    for (Block block = blocks.next(); block != null; block = blocks.next()) {
      write(block);
    }
  }

  /** Blocks that are computed as they are asked for. */
  @FunctionalInterface
  interface Source {
    /** Null at the end. The block before may be reused from now on. */
    @Nullable Block next();
  }
}
