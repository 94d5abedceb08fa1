package org.bayesnodes.table;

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
}
