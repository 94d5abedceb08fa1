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

/** An output table as a CSV file. Spare cores turn its rows into text. */
public final class CsvSink implements Sink {
  /** The cells in one piece of work. Few enough that the pieces under way fit in a small heap. */
  private static final int CELLS = 1 << 14;

  private final WritableByteChannel file;
  private final Schema schema;
  private final int passedColumns;
  private final Pipeline<ByteBuffer> lines = new Pipeline<>(this::store);

  /**
   * Writes the header.
   *
   * @param passed the columns of the input rows to which those of {@code schema} are appended
   */
  public CsvSink(WritableByteChannel file, List<String> passed, Schema schema) {
    this.file = file;
    this.schema = schema;
    passedColumns = passed.size();
    CsvText header = new CsvText(1024);
    for (String name : Stream.concat(passed.stream(), schema.names().stream()).toList()) {
      header.text(name);
      header.endCell();
    }
    header.endLine();
    store(header.bytes());
  }

  @Override
  public void write(Block block) {
    int step = Math.max(1, CELLS / (passedColumns + schema.size()));
    for (int from = 0; from < block.size(); from += step) {
      Block copy = copy(block, from, Math.min(block.size(), from + step));
      lines.submit(() -> format(copy));
    }
  }

  /** Writes the rows that are still under way. */
  public void finish() {
    lines.finish();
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

  private ByteBuffer format(Block block) {
    int width = schema.size();
    CsvText text = new CsvText(20 * block.size() * (passedColumns + width));
    // Where the cell above lies in the text. Copying it is much quicker than finding digits again.
    int[] aboveFrom = new int[width];
    int[] aboveTo = new int[width];
    for (int row = 0; row < block.size(); row++) {
      if (passedColumns > 0) {
        pass((SourceRow) Objects.requireNonNull(block.values(width)[row]), text);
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

  private void pass(SourceRow source, CsvText text) {
    Rows rows = source.rows();
    for (int column = 0; column < passedColumns; column++) {
      Double respelled = source.respelled().get(column);
      if (respelled != null) {
        text.number(respelled);
      } else {
        text.cell(rows.text(), rows.from(source.row(), column), rows.to(source.row(), column));
      }
      text.endCell();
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
