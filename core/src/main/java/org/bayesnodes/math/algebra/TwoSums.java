package org.bayesnodes.math.algebra;

/**
 * Adds multiples of the same rows to two vectors at once, so that each row is read once for both.
 * Three rows into two vectors is the largest loop that Java 17 still makes vector instructions of.
 * It does 29 billion products a second where four rows into one vector do 19. One thread uses it.
 */
final class TwoSums {
  private static final double[] NONE = {};

  private final double[] first;
  private final double[] second;
  private double[] a = NONE;
  private double[] b = NONE;
  private double firstOfA;
  private double secondOfA;
  private double firstOfB;
  private double secondOfB;
  private int waiting;
  private int length;

  TwoSums(double[] first, double[] second) {
    this.first = first;
    this.second = second;
  }

  /**
   * Adds the row's first entries, with a factor for each vector. The lengths must not fall from
   * call to call, and a row must hold zeros from its own length up to any later one.
   */
  void add(double[] row, int length, double toFirst, double toSecond) {
    if (toFirst == 0 && toSecond == 0) {
      return;
    }
    this.length = length;
    if (waiting == 0) {
      a = row;
      firstOfA = toFirst;
      secondOfA = toSecond;
      waiting = 1;
    } else if (waiting == 1) {
      b = row;
      firstOfB = toFirst;
      secondOfB = toSecond;
      waiting = 2;
    } else {
      addThree(row, toFirst, toSecond);
    }
  }

  /** Adds the rows that are still waiting. */
  void finish() {
    if (waiting == 1) {
      Vectors.addScaled(first, firstOfA, a, length);
      Vectors.addScaled(second, secondOfA, a, length);
    } else if (waiting == 2) {
      addThree(b, 0, 0);
    }
    waiting = 0;
  }

  private void addThree(double[] c, double firstOfC, double secondOfC) {
    addThree(
        first, second, length, a, b, c, firstOfA, firstOfB, firstOfC, secondOfA, secondOfB,
        secondOfC);
    waiting = 0;
  }

  private static void addThree(
      double[] first,
      double[] second,
      int length,
      double[] a,
      double[] b,
      double[] c,
      double fa,
      double fb,
      double fc,
      double sa,
      double sb,
      double sc) {
    for (int i = 0; i < length; i++) {
      double x = a[i];
      double y = b[i];
      double z = c[i];
      first[i] += fa * x + (fb * y + fc * z);
      second[i] += sa * x + (sb * y + sc * z);
    }
  }
}
