package org.bayesnodes.cli.csv;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.jspecify.annotations.Nullable;

/** An output table as a UTF-8 CSV file. Spare cores turn its rows into text. */
public final class CsvSink implements Sink, AutoCloseable {
  /** The cells in one piece of work. Few enough that the pieces under way fit in a small heap. */
  private static final int CELLS = 1 << 14;

  private final OutputStream file;
  private final Schema schema;
  private final int passedColumns;
  private final @Nullable PassedRows passed;
  private final Pipeline<byte[]> lines = new Pipeline<>(this::store);

  /**
   * Writes the header.
   *
   * @param input the table to whose rows the columns of {@code schema} are appended, if any
   */
  public CsvSink(OutputStream file, @Nullable CsvTable input, Schema schema) {
    this.file = file;
    this.schema = schema;
    List<String> passedNames = input == null ? List.of() : input.schema().names();
    passedColumns = passedNames.size();
    List<String[]> names = schema.names().stream().map(name -> new String[] {name}).toList();
    store(format(List.of(passedNames), new Block(1, names)));
    passed = input == null ? null : new PassedRows(input);
  }

  @Override
  public void write(Block block) {
    int step = Math.max(1, CELLS / (passedColumns + schema.size()));
    for (int from = 0; from < block.size(); from += step) {
      Block copy = copy(block, from, Math.min(block.size(), from + step));
      List<List<String>> inputs = new ArrayList<>();
      for (int row = 0; passed != null && row < copy.size(); row++) {
        inputs.add(passed.cells(Objects.requireNonNull(copy.values(schema.size())[row])));
      }
      lines.submit(() -> format(inputs, copy));
    }
  }

  /** Writes the rows that are still under way. */
  public void finish() {
    lines.finish();
  }

  @Override
  public void close() {
    lines.close();
    if (passed != null) {
      passed.close();
    }
  }

  private static Block copy(Block block, int from, int to) {
    List<Object> slots = new ArrayList<>();
    for (int slot = 0; slot < block.width(); slot++) {
      slots.add(
          block.holdsNumbers(slot)
              ? Arrays.copyOfRange(block.numbers(slot), from, to)
              : Arrays.copyOfRange(block.values(slot), from, to));
    }
    return new Block(to - from, slots);
  }

  /** FastCSV's writer searches every number for quotes, and so takes a fifth longer over them. */
  private byte[] format(List<List<String>> inputs, Block block) {
    StringBuilder text = new StringBuilder(20 * block.size() * (passedColumns + schema.size()));
    String[] cells = new String[schema.size()];
    for (int row = 0; row < block.size(); row++) {
      for (int column = 0; column < passedColumns; column++) {
        text.append(spell(FormulaEscape.unescape(inputs.get(row).get(column)))).append(',');
      }
      for (int column = 0; column < cells.length; column++) {
        if (!block.holdsNumbers(column)) {
          cells[column] = spell(block.values(column)[row]);
        } else if (row == 0
            || Double.compare(block.numbers(column)[row], block.numbers(column)[row - 1]) != 0) {
          // Finding digits is slow, so a number that equals the one above keeps its text.
          double value = block.numbers(column)[row];
          boolean flag = schema.column(column).type() == ColumnType.BOOLEAN && !Double.isNaN(value);
          cells[column] = flag ? String.valueOf(value != 0) : spell(value);
        }
        text.append(cells[column]).append(',');
      }
      text.setCharAt(text.length() - 1, '\n');
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Also quotes at the other separators, where a spreadsheet may split and find a formula. */
  private static String spell(@Nullable Object value) {
    if (value instanceof Double number) {
      return spell(number.doubleValue());
    }
    String text = FormulaEscape.escape(Objects.toString(value, ""));
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == ',' || c == '"' || c == ';') {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }

  /** The fewest digits that read back as the same double; nothing for NaN. */
  static String spell(double value) {
    if (Math.abs(value) < 0x1p53 && Double.compare(value, (double) (long) value) == 0) {
      return Long.toString((long) value);
    }
    return Double.isNaN(value) ? "" : NumberOutput.toString(value, true);
  }

  private void store(byte[] bytes) {
    try {
      file.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
