package org.bayesnodes.data.sorting;

import java.util.List;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Each group's sorted rows, dealt like cards into as few batches as hold them. So every batch is
 * sorted, is a fair sample of its group, and is the same in whatever order the rows came. Each
 * round starts at another batch, lest a batch fall in with a pattern in the rows.
 */
public final class Deal implements AutoCloseable {
  /** The numbers that are dealt, or read, at once. */
  private static final int AT_ONCE = 1 << 17;

  private final Spool spool;
  private final List<List<String>> levels;
  private final int width;
  private final int batchRows;

  /** The number of rows in the groups before each one, and lastly in all. */
  private final long[] starts;

  Deal(long[] sizes, List<List<String>> levels, int batchRows, Room room) {
    this.levels = levels;
    this.batchRows = batchRows;
    width = levels.size();
    spool = new Spool(room);
    starts = new long[sizes.length + 1];
    for (int group = 0; group < sizes.length; group++) {
      starts[group + 1] = starts[group] + sizes[group];
    }
  }

  void fill(Merge rows, Monitor monitor) {
    long total = starts[groups()];
    long mostBatches = total / batchRows + 1;
    double[] hands = new double[(int) Math.min(total, AT_ONCE / width + 16 * mostBatches) * width];
    for (int group = 0; group < groups(); group++) {
      int count = count(group);
      int rounds = count == 0 ? 0 : (int) (size(group) / count);
      for (int first = 0, some; first < rounds; first += some) {
        monitor.progress("Sorting", (double) (starts[group] + (long) first * count) / total);
        some = Math.min(rounds - first, hands.length / width / count);
        deal(rows, hands, count, first, some);
        for (int batch = 0; batch < count; batch++) {
          spool.write(
              (start(group, batch) + first) * width, hands, batch * some * width, some * width);
        }
      }
      for (int batch = 0; batch < size(group) - (long) rounds * count; batch++) {
        rows.next(hands, 0);
        spool.write((start(group, batch) + rounds) * width, hands, 0, width);
      }
    }
  }

  /** Deals some rounds, so that each batch's rows lie together. */
  private void deal(Merge rows, double[] hands, int count, int firstRound, int rounds) {
    for (int round = 0; round < rounds; round++) {
      long chance = Hashes.next(Hashes.next(count, firstRound + round), 0) >>> Integer.SIZE;
      int batch = (int) ((chance * count) >>> Integer.SIZE);
      for (int k = 0; k < count; k++) {
        rows.next(hands, (batch * rounds + round) * width);
        batch = batch + 1 == count ? 0 : batch + 1;
      }
    }
  }

  /** No group from this number on has rows. */
  public int groups() {
    return starts.length - 1;
  }

  /** The group's number of rows. */
  public long size(int group) {
    return group < groups() ? starts[group + 1] - starts[group] : 0;
  }

  /** The group's number of batches. */
  public int count(int group) {
    return (int) ((size(group) + batchRows - 1) / batchRows);
  }

  /**
   * The number of rows before a batch. The first batches hold the rows of the last, short round.
   */
  private long start(int group, int batch) {
    int count = count(group);
    return starts[group] + size(group) / count * batch + Math.min(batch, size(group) % count);
  }

  /** For each column, the names in which a category's values are positions; else none. */
  public List<List<String>> levels() {
    return levels;
  }

  /** A batch's columns. Several threads may ask. */
  public double[][] read(int group, int batch) {
    long start = start(group, batch);
    int rows = (int) (start(group, batch + 1) - start);
    double[][] columns = Vectors.matrix(width, rows);
    double[] buffer = new double[Math.min(rows, AT_ONCE / 16 / width) * width];
    for (int from = 0, some; from < rows; from += some) {
      some = Math.min(rows - from, buffer.length / width);
      spool.read((start + from) * width, buffer, 0, some * width);
      for (int c = 0; c < width; c++) {
        for (int i = 0; i < some; i++) {
          columns[c][from + i] = buffer[i * width + c];
        }
      }
    }
    return columns;
  }

  @Override
  public void close() {
    spool.close();
  }
}
