package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.jspecify.annotations.Nullable;

/** A bounded, seeded sample of each of the first groups' rows, for a picture. */
public final class Sample {
  private static final int GROUP_LIMIT = 48;
  private static final int ROW_LIMIT = 2000;

  /** Li's algorithm L: draws the gap to the next kept row, so the rows between cost nothing. */
  private static final class Reservoir {
    final List<Observation> rows = new ArrayList<>();
    final SplittableRandom random = new SplittableRandom(1);
    double share = 1;
    long gap;

    void keep(Observation row) {
      if (rows.size() < ROW_LIMIT) {
        rows.add(row);
      } else {
        rows.set(random.nextInt(ROW_LIMIT), row);
      }
      gap = 0;
      if (rows.size() == ROW_LIMIT) {
        share *= Math.pow(1 - random.nextDouble(), 1.0 / ROW_LIMIT);
        gap = (long) (Math.log(1 - random.nextDouble()) / Math.log1p(-share));
      }
    }
  }

  /** The sample of no rows. None may be offered to it. */
  public static final Sample NONE = new Sample();

  private final PerGroup<Reservoir> reservoirs = new PerGroup<>();

  /** Tells the rows that a picture has room for. */
  @FunctionalInterface
  public interface View {
    boolean shows(int group, Rows rows, int row);
  }

  /**
   * A sample of the rows in view, in the groups that a posterior has.
   *
   * @param takesGaps tells the groups whose rows may lack predictors
   */
  public static Sample read(
      Table observations,
      Groups groups,
      Function<MissingValueScreen, ModelSlots> columns,
      IntPredicate takesGaps,
      View view,
      Monitor monitor) {
    Scan scan = groups.scan(observations, Groups.Source.QUERY);
    MissingValueScreen missing = new MissingValueScreen(scan, MissingValues.KEEP, takesGaps);
    ModelSlots slots = columns.apply(missing);
    Sample sample = new Sample();
    long[] unknown = {0};
    scan.read(
        "Reading observations",
        monitor,
        (block, first) -> {
          int[] members = groups.of(block, Groups.Source.QUERY);
          unknown[0] += Arrays.stream(members).filter(group -> group < 0).count();
          missing.screen(block, first, members);
          Rows rows = slots.rows(block);
          Arrays.setAll(
              members, i -> members[i] >= 0 && view.shows(members[i], rows, i) ? members[i] : -1);
          sample.offer(rows, block.numbers(slots.response()), members);
        });
    missing.report("The picture leaves out", monitor);
    if (unknown[0] > 0) {
      monitor.warn(
          "The picture leaves out "
              + Words.count(unknown[0], "row")
              + " whose group is unknown to the posterior.");
    }
    return sample;
  }

  /** Offers the rows whose group is not -1. */
  public void offer(Rows rows, double[] response, int[] groups) {
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      if (groups[from] >= 0 && groups[from] < GROUP_LIMIT) {
        Reservoir reservoir = reservoirs.getOrCreate(groups[from], Reservoir::new);
        long next = from + reservoir.gap;
        for (; next < to; next += 1 + reservoir.gap) {
          reservoir.keep(observation(rows, response, (int) next));
        }
        reservoir.gap = next - to;
      }
    }
  }

  private static Observation observation(Rows rows, double[] response, int row) {
    double[] x = new double[rows.predictors().length];
    @Nullable String[] levels = new String[x.length];
    for (int j = 0; j < x.length; j++) {
      x[j] = rows.predictors()[j][row];
      List<String> names = rows.levels().get(j);
      levels[j] = names.isEmpty() || Double.isNaN(x[j]) ? null : names.get((int) x[j]);
    }
    return new Observation(x, levels, response[row], rows.size(row));
  }

  /** The group's sampled rows. */
  public List<Observation> rows(int group) {
    Reservoir reservoir = reservoirs.get(group);
    return reservoir == null ? List.of() : reservoir.rows;
  }
}
