package org.bayesnodes.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.jspecify.annotations.Nullable;

/** An output table in the printed summary: its size, and its first rows in a few columns. */
final class Preview implements Sink {
  private static final int ROWS = 10;
  private static final int CELL_LENGTH = 70;
  private static final MathContext DIGITS = new MathContext(5);

  private final Path file;
  private final Schema schema;
  private final int[] columns;
  private final List<List<String>> table = new ArrayList<>();
  private long rows;

  /** Shows those of the named columns that the table has. */
  Preview(Path file, Schema schema, List<String> shown) {
    this.file = file;
    this.schema = schema;
    columns = shown.stream().mapToInt(schema::indexOf).filter(i -> i >= 0).distinct().toArray();
    table.add(Arrays.stream(columns).mapToObj(i -> text(schema.column(i).name())).toList());
  }

  @Override
  public void write(Block block) {
    for (int i = 0; i < block.size() && table.size() <= ROWS; i++) {
      List<String> cells = new ArrayList<>();
      for (int column : columns) {
        cells.add(cell(block, column, i));
      }
      table.add(cells);
    }
    rows += block.size();
  }

  private String cell(Block block, int column, int row) {
    if (!block.holdsNumbers(column)) {
      return text(block.values(column)[row]);
    }
    double value = block.numbers(column)[row];
    return schema.column(column).type() == ColumnType.BOOLEAN && !Double.isNaN(value)
        ? String.valueOf(value != 0)
        : number(value);
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(file + ": " + Words.count(rows, "row")));
    if (columns.length == 0 || rows == 0) {
      return lines;
    }
    for (List<String> cells : table) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < cells.size(); i++) {
        line.append(" ".repeat(2 + width(i) - cells.get(i).length())).append(cells.get(i));
      }
      lines.add(line.toString().stripTrailing());
    }
    if (rows > ROWS) {
      lines.add("  ...");
    }
    return lines;
  }

  private int width(int column) {
    return table.stream().mapToInt(cells -> cells.get(column).length()).max().orElseThrow();
  }

  private static String text(@Nullable Object value) {
    String text = value instanceof Double number ? number(number) : Objects.toString(value, "");
    return text.length() > CELL_LENGTH ? text.substring(0, CELL_LENGTH) + "..." : text;
  }

  /** Five digits, or all that stand before the point. */
  private static String number(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    boolean large = Math.abs(value) >= 1e5 && Math.abs(value) < 1e15;
    return Words.number(
        large ? Math.rint(value) : new BigDecimal(value).round(DIGITS).doubleValue());
  }
}
