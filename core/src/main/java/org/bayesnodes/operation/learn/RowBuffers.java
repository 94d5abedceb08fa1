package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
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

  /**
   * How many numbers all buffers together may hold before they stop growing past that. The merged
   * summaries may hold as many before they are compacted.
   */
  private static final long BUDGET = 1 << 21;

  private static final class Buffer {
    final int group;
    final double[][] columns;
    int rows;

    Buffer(int group, double[][] columns) {
      this.group = group;
      this.columns = columns;
    }

    int capacity() {
      return columns[0].length;
    }
  }

  private record Piece<S>(int group, S summary) {}

  private final Storage<S> storage;
  private final Summariser.Batches<S> batches;
  private final int predictors;

  /** A buffer's columns are the predictors, the response and any sizes. */
  private final int width;

  private final int mostRows;
  private final PerGroup<S> merged = new PerGroup<>();
  private final PerGroup<Buffer> buffers = new PerGroup<>();
  private final Pipeline<List<Piece<S>>> pipeline =
      new Pipeline<>(pieces -> pieces.forEach(this::take));

  /** The columns of the largest buffers are used again, while they are still in the cache. */
  private final Queue<double[][]> spare = new ConcurrentLinkedQueue<>();

  private List<Buffer> full = new ArrayList<>();
  private int fullRows;
  private long held;

  /** The numbers in all merged summaries. */
  private long summarised;

  /** The newest block's levels, which begin with those of every block before it. */
  private List<List<String>> levels = List.of();

  RowBuffers(Learner<S> learner, Summariser.Batches<S> batches) {
    this.storage = learner;
    this.batches = batches;
    Variables variables = learner.recipe().variables();
    predictors = variables.predictors().size();
    width = predictors + (variables.size() == null ? 1 : 2);
    mostRows = batches.rowsAtOnce();
  }

  private void take(Piece<S> piece) {
    S earlier = merged.get(piece.group());
    S summary = after(piece.group(), piece.summary());
    summarised -= earlier == null ? 0 : batches.numbersIn(earlier);
    if (summarised + batches.numbersIn(summary) > BUDGET) {
      summary = batches.compact(summary);
    }
    summarised += batches.numbersIn(summary);
    merged.set(piece.group(), summary);
  }

  /** The group's rows so far, followed by these. */
  private S after(int group, S later) {
    S earlier = merged.get(group);
    return earlier == null ? later : storage.merge(earlier, later);
  }

  @Override
  public void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    levels = rows.levels();
    double[][] columns = rows.beside(response);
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
    double[][] columns = capacity == mostRows ? spare.poll() : null;
    Buffer fresh = new Buffer(group, columns != null ? columns : Vectors.matrix(width, capacity));
    buffers.set(group, fresh);
    return fresh;
  }

  private void submit() {
    List<Buffer> batch = full;
    full = new ArrayList<>();
    fullRows = 0;
    List<List<String>> known = levels;
    pipeline.submit(() -> batch.stream().map(buffer -> emptied(buffer, known)).toList());
  }

  private Piece<S> emptied(Buffer buffer, List<List<String>> known) {
    S summary = summarise(buffer, known);
    if (buffer.capacity() == mostRows) {
      spare.add(buffer.columns);
    }
    return new Piece<>(buffer.group, summary);
  }

  private S summarise(Buffer buffer, List<List<String>> known) {
    return batches.summarise(
        new Batch(
            Rows.among(buffer.columns, known),
            buffer.columns[predictors],
            null,
            null,
            buffer.rows));
  }

  @Override
  @SuppressWarnings("unchecked") // A piece is a summary of this model.
  public void absorb(int group, Object piece, @Nullable Moment last) {
    take(new Piece<>(group, (S) piece));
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
        ? Objects.requireNonNullElseGet(merged.get(group), storage::empty)
        : after(group, summarise(buffer, levels));
  }

  @Override
  public void close() {
    pipeline.close();
  }
}
