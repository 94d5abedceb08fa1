package org.bayesnodes.table;

import java.util.Arrays;
import java.util.List;

/** A column's name and type. */
public record Column(String name, ColumnType type) {
  /** Columns of fractional numbers with these names. */
  public static List<Column> doubles(String... names) {
    return Arrays.stream(names).map(name -> new Column(name, ColumnType.DOUBLE)).toList();
  }
}
