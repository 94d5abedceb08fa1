package org.bayesnodes.spark.table;

import java.io.Reader;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one pass over a part into tables that follow each other, so that a task need not hold the
 * results of all its rows at once. Each must be opened once, in the same fields.
 */
public final class Instalments {
  private final Part part;

  private Table.@Nullable Reader reader;
  private long position;
  private boolean ended;

  public Instalments(Part part) {
    this.part = part;
  }

  /** There is always a first, even without rows. */
  public boolean hasNext() {
    return !ended;
  }

  /** The next table. It also ends, between two blocks, as soon as its reader {@code isFull}. */
  public Part next(long mostRows, BooleanSupplier isFull) {
    part.forget();
    long start = position;
    return new Part() {
      @Override
      public Schema schema() {
        return part.schema();
      }

      @Override
      public long origin(long index) {
        return part.origin(start + index);
      }

      @Override
      public String rowName(long index) {
        return part.rowName(start + index);
      }

      @Override
      public List<String> warnings() {
        return part.warnings();
      }

      @Override
      public Reader open(List<Field> fields) {
        Reader rows = opened(fields);
        return new BlockReader(
            block -> position - start >= mostRows || isFull.getAsBoolean() ? 0 : fill(rows, block),
            () -> {});
      }
    };
  }

  private Table.Reader opened(List<Field> fields) {
    if (reader == null) {
      Table.Reader opened = part.open(fields);
      TaskContext.get().addTaskCompletionListener((TaskCompletionListener) done -> opened.close());
      reader = opened;
    }
    return reader;
  }

  private int fill(Table.Reader rows, Block block) {
    int size = rows.fill(block);
    position += size;
    ended = size < block.size();
    return size;
  }
}
