package org.bayesnodes.data.table;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/**
 * A column's name and type, and what a host can carry along with them.
 *
 * @param origin the host's own account of an input column. An output column has it if it repeats
 *     that column's values, as a group column does.
 * @param heading for a posterior's Model column, what its cells say of the whole table. A host that
 *     keeps it knows the posterior before it has any rows.
 */
public record Column(
    String name, ColumnType type, @Nullable Origin origin, @Nullable String heading) {
  /** What a host knows of a column beyond core's types, such as its colours. Core passes it on. */
  public interface Origin {
    /** What the column holds, for messages. */
    String description();
  }

  public Column(String name, ColumnType type) {
    this(name, type, null, null);
  }

  /** An output column that repeats the values of this one. */
  public Column repeatedAs(String name, ColumnType type) {
    return new Column(name, type, origin, null);
  }

  /** What the column holds, for messages. */
  public String description() {
    return origin == null ? type.description() : origin.description();
  }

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
