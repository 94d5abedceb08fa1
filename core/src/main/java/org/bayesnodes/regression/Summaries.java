package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.PerGroup;
import org.bayesnodes.run.Pipeline;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stream of rows into a summary per group. Each group's rows wait in a bounded buffer; a
 * full buffer is summarised on a spare core, and merged in the order of the rows.
 */
final class Summaries implements AutoCloseable {
  /** A buffer may always grow to this many rows, so that merging stays a small part of the work. */
  private static final int LEAST_ROWS = 64;

  /** How many numbers all buffers together may hold before they stop growing past that. */
  private static final long BUDGET = 1 << 21;

  private static final class Buffer {
    final int group;
    final double[][] columns;
    int rows;

    Buffer(int group, int width, int capacity) {
      this.group = group;
      columns = Vectors.matrix(width, capacity);
    }

    int capacity() {
      return columns[0].length;
    }
  }

  private record Piece(int group, Summary summary) {}

  private final Model model;
  private final int width;
  private final int mostRows;
  private final PerGroup<Summary> merged = new PerGroup<>();
  private final PerGroup<Buffer> buffers = new PerGroup<>();
  private final Pipeline<List<Piece>> pipeline =
      new Pipeline<>(pieces -> pieces.forEach(piece -> add(piece.group(), piece.summary())));
  private List<Buffer> full = new ArrayList<>();
  private int fullRows;
  private long held;

  Summaries(Model model) {
    this.model = model;
    width = model.predictors().size() + (model.weight() == null ? 1 : 2);
    mostRows = model.terms() > 40 ? 2048 : 16_384;
  }

  void add(int group, @Nullable Summary summary) {
    merged.set(group, Summary.merge(merged.get(group), summary));
  }

  /** Adds the rows whose group is not -1. The columns are those of {@link Summary#of}. */
  void add(double[][] columns, int[] groups) {
    for (int from = 0, to; from < groups.length; from = to) {
      int group = groups[from];
      to = from + 1;
      if (group >= 0) {
        Buffer buffer = withRoom(group);
        to =
            Groups.runEnd(
                groups, from, Math.min(groups.length, from + buffer.capacity() - buffer.rows));
        for (int c = 0; c < width; c++) {
          System.arraycopy(columns[c], from, buffer.columns[c], buffer.rows, to - from);
        }
        buffer.rows += to - from;
      }
    }
  }

  private Buffer withRoom(int group) {
    Buffer buffer = buffers.get(group);
    if (buffer != null && buffer.rows < buffer.capacity()) {
      return buffer;
    }
    int capacity = buffer == null ? 16 : buffer.capacity();
    if (buffer != null && (capacity < LEAST_ROWS || (capacity < mostRows && held < BUDGET))) {
      held += (long) capacity * width;
      Arrays.setAll(buffer.columns, c -> Arrays.copyOf(buffer.columns[c], 2 * capacity));
      return buffer;
    }
    if (buffer != null) {
      full.add(buffer);
      fullRows += capacity;
      if (fullRows >= mostRows) {
        submit();
      }
    }
    Buffer fresh = new Buffer(group, width, capacity);
    buffers.set(group, fresh);
    return fresh;
  }

  private void submit() {
    List<Buffer> batch = full;
    full = new ArrayList<>();
    fullRows = 0;
    pipeline.submit(
        () -> batch.stream().map(buffer -> new Piece(buffer.group, summarise(buffer))).toList());
  }

  private Summary summarise(Buffer buffer) {
    return Summary.of(
        buffer.columns, buffer.rows, model.predictors().size(), model.degree().highest());
  }

  /** Call once after the last rows. */
  void finish() {
    submit();
    pipeline.finish();
  }

  /** The group's summary, or null if it has no rows. Several threads may ask. */
  @Nullable Summary of(int group) {
    Buffer buffer = buffers.get(group);
    return Summary.merge(merged.get(group), buffer == null ? null : summarise(buffer));
  }

  @Override
  public void close() {
    pipeline.close();
  }
}
