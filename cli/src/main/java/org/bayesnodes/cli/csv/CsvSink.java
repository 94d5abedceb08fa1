package org.bayesnodes.cli.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.jspecify.annotations.Nullable;

/** An output table as a CSV file. Spare cores turn its rows into text. */
public final class CsvSink implements Sink, AutoCloseable {
  /** The cells in one piece of work. Few enough that the pieces under way fit in a small heap. */
  private static final int CELLS = 1 << 14;

  private final WritableByteChannel file;
  private final Schema schema;
  private final int passedColumns;
  private final @Nullable PassedRows passed;
  private final Pipeline<ByteBuffer> lines = new Pipeline<>(this::store);

  /**
   * Writes the header.
   *
   * @param input the table to whose rows the columns of {@code schema} are appended, if any
   */
  public CsvSink(WritableByteChannel file, @Nullable CsvTable input, Schema schema) {
    this.file = file;
    this.schema = schema;
    List<String> passedNames = input == null ? List.of() : input.schema().names();
    passedColumns = passedNames.size();
    CsvText header = new CsvText(1024);
    for (String name : Stream.concat(passedNames.stream(), schema.names().stream()).toList()) {
      header.text(name);
      header.endCell();
    }
    header.endLine();
    store(header.bytes());
    passed = input == null ? null : new PassedRows(input);
  }

  @Override
  public void write(Block block) {
    int step = Math.max(1, CELLS / (passedColumns + schema.size()));
    for (int from = 0; from < block.size(); from += step) {
      Block copy = copy(block, from, Math.min(block.size(), from + step));
      List<PassedRows.Cells> inputs = new ArrayList<>();
      for (int row = 0; passed != null && row < copy.size(); row++) {
        inputs.add(passed.of((SourceRow) Objects.requireNonNull(copy.values(schema.size())[row])));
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

  private ByteBuffer format(List<PassedRows.Cells> inputs, Block block) {
    int width = schema.size();
    CsvText text = new CsvText(20 * block.size() * (passedColumns + width));
    // Where the cell above lies in the text. Copying it is much quicker than finding digits again.
    int[] aboveFrom = new int[width];
    int[] aboveTo = new int[width];
    for (int row = 0; row < block.size(); row++) {
      if (!inputs.isEmpty()) {
        inputs.get(row).writeTo(text);
      }
      for (int column = 0; column < width; column++) {
        int from = text.length();
        if (!block.holdsNumbers(column)) {
          text.value(block.values(column)[row]);
        } else if (row > 0
            && Double.compare(block.numbers(column)[row], block.numbers(column)[row - 1]) == 0) {
          text.repeat(aboveFrom[column], aboveTo[column]);
        } else {
          number(block.numbers(column)[row], schema.column(column).type(), text);
        }
        aboveFrom[column] = from;
        aboveTo[column] = text.length();
        text.endCell();
      }
      text.endLine();
    }
    return text.bytes();
  }

  private static void number(double value, ColumnType type, CsvText text) {
    if (type == ColumnType.BOOLEAN && !Double.isNaN(value)) {
      text.value(value != 0);
    } else {
      text.number(value);
    }
  }

  private void store(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
