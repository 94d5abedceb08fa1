package org.bayesnodes.data.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.run.Relay;

/** One pass over a table: first choose the fields, then read them block by block. */
public final class Scan {
  /** Small enough to stay in the processor's cache, and for Cancel to act at once. */
  public static final int BLOCK_ROWS = 4096;

  private final Table table;
  private final List<Field> fields = new ArrayList<>();

  public Scan(Table table) {
    this.table = table;
  }

  /** Takes a block, and the position of its first row in the table. */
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

  /** Takes a block like a {@link Receiver}, does what needs no order, and gives the rest to do. */
  @FunctionalInterface
  public interface Preparer {
    Relay.Stage prepare(Block block, long first);
  }

  /** Reads and works on this thread. */
  public void read(String step, Monitor monitor, Receiver receiver) {
    read(step, BLOCK_ROWS, monitor, receiver);
  }

  /** The same in blocks of so many rows. */
  public void read(String step, int blockRows, Monitor monitor, Receiver receiver) {
    try (Pass pass = new Pass(step, blockRows, monitor)) {
      pass.all(receiver);
    } catch (Refusal refusal) {
      throw named(refusal);
    }
  }

  /**
   * Reads on this thread, and has a {@link Relay} do the work. No part of it may use the table or
   * the monitor.
   */
  public void readAhead(String step, Monitor monitor, Preparer work) {
    try (Pass pass = new Pass(step, monitor);
        Relay relay = new Relay()) {
      pass.all(
          (block, first) -> {
            if (first == 0) {
              work.prepare(block, first).run().run(); // A small table needs no thread.
            } else {
              relay.submit(() -> work.prepare(block, first));
            }
          });
      relay.finish();
    } catch (Refusal refusal) {
      throw named(refusal);
    }
  }

  /** Takes a block like a {@link Receiver}, and gives the work that computes its new columns. */
  @FunctionalInterface
  public interface Appender {
    Supplier<Block> prepare(Block block, long first);
  }

  /**
   * Gives the sink a block of new columns for each block of the table. The work is done on spare
   * cores, and the table is read as the sink asks for more.
   */
  public void append(String step, Monitor monitor, Sink sink, Appender work) {
    Queue<Block> ready = new ArrayDeque<>();
    try (Pass pass = new Pass(step, monitor);
        Pipeline<Block> pipeline = new Pipeline<>(ready::add)) {
      sink.writeAll(
          () -> {
            while (ready.isEmpty() && !pass.ended) {
              pass.next((block, first) -> pipeline.submit(work.prepare(block, first)));
            }
            if (ready.isEmpty()) {
              monitor.progress(step, 1);
              pipeline.finishOne();
            }
            return ready.poll();
          });
    } catch (Refusal refusal) {
      throw named(refusal);
    }
  }

  private InputException named(Refusal refusal) {
    return new InputException(
        "Column '%s', %s, holds %s"
            .formatted(columnName(refusal.slot), table.rowName(refusal.row), refusal.getMessage()));
  }

  /** The table, open for reading. */
  private final class Pass implements AutoCloseable {
    private final Table.Reader reader = table.open(List.copyOf(fields));
    private final String step;
    private final int blockRows;
    private final Monitor monitor;
    private long first;
    private boolean ended;

    Pass(String step, Monitor monitor) {
      this(step, BLOCK_ROWS, monitor);
    }

    Pass(String step, int blockRows, Monitor monitor) {
      this.blockRows = blockRows;
      this.step = step;
      this.monitor = monitor;
    }

    void all(Receiver receiver) {
      while (!ended) {
        next(receiver);
      }
    }

    void next(Receiver receiver) {
      monitor.progress(step, reader.fraction());
      Block block = Block.allocate(fields, blockRows);
      int rows = reader.fill(block);
      if (rows > 0) {
        receiver.accept(block.head(rows), first);
      }
      first += rows;
      ended = rows < blockRows;
    }

    @Override
    public void close() {
      reader.close();
    }
  }

  /** The name of the column behind a slot. */
  public String columnName(int slot) {
    return table.schema().column(fields.get(slot).column()).name();
  }

  /** A refusal of one cell, to throw while reading. The user gets its column, row and value. */
  public RuntimeException refusal(int slot, long row, String value, String causeAndRemedy) {
    return new Refusal(slot, row, value + ": " + causeAndRemedy);
  }

  /** Carries a refusal to the reading thread, which alone may ask the table for the row's name. */
  private static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int slot;
    final long row;

    Refusal(int slot, long row, String message) {
      super(message);
      this.slot = slot;
      this.row = row;
    }
  }
}
