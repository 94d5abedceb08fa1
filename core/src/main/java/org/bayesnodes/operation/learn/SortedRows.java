package org.bayesnodes.operation.learn;

import java.util.Objects;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.sorting.Deal;
import org.bayesnodes.data.sorting.Room;
import org.bayesnodes.data.sorting.RowSorter;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Summarises each group's rows for a model that draws samples from them. They are sorted first, so
 * that a group's summary depends neither on their order nor on the other groups.
 */
final class SortedRows<S> implements Accumulator<S> {
  /** How many numbers the summaries that are made in advance may hold together. */
  private static final long BUDGET = 1 << 19;

  private record Piece<S>(int group, S summary) {}

  private final Storage<S> storage;
  private final Summariser.Batches<S> batches;
  private final int predictors;

  private final RowSorter sorter;
  private final PerGroup<S> ready = new PerGroup<>();
  private @Nullable Deal deal;
  private long held;

  SortedRows(Learner<S> learner, Summariser.Batches<S> batches, Room room) {
    this.storage = learner;
    this.batches = batches;
    Variables variables = learner.recipe().variables();
    predictors = variables.predictors().size();
    sorter = new RowSorter(predictors + (variables.size() == null ? 1 : 2), room);
  }

  @Override
  public void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    sorter.add(rows.beside(response), rows.levels(), groups);
  }

  /** Large groups are summarised here, with their batches side by side, as far as memory allows. */
  @Override
  public void finish(Monitor monitor) {
    Deal dealt = sorter.deal(batches.rowsAtOnce(), monitor);
    deal = dealt;
    try (Pipeline<Piece<S>> pipeline = new Pipeline<>(this::take)) {
      for (int next = 0; next < dealt.groups() && held < BUDGET; next++) {
        int group = next;
        int count = dealt.count(group);
        for (int k = 0; count > 1 && k < count; k++) {
          int batch = k;
          monitor.progress("Summing up", (double) batch / count);
          pipeline.submit(() -> new Piece<>(group, summarise(dealt, group, batch)));
        }
      }
      pipeline.finish();
    }
  }

  private void take(Piece<S> piece) {
    S earlier = ready.get(piece.group());
    S summary = earlier == null ? piece.summary() : storage.merge(earlier, piece.summary());
    held += batches.numbersIn(summary) - (earlier == null ? 0 : batches.numbersIn(earlier));
    ready.set(piece.group(), summary);
  }

  private S summarise(Deal dealt, int group, int batch) {
    double[][] columns = dealt.read(group, batch);
    Rows rows = Rows.among(columns, dealt.levels().subList(0, predictors));
    return batches.summarise(
        new Batch(rows, columns[predictors], null, null, columns[predictors].length));
  }

  @Override
  public S summary(int group, @Nullable Moment now, Monitor monitor) {
    Deal dealt = Objects.requireNonNull(deal);
    return Objects.requireNonNullElseGet(
        ready.get(group),
        () ->
            IntStream.range(0, dealt.count(group))
                .mapToObj(batch -> summarise(dealt, group, batch))
                .reduce(storage::merge)
                .orElseGet(storage::empty));
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    throw new IllegalStateException("A run whose rows lie in parts cannot sort them");
  }

  @Override
  public void close() {
    sorter.close();
    if (deal != null) {
      deal.close();
    }
  }
}
