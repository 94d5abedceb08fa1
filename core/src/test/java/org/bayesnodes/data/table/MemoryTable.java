package org.bayesnodes.data.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table of boxed cells, to feed operations and to catch their output. */
public final class MemoryTable implements Table, Sink {
  private final Schema schema;
  private final List<Object[]> rows = new ArrayList<>();

  public MemoryTable(Schema schema) {
    this.schema = schema;
  }

  /** A table with columns such as "site:TEXT"; those without a type hold doubles. */
  public static MemoryTable of(String... columns) {
    return new MemoryTable(
        new Schema(
            Arrays.stream(columns)
                .map(column -> column.split(":", -1))
                .map(
                    part ->
                        new Column(
                            part[0],
                            part.length > 1 ? ColumnType.valueOf(part[1]) : ColumnType.DOUBLE))
                .toList()));
  }

  public MemoryTable row(Object... cells) {
    assertThat(cells).hasSize(schema.size());
    rows.add(cells);
    return this;
  }

  public int size() {
    return rows.size();
  }

  public Object cell(int row, String column) {
    return rows.get(row)[schema.names().indexOf(column)];
  }

  /** A cell that must not be missing: to AssertJ, NaN is positive and greater than any bound. */
  public double number(int row, String column) {
    double number = toNumber(cell(row, column));
    if (Double.isNaN(number)) {
      throw new AssertionError("'%s' is missing in row %d".formatted(column, row));
    }
    return number;
  }

  /** NaN where missing. */
  public double[] numbers(String column) {
    return IntStream.range(0, size()).mapToDouble(row -> toNumber(cell(row, column))).toArray();
  }

  public MemoryTable slice(int from, int to) {
    MemoryTable slice = new MemoryTable(schema);
    slice.rows.addAll(rows.subList(from, to));
    return slice;
  }

  public MemoryTable plus(MemoryTable other) {
    MemoryTable both = slice(0, size());
    both.rows.addAll(other.rows);
    return both;
  }

  /** These columns, in this order. */
  public MemoryTable select(List<String> columns) {
    int[] order = columns.stream().mapToInt(schema.names()::indexOf).toArray();
    MemoryTable selected =
        new MemoryTable(new Schema(Arrays.stream(order).mapToObj(schema::column).toList()));
    rows.forEach(row -> selected.row(Arrays.stream(order).mapToObj(c -> row[c]).toArray()));
    return selected;
  }

  public MemoryTable without(String... columns) {
    return select(
        schema.names().stream().filter(name -> !List.of(columns).contains(name)).toList());
  }

  /** The columns of both tables. */
  public MemoryTable beside(MemoryTable right) {
    MemoryTable both =
        new MemoryTable(
            new Schema(
                Stream.concat(schema.columns().stream(), right.schema.columns().stream())
                    .toList()));
    for (int i = 0; i < size(); i++) {
      both.row(
          Stream.concat(Arrays.stream(rows.get(i)), Arrays.stream(right.rows.get(i))).toArray());
    }
    return both;
  }

  public MemoryTable shuffled(long seed) {
    MemoryTable shuffled = slice(0, size());
    Collections.shuffle(shuffled.rows, new Random(seed));
    return shuffled;
  }

  /** A copy in which one column has another type and other cells. Missing cells stay missing. */
  public MemoryTable with(String column, ColumnType type, UnaryOperator<Object> change) {
    int index = schema.names().indexOf(column);
    List<Column> columns = new ArrayList<>(schema.columns());
    columns.set(index, new Column(column, type));
    MemoryTable changed = new MemoryTable(new Schema(columns));
    for (Object[] row : rows) {
      Object[] copy = row.clone();
      copy[index] = row[index] == null ? null : change.apply(row[index]);
      changed.rows.add(copy);
    }
    return changed;
  }

  public MemoryTable with(String column, DoubleUnaryOperator change) {
    return with(column, ColumnType.DOUBLE, cell -> change.applyAsDouble(toNumber(cell)));
  }

  /** Asserts the same cells, with fractional numbers to a relative tolerance. */
  public void assertSameAs(MemoryTable expected, double tolerance, String... ignored) {
    assertThat(schema.names()).isEqualTo(expected.schema.names());
    assertThat(schema.columns().stream().map(Column::type).toList())
        .isEqualTo(expected.schema.columns().stream().map(Column::type).toList());
    assertThat(size()).isEqualTo(expected.size());
    for (String column : schema.names()) {
      for (int row = 0; row < size() && !List.of(ignored).contains(column); row++) {
        if (expected.cell(row, column) instanceof Double value) {
          assertThat(number(row, column))
              .as("%s in row %d", column, row)
              .isCloseTo(value, within(tolerance * Math.abs(value)));
        } else {
          assertThat(cell(row, column))
              .as("%s in row %d", column, row)
              .isEqualTo(expected.cell(row, column));
        }
      }
    }
  }

  private static double toNumber(Object cell) {
    if (cell instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return cell == null
        ? Double.NaN
        : cell instanceof Number n ? n.doubleValue() : Double.parseDouble(cell.toString());
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public String rowName(long index) {
    return "row " + (index + 1);
  }

  @Override
  public Table.Reader open(List<Field> fields) {
    return new Table.Reader() {
      private int next;

      @Override
      public int fill(Block block) {
        int count = Math.min(block.size(), rows.size() - next);
        for (int i = 0; i < count; i++, next++) {
          for (int slot = 0; slot < fields.size(); slot++) {
            Field field = fields.get(slot);
            switch (field.form()) {
              case NUMBER -> block.numbers(slot)[i] = toNumber(rows.get(next)[field.column()]);
              case VALUE, TIME -> block.values(slot)[i] = rows.get(next)[field.column()];
              case ROW -> block.values(slot)[i] = next;
            }
          }
        }
        return count;
      }

      @Override
      public double fraction() {
        return (double) next / rows.size();
      }

      @Override
      public void close() {}
    };
  }

  /** Also holds every operation to the contract of a sink. */
  @Override
  public void write(Block block) {
    for (int i = 0; i < block.size(); i++) {
      if (block.width() > schema.size()) {
        assertThat(block.values(schema.size())[i]).isEqualTo(rows.size());
      }
      Object[] row = new Object[schema.size()];
      for (int c = 0; c < row.length; c++) {
        row[c] =
            block.holdsNumbers(c)
                ? box(block.numbers(c)[i], schema.column(c).type())
                : block.values(c)[i];
      }
      rows.add(row);
    }
  }

  private static Object box(double number, ColumnType type) {
    if (Double.isNaN(number)) {
      return null;
    }
    if (Double.isInfinite(number) || (type != ColumnType.DOUBLE && number != Math.rint(number))) {
      throw new AssertionError(number + " in a column of " + type);
    }
    return switch (type) {
      case INT -> (Object) (int) number;
      case LONG -> (Object) (long) number;
      case BOOLEAN -> (Object) (number != 0);
      default -> (Object) number;
    };
  }
}
