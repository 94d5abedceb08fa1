package org.bayesnodes.contract;

import org.bayesnodes.math.algebra.Vectors;

/** Arrays that one thread lends to each fit in turn, so that a forecast allocates little. */
public final class Workspace {
  /** The longest run of rows, so that its terms stay in the first-level cache. */
  public static final int RUN = 512;

  private final int length;
  private double[][] arrays = new double[0][];

  /** Room for the runs among this many rows. */
  public Workspace(int rows) {
    length = Math.min(RUN, rows);
  }

  /** At least this many arrays, each with room for the longest run. They hold anything. */
  public double[][] arrays(int count) {
    if (arrays.length < count) {
      arrays = Vectors.matrix(count, length);
    }
    return arrays;
  }
}
