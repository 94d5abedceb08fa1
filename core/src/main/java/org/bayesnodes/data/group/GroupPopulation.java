package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.contract.Population;

/**
 * The summaries of one run's groups. They are worked out when they are asked for, and kept only if
 * the model makes passes over them all.
 */
public final class GroupPopulation<S> implements Population<S> {
  /** The groups in a partial sum. It is fixed, so that the total does not depend on the threads. */
  private static final int SUMMED_AT_ONCE = 4096;

  private final int size;
  private final int groupsAtOnce;
  private final IntFunction<S> source;
  private final Monitor monitor;
  private final List<S> kept = new ArrayList<>();

  public GroupPopulation(int size, int groupsAtOnce, IntFunction<S> source, Monitor monitor) {
    this.size = size;
    this.groupsAtOnce = groupsAtOnce;
    this.source = source;
    this.monitor = monitor;
  }

  /** Several threads may ask. */
  public S summary(int group) {
    return kept.isEmpty() ? source.apply(group) : kept.get(group);
  }

  @Override
  public long size() {
    return size;
  }

  private void keep() {
    if (kept.isEmpty()) {
      Pipeline.slices(
          "Summing up",
          size,
          groupsAtOnce,
          monitor,
          (from, to) -> IntStream.range(from, to).mapToObj(source).toList(),
          kept::addAll);
    }
  }

  @Override
  public <T> Population<T> map(Function<S, T> value) {
    keep();
    return new GroupPopulation<>(
        size, groupsAtOnce, group -> value.apply(kept.get(group)), monitor);
  }

  @Override
  public double[] sum(int length, Population.Term<S> term) {
    keep();
    Pipeline.Slice<double[]> partial =
        (from, to) -> {
          double[] sums = new double[length];
          for (int group = from; group < to; group++) {
            term.add(kept.get(group), sums);
          }
          return sums;
        };
    if (size <= SUMMED_AT_ONCE) {
      return partial.compute(0, size); // Handing it to a thread would take longer.
    }
    double[] total = new double[length];
    Pipeline.slices(
        "Comparing the groups",
        size,
        SUMMED_AT_ONCE,
        monitor,
        partial,
        sums -> Arrays.setAll(total, i -> total[i] + sums[i]));
    return total;
  }

  @Override
  public void warn(String message) {
    monitor.warn(message);
  }
}
