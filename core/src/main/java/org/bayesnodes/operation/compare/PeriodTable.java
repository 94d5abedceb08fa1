package org.bayesnodes.operation.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.data.time.Periods;

/**
 * Some groups' sums in the same periods, as weighed by any half-life. Each array has a row for each
 * group and a column for each period.
 *
 * @param fadedSizes the sizes weighed twice, which a weighted total's variance is proportional to
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record PeriodTable(double[][] sizes, double[][] totals, double[][] fadedSizes) {
  /** Periods are joined until so much of a group's data lies in those that it shares. */
  private static final double WELL_SHARED = 0.8;

  /** A period of less weight cannot change a result. */
  private static final double LEAST_WEIGHT = 1e-12;

  /**
   * Lines up the groups' periods. Where groups take turns or have a row only now and then, so that
   * they run side by side and yet seldom meet, the periods are doubled until they do.
   */
  static PeriodTable of(List<Periods> groups, double halfLife) {
    List<List<Periods.Period>> lists = groups.stream().map(Periods::list).toList();
    long lumped = groups.stream().mapToLong(Periods::lumpedUntil).max().orElseThrow();
    long newest =
        lists.stream().flatMap(List::stream).mapToLong(Periods.Period::day).max().orElse(0);
    for (int doublings = 0; ; doublings++) {
      int shift = doublings;
      List<long[]> keys = new ArrayList<>();
      for (List<Periods.Period> list : lists) {
        keys.add(
            list.stream()
                .mapToLong(p -> Periods.start(p.day(), newest, lumped) >> shift)
                .toArray());
      }
      PeriodTable table = of(lists, keys, newest, halfLife);
      if (table.isWellShared() || shift == Long.SIZE - 1) {
        return table;
      }
    }
  }

  private static PeriodTable of(
      List<List<Periods.Period>> lists, List<long[]> keys, long newest, double halfLife) {
    long[] all = keys.stream().flatMapToLong(Arrays::stream).sorted().distinct().toArray();
    int groups = lists.size();
    PeriodTable table =
        new PeriodTable(
            new double[groups][all.length],
            new double[groups][all.length],
            new double[groups][all.length]);
    for (int g = 0; g < groups; g++) {
      for (int i = 0; i < lists.get(g).size(); i++) {
        Periods.Period period = lists.get(g).get(i);
        int p = Arrays.binarySearch(all, keys.get(g)[i]);
        double weight = Math.pow(2, ((double) period.day() - (double) newest) / halfLife);
        if (weight >= LEAST_WEIGHT) {
          table.sizes[g][p] += weight * period.size();
          table.totals[g][p] += weight * period.total();
          table.fadedSizes[g][p] += weight * weight * period.size();
        }
      }
    }
    return table;
  }

  int groups() {
    return sizes.length;
  }

  int periods() {
    return sizes[0].length;
  }

  /** The periods in which at least two groups have rows. */
  int[] shared() {
    return IntStream.range(0, periods())
        .filter(p -> Arrays.stream(sizes).filter(row -> row[p] > 0).limit(2).count() == 2)
        .toArray();
  }

  /** Whether half the groups share most of what they have while another is running, too. */
  private boolean isWellShared() {
    int[] starts = new int[groups()];
    int[] ends = new int[groups()];
    for (int g = 0; g < groups(); g++) {
      double[] row = sizes[g];
      int[] own = IntStream.range(0, periods()).filter(p -> row[p] > 0).toArray();
      starts[g] = own.length == 0 ? periods() : own[0];
      ends[g] = own.length == 0 ? -1 : own[own.length - 1];
    }
    Arrays.sort(starts);
    Arrays.sort(ends);
    int[] together = IntStream.rangeClosed(starts[1], ends[groups() - 2]).toArray();
    int[] shared = shared();
    return 2
            * IntStream.range(0, groups())
                .filter(g -> size(g, shared) >= WELL_SHARED * size(g, together))
                .count()
        >= groups();
  }

  /** The group's size in these periods. */
  double size(int group, int[] periods) {
    return Arrays.stream(periods).mapToDouble(p -> sizes[group][p]).sum();
  }

  /** The part of the table for these groups and periods. */
  PeriodTable part(int[] groups, int[] periods) {
    return new PeriodTable(
        part(sizes, groups, periods),
        part(totals, groups, periods),
        part(fadedSizes, groups, periods));
  }

  private static double[][] part(double[][] cells, int[] groups, int[] periods) {
    return Arrays.stream(groups)
        .mapToObj(g -> Arrays.stream(periods).mapToDouble(p -> cells[g][p]).toArray())
        .toArray(double[][]::new);
  }

  /** The table of failures, for one of successes. */
  PeriodTable mirrored() {
    double[][] failures = new double[groups()][periods()];
    for (int g = 0; g < groups(); g++) {
      for (int p = 0; p < periods(); p++) {
        failures[g][p] = Math.max(0, sizes[g][p] - totals[g][p]);
      }
    }
    return new PeriodTable(sizes, failures, fadedSizes);
  }

  /** The sets of groups that these periods link, directly or through other groups. */
  List<int[]> linked(int[] periods) {
    List<int[]> sets = new ArrayList<>();
    boolean[] placed = new boolean[groups()];
    boolean[] followed = new boolean[periods()];
    for (int first = 0; first < groups(); first++) {
      List<Integer> set = new ArrayList<>(placed[first] ? List.of() : List.of(first));
      placed[first] = true;
      for (int i = 0; i < set.size(); i++) {
        for (int p : periods) {
          if (!followed[p] && sizes[set.get(i)][p] > 0) {
            followed[p] = true;
            for (int g = 0; g < groups(); g++) {
              if (!placed[g] && sizes[g][p] > 0) {
                placed[g] = true;
                set.add(g);
              }
            }
          }
        }
      }
      if (!set.isEmpty()) {
        sets.add(set.stream().mapToInt(g -> g).sorted().toArray());
      }
    }
    return sets;
  }
}
