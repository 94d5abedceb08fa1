package org.bayesnodes.engine.terms;

/**
 * Two or more ascending values, which cut their range in cells. Finding a value's cell is the first
 * step at every row, so a table of even slots narrows the search, mostly to a single cell.
 */
public final class Edges {
  private static final int SLOTS_A_CELL = 8;

  private final double[] edges;
  private final double slotsAUnit;

  /** For each slot, the number of inner edges in those before it. */
  private final short[] before;

  /** Takes over the array. */
  public Edges(double[] edges) {
    this.edges = edges;
    before = new short[SLOTS_A_CELL * edges.length + 1];
    slotsAUnit = (before.length - 1) / (edges[edges.length - 1] - edges[0]);
    for (int k = 1; k < edges.length - 1; k++) {
      before[slot(edges[k]) + 1]++;
    }
    for (int slot = 1; slot < before.length; slot++) {
      before[slot] += before[slot - 1];
    }
  }

  private int slot(double value) {
    return Math.max(0, Math.min(before.length - 2, (int) ((value - edges[0]) * slotsAUnit)));
  }

  /** The cell from edge k to k + 1 that holds this value, or the nearest one. */
  public int cell(double value) {
    int slot = slot(value);
    return search(edges, before[slot], before[slot + 1], value);
  }

  /** The same among edges that are searched too seldom for a table. */
  public static int cell(double[] edges, double value) {
    return search(edges, 0, edges.length - 2, value);
  }

  private static int search(double[] edges, int first, int last, double value) {
    int low = first;
    for (int left = last - first + 1; left > 1; ) {
      int half = left >>> 1;
      low = edges[low + half] <= value ? low + half : low;
      left -= half;
    }
    return low;
  }
}
