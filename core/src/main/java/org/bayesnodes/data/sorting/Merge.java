package org.bayesnodes.data.sorting;

import java.util.Arrays;
import java.util.List;

/**
 * Reads sorted runs of rows as one. The runs play a tournament, whose tree keeps the loser of each
 * match, so that the next row costs one match a level.
 *
 * <p>Who wins is as good as random, and a wrongly guessed branch costs more than the match. So a
 * row plays with a key of its group and the leading bits of its first number, by arithmetic alone.
 * Only equal keys need the rows themselves.
 */
final class Merge {
  /** The numbers that the buffers of all runs hold together. */
  private static final int BUFFERED = 1 << 16;

  /** The key of a run that has ended, which is above all others. */
  private static final long ENDED = Long.MAX_VALUE;

  /** Sorted rows, one after another, in a spool. Each starts with its group. */
  record Run(long start, int rows) {}

  private final class Cursor {
    final double[] buffer;
    final long[] keys;
    long position;
    int unread;
    int row;
    int rows;

    Cursor(Run run, int rowsAtOnce) {
      keys = new long[Math.min(run.rows(), rowsAtOnce)];
      buffer = new double[keys.length * width];
      position = run.start();
      unread = run.rows();
      refill();
    }

    void refill() {
      row = 0;
      rows = Math.min(unread, keys.length);
      spool.read(position, buffer, 0, rows * width);
      position += (long) rows * width;
      unread -= rows;
      for (int c = 0; c < width; c++) {
        for (int i = c; ranks[c].length > 0 && i < rows * width; i += width) {
          buffer[i] = ranks[c][(int) buffer[i]];
        }
      }
      keys[0] = ENDED;
      for (int i = 0; i < rows; i++) {
        keys[i] = key((long) buffer[i * width], buffer[i * width + 1]);
      }
    }

    boolean isBefore(Cursor other) {
      int own = row * width;
      int others = other.row * width;
      int c = 1;
      while (c < width - 1 && buffer[own + c] == other.buffer[others + c]) {
        c++;
      }
      return buffer[own + c] < other.buffer[others + c];
    }
  }

  private final Spool spool;
  private final int width;
  private final int groupBits;
  private final int[][] ranks;
  private final Cursor[] cursors;

  /** The run that lost at each node of the tree, from 1. Place 0 has the winner of all. */
  private final int[] losers;

  private final long[] losingKeys;

  /** {@code ranks} gives each column's {@link Levels#ranks}, which stand in for its codes. */
  Merge(Spool spool, List<Run> runs, int groups, int[][] ranks) {
    this.spool = spool;
    this.ranks = ranks;
    width = ranks.length;
    groupBits = Integer.SIZE - Integer.numberOfLeadingZeros(groups);
    cursors = new Cursor[runs.size()];
    int rowsAtOnce = Math.max(64, BUFFERED / width / cursors.length);
    Arrays.setAll(cursors, r -> new Cursor(runs.get(r), rowsAtOnce));
    losers = new int[cursors.length];
    losingKeys = new long[cursors.length];
    losers[0] = play(1);
  }

  /** It is not negative, so the difference of two cannot overflow. */
  private long key(long group, double first) {
    long bits = Double.doubleToRawLongBits(first + 0.0);
    long rising = bits ^ (bits >> (Long.SIZE - 1) | Long.MIN_VALUE);
    return group << (Long.SIZE - 1 - groupBits) | rising >>> (1 + groupBits);
  }

  /** Plays the first matches below a node, and gives their winner. */
  private int play(int node) {
    if (node >= cursors.length) {
      return node - cursors.length;
    }
    losers[node] = play(2 * node);
    losingKeys[node] = cursors[losers[node]].keys[0];
    int other = play(2 * node + 1);
    return climb(node, node, other, cursors[other].keys[0]);
  }

  /** Lets a run play from one node up to another, and gives the run that comes out on top. */
  private int climb(int from, int to, int challenger, long challengersKey) {
    int winner = challenger;
    long key = challengersKey;
    for (int node = from; node >= to; node >>= 1) {
      int other = losers[node];
      long othersKey = losingKeys[node];
      // All bits are set if the other run wins, and then the two change places.
      long swap = (othersKey - key) >> (Long.SIZE - 1);
      if (othersKey == key && cursors[other].isBefore(cursors[winner])) {
        swap = -1;
      }
      int runs = (other ^ winner) & (int) swap;
      long keys = (othersKey ^ key) & swap;
      losers[node] = other ^ runs;
      losingKeys[node] = othersKey ^ keys;
      winner ^= runs;
      key ^= keys;
    }
    return winner;
  }

  /** Writes the next row, without its group. */
  void next(double[] into, int offset) {
    int run = losers[0];
    Cursor cursor = cursors[run];
    for (int c = 1; c < width; c++) {
      into[offset + c - 1] = cursor.buffer[cursor.row * width + c];
    }
    if (++cursor.row == cursor.rows) {
      cursor.refill();
    }
    losers[0] = climb((cursors.length + run) / 2, 1, run, cursor.keys[cursor.row]);
  }
}
