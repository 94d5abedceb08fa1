package org.bayesnodes.data.table;

import java.util.List;

/**
 * An input table. Core opens it once, but for a look at the start of a posterior or of a column of
 * text, and reads it on the thread that started the run, unless the host chooses another in {@link
 * Sink#writeAll}.
 */
public interface Table {
  Schema schema();

  /** Starts to read these fields. A column may be asked for more than once. */
  Reader open(List<Field> fields);

  /** How a message points to the row at this position from 0: "row 'Row7'" or "line 9". */
  String rowName(long index);

  /** What the first cells of a column of text are spelled like, and on request all its zones. */
  default TextCensus census(int column, boolean zones) {
    return TextCensus.of(this, column, zones);
  }

  /** Whether it has no rows. */
  default boolean isEmpty() {
    try (Reader reader = open(List.of())) {
      return reader.fill(Block.allocate(List.of(), 1)) == 0;
    }
  }

  /** One pass over a table. */
  interface Reader extends AutoCloseable {
    /**
     * Puts the next rows into the block, slot by slot as the fields were given.
     *
     * @return how many: the block's size, unless the table ends first
     */
    int fill(Block block);

    /** The share of the table that has been read, or NaN where that is unknown. */
    double fraction();

    @Override
    void close();
  }
}
