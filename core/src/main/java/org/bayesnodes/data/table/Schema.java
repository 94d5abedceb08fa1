package org.bayesnodes.data.table;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.jspecify.annotations.Nullable;

/** A table's columns, in order. */
public record Schema(List<Column> columns) {
  public Schema {
    columns = List.copyOf(columns);
  }

  public int size() {
    return columns.size();
  }

  public Column column(int index) {
    return columns.get(index);
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  /**
   * The column's position, or -1. The header of a text file, which people type, also matches in
   * another letter case, where only one column does.
   */
  public int indexOf(String name) {
    return indexOf(name, type -> type == ColumnType.UNTYPED);
  }

  /** The same for a column of any type, whose name a database may have put in another case. */
  public int indexOfStored(String name) {
    return indexOf(name, type -> true);
  }

  private int indexOf(String name, Predicate<ColumnType> anyCase) {
    int exact = names().indexOf(name);
    if (exact >= 0) {
      return exact;
    }
    int[] alike =
        IntStream.range(0, size())
            .filter(i -> anyCase.test(column(i).type()))
            .filter(i -> column(i).name().equalsIgnoreCase(name.strip()))
            .toArray();
    return alike.length == 1 ? alike[0] : -1;
  }

  public boolean has(String name) {
    return indexOf(name) >= 0;
  }

  /** The position of a column that must be there, in a usable type, to serve as {@code role}. */
  public int require(String role, String name, Predicate<ColumnType> usable) {
    int index = indexOf(name);
    if (index < 0) {
      throw new InputException(
          "The %s column '%s' is not in the table. Its columns are: %s."
              .formatted(role, name, Words.names(names().subList(0, Math.min(size(), 30)))));
    }
    if (!usable.test(column(index).type())) {
      throw new InputException(
          "The %s column '%s' holds %s, which cannot be used here. Convert it or choose another."
              .formatted(role, name, column(index).description()));
    }
    return index;
  }

  /** The position of an optional column of numbers, or -1 where none is chosen. */
  public int numbers(String role, @Nullable String name) {
    return name == null ? -1 : require(role, name, ColumnType::givesNumbers);
  }
}
