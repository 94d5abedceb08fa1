package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Pass;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.store.RowStore;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps all of a run's rows, for a model that samples them and then makes passes over them. A group
 * is summarised only when it is asked for, so few summaries are held at once.
 */
final class StoredRows<S> implements Accumulator<S> {
  private final Storage<S> storage;
  private final Summariser.Sampling<S> sampling;
  private final BatchColumns columns;
  private final RowStore store;

  /** The pieces of other parts. They hold their rows' times, and so need no fading. */
  private final MergedSummaries<S> pieces;

  /** The newest block's levels, which begin with those of every block before it. */
  private List<List<String>> levels = List.of();

  StoredRows(Storage<S> storage, Summariser.Sampling<S> sampling, BatchColumns columns) {
    this.storage = storage;
    this.sampling = sampling;
    this.columns = columns;
    pieces = new MergedSummaries<>(storage, null);
    store = new RowStore(columns.width(), sampling.rowsAtOnce());
  }

  @Override
  public void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    levels = rows.levels();
    store.add(columns.of(rows, response, groups, times, first), groups);
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    pieces.add(group, piece, last);
  }

  @Override
  public int batches(int group) {
    return store.chunks(group);
  }

  @Override
  public S summary(int group, @Nullable Moment now, Monitor monitor) {
    S own = reduce(group, sampling::summarise, storage::merge, monitor);
    return own != null ? own : Objects.requireNonNullElseGet(pieces.of(group, now), storage::empty);
  }

  @Override
  public double[] sum(int group, Pass pass, Monitor monitor) {
    return Objects.requireNonNullElse(
        reduce(group, pass::sums, StoredRows::plus, monitor), new double[0]);
  }

  /** Adds to the first array. */
  static double[] plus(double[] total, double[] sums) {
    Vectors.addScaled(total, 1, sums, total.length);
    return total;
  }

  /** Works on the group's batches side by side, and combines them in order. Null without any. */
  private <T> @Nullable T reduce(
      int group, Function<Batch, T> work, BinaryOperator<T> combine, Monitor monitor) {
    if (batches(group) <= 1) {
      return batches(group) == 0 ? null : work.apply(batch(group, 0));
    }
    List<T> total = new ArrayList<>(1);
    Pipeline.slices(
        "Summing up",
        batches(group),
        1,
        monitor,
        (chunk, end) -> work.apply(batch(group, chunk)),
        next -> total.add(total.isEmpty() ? next : combine.apply(total.remove(0), next)));
    return total.get(0);
  }

  private Batch batch(int group, int chunk) {
    return columns.batch(store.read(group, chunk), store.rows(group, chunk), levels);
  }

  @Override
  public void close() {
    store.close();
  }
}
