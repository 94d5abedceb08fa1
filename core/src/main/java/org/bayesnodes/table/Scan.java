package org.bayesnodes.table;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;

/** One pass over a table: first choose the fields, then read them block by block. */
public final class Scan {
  /** Small enough to stay in the processor's cache, and for Cancel to act at once. */
  public static final int BLOCK_ROWS = 4096;

  private final Table table;
  private final List<Field> fields = new ArrayList<>();

  public Scan(Table table) {
    this.table = table;
  }

  /** Takes a block, which it may keep, and the position of its first row in the table. */
  @FunctionalInterface
  public interface Receiver {
    void accept(Block block, long first);
  }

  /** Chooses a field, and gives its slot in the blocks. */
  public int add(Field field) {
    fields.add(field);
    return fields.size() - 1;
  }

  /** Chooses a column as numbers. A position of -1, for no column, gives the slot -1. */
  public int number(int column) {
    return column < 0 ? -1 : add(Field.number(column));
  }

  public void read(String step, Monitor monitor, Receiver receiver) {
    try (Table.Reader reader = table.open(List.copyOf(fields))) {
      long first = 0;
      int rows;
      do {
        monitor.progress(step, reader.fraction());
        Block block = Block.allocate(fields, BLOCK_ROWS);
        rows = reader.fill(block);
        if (rows > 0) {
          receiver.accept(block.head(rows), first);
        }
        first += rows;
      } while (rows == BLOCK_ROWS);
    }
  }

  /** The name of the column behind a slot. */
  public String columnName(int slot) {
    return table.schema().column(fields.get(slot).column()).name();
  }

  /** A refusal of one cell, which names its column, row and value. */
  public InputException refusal(int slot, long row, String value, String causeAndRemedy) {
    return new InputException(
        "Column '%s', %s, holds %s: %s"
            .formatted(columnName(slot), table.rowName(row), value, causeAndRemedy));
  }
}
