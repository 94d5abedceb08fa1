package org.bayesnodes.data.store;

import java.nio.DoubleBuffer;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows of one group. The newest lie in memory. The others lie in the file, in stretches
 * that each start with the place and the size of the one before, so that no list of them is kept.
 */
final class Chunk {
  /** An array's header and the reference to it take as much memory as this many numbers. */
  private static final int ARRAY_OVERHEAD = 3;

  private static final int LINK = 2;
  private static final double[][] NONE = {};

  private double[][] columns = NONE;
  private int inMemory;
  private int inFile;
  private long lastPlace;
  private int lastRows;

  int rows() {
    return inFile + inMemory;
  }

  /** How many rows its memory has room for. */
  int capacity() {
    return columns.length == 0 ? 0 : columns[0].length;
  }

  /** Its memory, counted in numbers. */
  long memory() {
    return (long) columns.length * (capacity() + ARRAY_OVERHEAD);
  }

  /** How many further rows it takes without growing. */
  int room() {
    return capacity() - inMemory;
  }

  /** Makes room for this many rows in memory, as far as it may hold {@code most} in all. */
  void grow(int width, int capacity, int most) {
    double[][] larger = Vectors.matrix(width, Math.min(capacity, most - inFile));
    for (int c = 0; c < columns.length; c++) {
      System.arraycopy(columns[c], 0, larger[c], 0, inMemory);
    }
    columns = larger;
  }

  void add(double[][] source, int from, int count) {
    for (int c = 0; c < columns.length; c++) {
      if (count == 1) {
        columns[c][inMemory] = source[c][from];
      } else {
        System.arraycopy(source[c], from, columns[c], inMemory, count);
      }
    }
    inMemory += count;
  }

  void moveTo(ScratchFile file) {
    long place = file.length();
    file.append(new double[] {(double) lastPlace, lastRows}, LINK);
    for (double[] column : columns) {
      file.append(column, inMemory);
    }
    lastPlace = place;
    lastRows = inMemory;
    inFile += inMemory;
    inMemory = 0;
    columns = NONE;
  }

  /** Its columns, which may be longer than its rows. They must not be changed. */
  double[][] read(int width, @Nullable ScratchFile file) {
    if (file == null || inFile == 0) {
      return columns;
    }
    double[][] all = Vectors.matrix(width, rows());
    for (int c = 0; c < columns.length; c++) {
      System.arraycopy(columns[c], 0, all[c], inFile, inMemory);
    }
    long place = lastPlace;
    for (int end = inFile, count = lastRows; end > 0; ) {
      DoubleBuffer stretch = file.read(place, LINK + width * count);
      place = (long) stretch.get();
      int earlier = (int) stretch.get();
      end -= count;
      for (double[] column : all) {
        stretch.get(column, end, count);
      }
      count = earlier;
    }
    return all;
  }
}
