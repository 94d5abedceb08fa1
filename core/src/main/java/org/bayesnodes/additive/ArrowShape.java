package org.bayesnodes.additive;

import java.util.Arrays;

/**
 * The storage and the algebra of a symmetric matrix that is a band with a dense border. The first
 * rows belong to local basis functions, which meet only their neighbours and the border.
 *
 * <p>The upper triangle lies row by row in one array. Factoring fills nothing in outside that
 * pattern, and the inverse is needed only inside it. EJML has neither this factorisation nor such a
 * partial inverse, and a fit takes a hundred of each.
 */
final class ArrowShape {
  private final int size;
  private final int local;

  /** The column after the band's last one in each row. In the border, the band is empty. */
  private final int[] bandEnd;

  /** Entry (i, j) lies at bandAt[i] + j in the band, and at borderAt[i] + j in the border. */
  private final int[] bandAt;

  private final int[] borderAt;
  private final int entries;
  private final double cost;

  /** {@code reach[i]} is the last local column that local row i meets. */
  ArrowShape(int size, int[] reach) {
    this.size = size;
    local = reach.length;
    bandEnd = new int[size];
    bandAt = new int[size];
    borderAt = new int[size];
    int next = 0;
    double squares = 0;
    for (int i = 0; i < size; i++) {
      int start = next;
      bandEnd[i] = i >= local ? i : Math.max(Math.max(i, reach[i]) + 1, i > 0 ? bandEnd[i - 1] : 0);
      bandAt[i] = next - i;
      next += bandEnd[i] - i;
      borderAt[i] = next - Math.max(i, local);
      next = borderAt[i] + size;
      squares += (double) (next - start) * (next - start);
    }
    entries = next;
    cost = squares;
  }

  int size() {
    return size;
  }

  /** The number of rows before the border. */
  int local() {
    return local;
  }

  int entries() {
    return entries;
  }

  /** About the number of multiplications in {@link #invert}. */
  double cost() {
    return cost;
  }

  /** Where entry (i, j) lies, for i ≤ j. */
  int at(int i, int j) {
    return (j < local ? bandAt[i] : borderAt[i]) + j;
  }

  /**
   * Overwrites A with LDLᵀ: Lᵀ above the diagonal and 1/D on it. Inactive rows and columns are left
   * out and become zero.
   *
   * @return log det A, or NaN where A is not positive definite
   */
  double factor(double[] a, boolean[] active) {
    double logDeterminant = 0;
    double product = 1;
    for (int i = 0; i < size; i++) {
      int diagonal = at(i, i);
      int end = borderAt[i] + size;
      if (!active[i]) {
        Arrays.fill(a, diagonal, end, 0);
        continue;
      }
      if (!(a[diagonal] > 0)) {
        return Double.NaN;
      }
      product *= a[diagonal];
      if (product > 1e100 || product < 1e-100) {
        logDeterminant += Math.log(product);
        product = 1;
      }
      double inverse = 1 / a[diagonal];
      a[diagonal] = inverse;
      int border = borderAt[i] + local;
      for (int k = i + 1, from = diagonal + 1; k < bandEnd[i]; k++, from++) {
        double l = active[k] ? a[from] * inverse : 0;
        if (l != 0) {
          subtract(a, bandAt[k] + k, l, from, border - from);
          subtract(a, borderAt[k] + local, l, border, size - local);
        }
        a[from] = l;
      }
      for (int k = Math.max(i + 1, local), from = borderAt[i] + k; k < size; k++, from++) {
        double l = active[k] ? a[from] * inverse : 0;
        if (l != 0) {
          subtract(a, borderAt[k] + k, l, from, size - k);
        }
        a[from] = l;
      }
    }
    return logDeterminant + Math.log(product);
  }

  private static void subtract(double[] a, int to, double times, int from, int count) {
    for (int m = 0; m < count; m++) {
      a[to + m] -= times * a[from + m];
    }
  }

  /** Overwrites b with A⁻¹b. */
  void solve(double[] factor, double[] b) {
    for (int i = 0; i < size; i++) {
      double value = b[i];
      for (int k = i + 1; k < bandEnd[i]; k++) {
        b[k] -= value * factor[bandAt[i] + k];
      }
      for (int k = Math.max(i + 1, local); k < size; k++) {
        b[k] -= value * factor[borderAt[i] + k];
      }
    }
    for (int i = size - 1; i >= 0; i--) {
      double value = b[i] * factor[at(i, i)];
      for (int k = i + 1; k < bandEnd[i]; k++) {
        value -= b[k] * factor[bandAt[i] + k];
      }
      for (int k = Math.max(i + 1, local); k < size; k++) {
        value -= b[k] * factor[borderAt[i] + k];
      }
      b[i] = value;
    }
  }

  /** The entries of S = A⁻¹ in the pattern, by Takahashi's S_ij = δ_ij/D_i − Σ_k L_ki S_kj. */
  void invert(double[] factor, double[] s) {
    Arrays.fill(s, 0);
    for (int i = size - 1; i >= 0; i--) {
      int diagonal = at(i, i);
      if (factor[diagonal] == 0) {
        continue;
      }
      int border = borderAt[i] + local;
      for (int k = i + 1, to = diagonal + 1; k < bandEnd[i]; k++, to++) {
        int from = bandAt[k] + k;
        if (s[from] != 0) {
          double sum =
              sweep(factor, s, factor[to], to + 1, from + 1, border - to - 1)
                  + sweep(factor, s, factor[to], border, borderAt[k] + local, size - local);
          s[to] -= sum + factor[to] * s[from];
        }
      }
      for (int k = Math.max(i + 1, local), to = borderAt[i] + k; k < size; k++, to++) {
        int from = borderAt[k] + k;
        if (s[from] != 0) {
          double sum = sweep(factor, s, factor[to], to + 1, from + 1, size - k - 1);
          s[to] -= sum + factor[to] * s[from];
        }
      }
      double value = factor[diagonal];
      for (int m = diagonal + 1; m < borderAt[i] + size; m++) {
        value -= factor[m] * s[m];
      }
      s[diagonal] = value;
    }
  }

  /** Uses a stretch of a stored row of S as that row and, in the result, as its mirrored column. */
  private static double sweep(double[] factor, double[] s, double l, int to, int from, int count) {
    double sum = 0;
    for (int m = 0; m < count; m++) {
      double entry = s[from + m];
      sum += factor[to + m] * entry;
      s[to + m] -= l * entry;
    }
    return sum;
  }

  /** A += weight × vvᵀ, within the pattern. */
  void addOuter(double[] a, double weight, double[] v) {
    for (int i = 0; i < size; i++) {
      double times = weight * v[i];
      for (int k = i; k < bandEnd[i]; k++) {
        a[bandAt[i] + k] += times * v[k];
      }
      for (int k = Math.max(i, local); k < size; k++) {
        a[borderAt[i] + k] += times * v[k];
      }
    }
  }
}
