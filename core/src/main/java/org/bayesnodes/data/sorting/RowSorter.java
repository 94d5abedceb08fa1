package org.bayesnodes.data.sorting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Takes rows of numbers with their groups, and has them {@linkplain Deal dealt} in sorted order.
 * While they arrive, runs of them are sorted on spare cores. At the end the runs are merged.
 */
public final class RowSorter implements AutoCloseable {
  /** The numbers in a run, which is then sorted within the processor's cache. */
  private static final int RUN = 3 << 16;

  private final Room room;
  private final Spool spool;
  private final List<Merge.Run> runs = new ArrayList<>();
  private final Pipeline<double[]> pipeline = new Pipeline<>(this::store);

  /** The rows of the next run. The first column holds their groups. */
  private double[][] waiting;

  private final Levels[] levels;
  private List<List<String>> names = List.of();
  private long[] sizes = new long[1];
  private int rows;
  private long stored;

  /** Each row has {@code width} numbers. */
  public RowSorter(int width, Room room) {
    this.room = room;
    spool = new Spool(room);
    waiting = Vectors.matrix(1 + width, 0);
    levels = new Levels[1 + width];
    Arrays.fill(levels, Levels.NONE);
  }

  /**
   * Adds a row for each of the groups, unless that is −1.
   *
   * @param known for each column, the names that its codes stand for so far; else none
   */
  public void add(double[][] columns, List<List<String>> known, int[] groups) {
    names = known;
    if (rows + groups.length > waiting[0].length) {
      int most = Math.max(RUN / waiting.length, rows + groups.length);
      int capacity = Math.min(most, 8 * (rows + groups.length));
      Arrays.setAll(waiting, c -> Arrays.copyOf(waiting[c], capacity));
    }
    for (int from = 0, to; from < groups.length; from = to + 1) {
      for (to = from; to < groups.length && groups[to] >= 0; to++) {
        waiting[0][rows + to - from] = count(groups[to]);
      }
      for (int c = 0; c < columns.length; c++) {
        System.arraycopy(columns[c], from, waiting[1 + c], rows, to - from);
      }
      rows += to - from;
    }
    if (rows + groups.length > RUN / waiting.length) {
      submit(waiting[0].length);
    }
  }

  private int count(int group) {
    if (group >= sizes.length) {
      sizes = Arrays.copyOf(sizes, 2 * group);
    }
    sizes[group]++;
    return group;
  }

  private void submit(int nextCapacity) {
    double[][] columns = waiting;
    int count = rows;
    waiting = Vectors.matrix(columns.length, nextCapacity);
    rows = 0;
    for (int c = 0; c < names.size(); c++) {
      levels[1 + c] = levels[1 + c].updated(names.get(c));
    }
    Levels[] known = levels.clone();
    if (count > 0) {
      pipeline.submit(() -> sorted(columns, count, known));
    }
  }

  /** The rows in order, one after another. They keep their codes, since ranks may yet change. */
  private static double[] sorted(double[][] columns, int count, Levels[] levels) {
    int width = columns.length;
    double[][] keys = new double[width][];
    Arrays.setAll(keys, c -> levels[c].keys(columns[c], count));
    int[] order = RowOrder.of(keys, count);
    double[] run = new double[count * width];
    for (int c = 0; c < width; c++) {
      for (int i = 0; i < count; i++) {
        run[i * width + c] = columns[c][order[i]] + 0.0; // −0 ties with 0, so it becomes 0.
      }
    }
    return run;
  }

  private void store(double[] run) {
    runs.add(new Merge.Run(stored, run.length / levels.length));
    spool.write(stored, run, 0, run.length);
    stored += run.length;
  }

  /** Call it once, after the last rows. A batch gets at most {@code batchRows} of them. */
  public Deal deal(int batchRows, Monitor monitor) {
    submit(0);
    pipeline.finish();
    List<List<String>> sorted =
        IntStream.range(1, levels.length).mapToObj(c -> levels[c].sorted()).toList();
    Deal deal = new Deal(sizes, sorted, batchRows, room);
    try (spool) {
      if (!runs.isEmpty()) {
        int[][] ranks = Arrays.stream(levels).map(Levels::ranks).toArray(int[][]::new);
        deal.fill(new Merge(spool, runs, sizes.length, ranks), monitor);
      }
      return deal;
    } catch (RuntimeException | Error e) {
      deal.close();
      throw e;
    }
  }

  @Override
  public void close() {
    pipeline.close();
    spool.close();
  }
}
