package org.bayesnodes.table;

import java.util.List;
import org.bayesnodes.value.Output;

/** A column's name and type. */
public record Column(String name, ColumnType type) {
  /** The column of an output, where times are of this type. */
  public static Column of(Output output, ColumnType times) {
    return new Column(
        output.name(),
        switch (output.type()) {
          case NUMBER -> ColumnType.DOUBLE;
          case INT -> ColumnType.INT;
          case LONG -> ColumnType.LONG;
          case BOOLEAN -> ColumnType.BOOLEAN;
          case TEXT -> ColumnType.TEXT;
          case TIME -> times;
        });
  }

  /** The columns of outputs among which are no times. */
  public static List<Column> of(List<Output> outputs) {
    return outputs.stream().map(output -> of(output, ColumnType.OTHER)).toList();
  }
}
