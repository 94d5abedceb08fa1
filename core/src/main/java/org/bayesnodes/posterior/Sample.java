package org.bayesnodes.posterior;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Gaps;
import org.bayesnodes.table.MissingValues;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** A bounded, seeded sample of each of the first groups' rows, for a picture. */
public final class Sample {
  private static final int GROUP_LIMIT = 48;
  private static final int ROW_LIMIT = 2000;

  /** Li's algorithm L: draws the gap to the next kept row, so the rows between cost nothing. */
  private static final class Reservoir {
    final List<double[]> rows = new ArrayList<>();
    final SplittableRandom random = new SplittableRandom(1);
    double share = 1;
    long gap;

    void keep(double[] row) {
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

  private final Reservoir[] reservoirs = new Reservoir[GROUP_LIMIT];
  private final int[] slots;

  /** Samples the numbers in these slots. */
  public Sample(int... slots) {
    this.slots = slots.clone();
    Arrays.setAll(reservoirs, unused -> new Reservoir());
  }

  /** A sample of the complete rows of observations, in the groups that a posterior has. */
  public static Sample of(
      @Nullable Table observations,
      int[] columns,
      List<Quantity> quantities,
      Groups groups,
      Monitor monitor) {
    if (observations == null) {
      return new Sample();
    }
    Scan scan = groups.scan(observations, Groups.Source.QUERY);
    Gaps gaps = new Gaps(scan, MissingValues.SKIP);
    int[] slots = new int[columns.length];
    Arrays.setAll(slots, i -> gaps.need(columns[i], quantities.get(i)));
    Sample sample = new Sample(slots);
    long[] unknown = {0};
    scan.read(
        "Reading observations",
        monitor,
        (block, first) -> {
          int[] members = groups.of(block, Groups.Source.QUERY);
          unknown[0] += Arrays.stream(members).filter(group -> group < 0).count();
          gaps.screen(block, first, members);
          sample.offer(block, members);
        });
    gaps.report("The picture leaves out", monitor);
    if (unknown[0] > 0) {
      monitor.warn(
          "The picture leaves out "
              + Words.count(unknown[0], "row")
              + " whose group is unknown to the posterior.");
    }
    return sample;
  }

  /** Offers the rows whose group is not -1. */
  public void offer(Block block, int[] groups) {
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      if (groups[from] >= 0 && groups[from] < GROUP_LIMIT) {
        Reservoir reservoir = reservoirs[groups[from]];
        long next = from + reservoir.gap;
        for (; next < to; next += 1 + reservoir.gap) {
          double[] row = new double[slots.length];
          for (int c = 0; c < row.length; c++) {
            row[c] = block.numbers(slots[c])[(int) next];
          }
          reservoir.keep(row);
        }
        reservoir.gap = next - to;
      }
    }
  }

  /** The group's sampled rows, with their numbers in the order of the slots. */
  public List<double[]> rows(int group) {
    return group < GROUP_LIMIT ? reservoirs[group].rows : List.of();
  }
}
