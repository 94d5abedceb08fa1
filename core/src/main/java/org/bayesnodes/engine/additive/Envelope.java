package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The storage and the algebra of a symmetric matrix whose column j is zero above a row first(j).
 * Local basis functions meet only their neighbours, and those of the border meet all.
 *
 * <p>Factoring fills nothing in outside that envelope, and the inverse is needed only inside it.
 * Both work on a small dense front, in which a column keeps one slot from its first row to its
 * diagonal. Row i of the upper triangle is stored slot by slot. EJML has no such partial inverse,
 * and a fit takes a hundred of them: its dense Cholesky factor and inverse took 4 times as long for
 * two predictors, 17 times for one, and 1,000 times for a series of 400 rows. The front is scratch
 * space, so an instance serves one thread.
 */
final class Envelope {
  private final int size;
  private final int local;
  private final int[] slots;

  /** Where each row starts, and where the last one ends. */
  private final int[] starts;

  /** The column of each stored entry, or {@code size} where its slot is free. */
  private final int[] columns;

  private final double cost;
  private final double[][] front;
  private final double[] row;

  /** {@code first} has the first rows of the local columns. The border's columns follow them. */
  Envelope(int size, int[] first) {
    this.size = size;
    local = first.length;
    slots = new int[size];
    int[] owners = new int[size];
    int[][] rows = new int[size][];
    BitSet taken = new BitSet();
    for (int i = size - 1; i >= 0; i--) {
      slots[i] = taken.nextClearBit(0);
      taken.set(slots[i]);
      owners[slots[i]] = i;
      rows[i] = Arrays.copyOf(owners, taken.length());
      for (int slot = size - local; slot < rows[i].length; slot++) {
        if (owners[slot] < local && first[owners[slot]] >= i) {
          taken.clear(slot);
          owners[slot] = size;
        }
      }
    }
    starts = new int[size + 1];
    int width = 0;
    double squares = 0;
    for (int i = 0; i < size; i++) {
      starts[i + 1] = starts[i] + rows[i].length;
      width = Math.max(width, rows[i].length);
      squares += (double) rows[i].length * rows[i].length;
    }
    cost = squares;
    columns = new int[starts[size]];
    for (int i = 0; i < size; i++) {
      System.arraycopy(rows[i], 0, columns, starts[i], rows[i].length);
    }
    front = new double[width][width];
    row = new double[width];
  }

  int size() {
    return size;
  }

  /** The number of rows before the border. */
  int local() {
    return local;
  }

  int entries() {
    return columns.length;
  }

  /** About the number of multiplications in {@link #invert}. */
  double cost() {
    return cost;
  }

  /** Where entry (i, j) lies, for i ≤ j. */
  int at(int i, int j) {
    return starts[i] + slots[j];
  }

  /**
   * Overwrites A with LDLᵀ: Lᵀ beside the diagonal and 1/D on it. Inactive rows and columns are
   * left out and become zero. {@code active} has one more entry than there are rows, which is
   * false.
   *
   * @return log det A, or NaN where A is not positive definite
   */
  double factor(double[] a, boolean[] active) {
    for (double[] line : front) {
      Arrays.fill(line, 0);
    }
    double logDeterminant = 0;
    double product = 1;
    for (int i = 0; i < size; i++) {
      if (!active[i]) {
        Arrays.fill(a, starts[i], starts[i + 1], 0);
        continue;
      }
      double pivot = eliminate(a, active, i);
      if (!(pivot > 0)) {
        return Double.NaN;
      }
      product *= pivot;
      if (product > 1e100 || product < 1e-100) {
        logDeterminant += Math.log(product);
        product = 1;
      }
    }
    return logDeterminant + Math.log(product);
  }

  /** The front's lower triangle holds what earlier rows take from later ones. */
  private double eliminate(double[] a, boolean[] active, int i) {
    int start = starts[i];
    int width = starts[i + 1] - start;
    int own = slots[i];
    double pivot = a[start + own] + front[own][own];
    double inverse = 1 / pivot;
    for (int s = 0; s < width; s++) {
      double value = 0;
      if (s != own && active[columns[start + s]]) {
        double[] line = front[Math.max(s, own)];
        value = a[start + s] + line[Math.min(s, own)];
        line[Math.min(s, own)] = 0;
      }
      row[s] = value;
      a[start + s] = value * inverse;
      if (value != 0) {
        subtract(front[s], value * inverse, row, s + 1);
      }
    }
    front[own][own] = 0;
    a[start + own] = inverse;
    return pivot;
  }

  private static void subtract(double[] target, double times, double[] source, int count) {
    for (int m = 0; m < count; m++) {
      target[m] -= times * source[m];
    }
  }

  /** Overwrites b with A⁻¹b. */
  void solve(double[] factor, double[] b) {
    // The entries of b that are at work lie in their slots.
    Arrays.fill(row, 0);
    for (int i = 0; i < size; i++) {
      double value = b[i] + row[slots[i]];
      int start = starts[i];
      b[i] = value * factor[start + slots[i]];
      for (int s = 0, width = b[i] == 0 ? 0 : starts[i + 1] - start; s < width; s++) {
        row[s] -= value * factor[start + s];
      }
      row[slots[i]] = 0;
    }
    for (int i = size - 1; i >= 0; i--) {
      double value = b[i];
      int start = starts[i];
      row[slots[i]] = 0;
      for (int s = 0, width = factor[at(i, i)] == 0 ? 0 : starts[i + 1] - start; s < width; s++) {
        value -= row[s] * factor[start + s];
      }
      b[i] = value;
      row[slots[i]] = value;
    }
  }

  /** The entries of S = A⁻¹ in the envelope, by Takahashi's S_ij = δ_ij/D_i − Σ_k L_ki S_kj. */
  void invert(double[] factor, double[] inverse) {
    for (int i = size - 1; i >= 0; i--) {
      int start = starts[i];
      int width = starts[i + 1] - start;
      int own = slots[i];
      double[] line = front[own];
      Arrays.fill(line, 0);
      double diagonal = factor[start + own];
      if (diagonal != 0) {
        for (int s = 0; s < width; s++) {
          if (s != own && factor[start + s] != 0) {
            subtract(line, factor[start + s], front[s], width);
          }
        }
        line[own] = 0;
        for (int s = 0; s < width; s++) {
          diagonal -= factor[start + s] * line[s];
        }
        line[own] = diagonal;
      }
      for (int s = 0; s < width; s++) {
        front[s][own] = line[s];
        inverse[start + s] = line[s];
      }
    }
  }

  /** A += weight × vvᵀ, within the envelope. */
  void addOuter(double[] a, double weight, double[] v) {
    for (int i = size - 1; i >= 0; i--) {
      row[slots[i]] = v[i];
      double times = weight * v[i];
      int start = starts[i];
      for (int s = 0, width = times == 0 ? 0 : starts[i + 1] - start; s < width; s++) {
        a[start + s] += times * row[s];
      }
    }
  }
}
