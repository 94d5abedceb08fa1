package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Pass;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.store.RowStore;
import org.bayesnodes.data.table.LevelCodes;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Keeps all of a run's rows, for a model that samples them and then makes passes over them. A group
 * is summarised only when it is asked for, so few summaries are held at once.
 */
final class StoredRows<S> implements Accumulator<S> {
  /** The first of so many batches is sorted, and the others only screened. */
  private static final int SAMPLED_AT_ONCE = 8;

  private final Storage<S> storage;
  private final Summariser.Sampling<S> sampling;
  private final BatchColumns columns;
  private final RowStore store;

  /** The summaries of other parts. */
  private final MergedSummaries<S> pieces;

  /** The common codes of the rows that other parts have handed on. */
  private final List<LevelCodes> codes = new ArrayList<>();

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

  /** From now on the levels are plain lists, which can be sent. */
  @Override
  public void finish(Monitor monitor) {
    levels = levels.stream().map(List::copyOf).toList();
  }

  @Override
  public Object piece(int group, @Nullable Moment last, LongUnaryOperator positions) {
    return new CarriedRows(
        IntStream.range(0, batches(group))
            .mapToObj(k -> columns.relocated(store.read(group, k), store.rows(group, k), positions))
            .toList(),
        levels);
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    if (!(piece instanceof CarriedRows carried)) {
      pieces.add(group, piece, last);
      return;
    }
    while (codes.size() < carried.levels().size()) {
      codes.add(new LevelCodes(true));
    }
    for (double[][] chunk : carried.chunks()) {
      double[][] recoded = chunk.clone();
      for (int j = 0; j < codes.size(); j++) {
        recoded[j] = recoded(chunk[j], carried.levels().get(j), codes.get(j));
      }
      int[] members = new int[chunk[0].length];
      Arrays.fill(members, group);
      store.add(recoded, members);
    }
    levels = codes.stream().map(LevelCodes::levels).toList();
  }

  /** Each part has numbered a category's levels in its own way. */
  private static double[] recoded(double[] values, List<String> names, LevelCodes common) {
    if (names.isEmpty()) {
      return values;
    }
    double[] recoded = values.clone();
    for (int i = 0; i < values.length; i++) {
      if (!Double.isNaN(values[i])) {
        recoded[i] = common.encode(names.get((int) values[i]));
        if (Double.isNaN(recoded[i])) {
          throw new InputException("A predictor cannot be used: " + common.objection());
        }
      }
    }
    return recoded;
  }

  @Override
  public int batches(int group) {
    return store.chunks(group);
  }

  @Override
  public S summary(int group, @Nullable Moment now, Monitor monitor) {
    S own = reduce(group, SAMPLED_AT_ONCE, sampling::summarise, storage::merge, monitor);
    return own != null ? own : Objects.requireNonNullElseGet(pieces.of(group, now), storage::empty);
  }

  @Override
  public double[] sum(int group, Pass pass, Monitor monitor) {
    return Objects.requireNonNullElse(
        reduce(group, 1, batch -> pass.sums(batch.next()), SampledRun::plus, monitor),
        new double[0]);
  }

  /**
   * Works on runs of the group's batches side by side, and combines them in order. Null without
   * any.
   */
  private <T> @Nullable T reduce(
      int group,
      int run,
      Function<Iterator<Batch>, T> work,
      BinaryOperator<T> combine,
      Monitor monitor) {
    Pipeline.Slice<T> slice =
        (from, to) ->
            work.apply(IntStream.range(from, to).mapToObj(k -> batch(group, k)).iterator());
    if (batches(group) <= run) {
      return batches(group) == 0 ? null : slice.compute(0, batches(group));
    }
    List<T> total = new ArrayList<>(1);
    Pipeline.slices(
        "Summing up",
        batches(group),
        run,
        monitor,
        slice,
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
