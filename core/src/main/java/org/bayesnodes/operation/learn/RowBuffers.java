package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stream of rows into a summary per group. Each group's rows wait in a bounded buffer; a
 * full buffer is summarised on a spare core, and merged in the order of the rows.
 */
final class RowBuffers<S> implements Accumulator<S> {
  /** A buffer may always grow to this many rows, so that merging stays a small part of the work. */
  private static final int LEAST_ROWS = 64;

  /** How many numbers all buffers together may hold before they stop growing past that. */
  private static final long BUDGET = 1 << 21;

  private static final class Buffer {
    final int group;
    final double[][] columns;
    int rows;
    @Nullable Moment newest;

    Buffer(int group, double[][] columns) {
      this.group = group;
      this.columns = columns;
    }

    int capacity() {
      return columns[0].length;
    }
  }

  private record Piece<S>(int group, S summary, @Nullable Moment newest) {}

  private final Storage<S> storage;
  private final Summariser.Batches<S> batches;
  private final BatchColumns layout;
  private final boolean fades;
  private final int width;

  private final int mostRows;
  private final MergedSummaries<S> merged;
  private final PerGroup<Buffer> buffers = new PerGroup<>();
  private final Pipeline<List<Piece<S>>> pipeline =
      new Pipeline<>(pieces -> pieces.forEach(this::take));

  private List<Buffer> full = new ArrayList<>();
  private int fullRows;
  private long held;

  /** The newest block's levels, which begin with those of every block before it. */
  private List<List<String>> levels = List.of();

  RowBuffers(Learner<S> learner, Summariser.Batches<S> batches, @Nullable HalfLife halfLife) {
    this.storage = learner;
    this.batches = batches;
    fades = halfLife != null;
    layout = new BatchColumns(learner.recipe().variables(), fades, false);
    width = layout.width();
    mostRows = batches.rowsAtOnce();
    merged = new MergedSummaries<>(learner, halfLife);
  }

  private void take(Piece<S> piece) {
    merged.add(piece.group(), piece.summary(), piece.newest());
  }

  @Override
  public void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    levels = rows.levels();
    double[][] columns = layout.of(rows, response, groups, times, first);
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
        for (int i = from; fades && i < to; i++) {
          buffer.newest = Moment.latest(buffer.newest, times[i]);
        }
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
    Buffer fresh = new Buffer(group, Vectors.matrix(width, capacity));
    buffers.set(group, fresh);
    return fresh;
  }

  private void submit() {
    List<Buffer> batch = full;
    full = new ArrayList<>();
    fullRows = 0;
    List<List<String>> known = levels;
    pipeline.submit(() -> batch.stream().map(buffer -> piece(buffer, known)).toList());
  }

  private Piece<S> piece(Buffer buffer, List<List<String>> known) {
    return new Piece<>(buffer.group, summarise(buffer, known), buffer.newest);
  }

  private S summarise(Buffer buffer, List<List<String>> known) {
    return batches.summarise(layout.batch(buffer.columns, buffer.rows, known));
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    merged.add(group, piece, last);
  }

  @Override
  public void finish(Monitor monitor) {
    submit();
    pipeline.finish();
  }

  @Override
  public S summary(int group, @Nullable Moment now, Monitor monitor) {
    Buffer buffer = buffers.get(group);
    return buffer == null
        ? Objects.requireNonNullElseGet(merged.of(group, now), storage::empty)
        : merged.followedBy(group, summarise(buffer, levels), buffer.newest, now);
  }

  @Override
  public void close() {
    pipeline.close();
  }
}
