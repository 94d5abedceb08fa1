package org.bayesnodes.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.jspecify.annotations.Nullable;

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

  /** Takes a block like a {@link Receiver}, does what needs no order, and gives the rest to do. */
  @FunctionalInterface
  public interface Preparer {
    Stage prepare(Block block, long first);
  }

  /** Work on a block that is done for one block after another. */
  @FunctionalInterface
  public interface Stage {
    /** May give a second stage, which then runs beside the first stage of the next blocks. */
    @Nullable Runnable run();
  }

  public void read(String step, Monitor monitor, Receiver receiver) {
    read(step, monitor, receiver, () -> {});
  }

  /**
   * Reads on this thread, and works on others. Whichever has the time prepares a block. No part of
   * the work may use the table or the monitor.
   */
  public void readAhead(String step, Monitor monitor, Preparer work) {
    try (Pipeline<Runnable> second = Pipeline.serial(done -> {});
        Pipeline<Optional<Runnable>> worker =
            Pipeline.serial(rest -> rest.ifPresent(stage -> second.submit(() -> ran(stage))))) {
      read(
          step,
          monitor,
          (block, first) -> {
            if (first == 0) {
              // A small table needs no thread.
              Optional.ofNullable(work.prepare(block, first).run()).ifPresent(Runnable::run);
            } else {
              Stage prepared = worker.isBehind() ? work.prepare(block, first) : null;
              worker.submit(
                  () ->
                      Optional.ofNullable(
                          (prepared != null ? prepared : work.prepare(block, first)).run()));
            }
          },
          () -> {
            worker.finish();
            second.finish();
          });
    }
  }

  private static Runnable ran(Runnable stage) {
    stage.run();
    return stage;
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

  private void read(String step, Monitor monitor, Receiver receiver, Runnable finish) {
    try (Pass pass = new Pass(step, monitor)) {
      while (!pass.ended) {
        pass.next(receiver);
      }
      finish.run();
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
    private final Monitor monitor;
    private long first;
    private boolean ended;

    Pass(String step, Monitor monitor) {
      this.step = step;
      this.monitor = monitor;
    }

    void next(Receiver receiver) {
      monitor.progress(step, reader.fraction());
      Block block = Block.allocate(fields, BLOCK_ROWS);
      int rows = reader.fill(block);
      if (rows > 0) {
        receiver.accept(block.head(rows), first);
      }
      first += rows;
      ended = rows < BLOCK_ROWS;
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
