package org.bayesnodes.spark.table;

import java.util.List;
import org.bayesnodes.data.table.Table;

/**
 * The rows of a table that one task reads. The handle of a row is the bytes of Spark's {@code
 * UnsafeRow}, with all the table's columns.
 */
public interface Part extends Table {
  /** Where the row at this position lay at first, for {@link Origins}. */
  long origin(long index);

  /** Nobody will ask again about the rows that have been read so far. */
  default void forget() {}

  /** What the reading itself had to say, so far. */
  default List<String> warnings() {
    return List.of();
  }
}
