package org.bayesnodes.model.means;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of a group's rows. A row has the value y, the weight w and the half-life's
 * factor f, and so counts u = fw. The sums are Σuᵏ(y − c)ʲ about a centre c near their mean, for k
 * up to 4. Those with j = k estimate the cumulants of the total, and the others let the centre
 * move.
 *
 * <p>Only {@link #add} changes an instance, and only a tally calls it, on instances of its own.
 */
final class PowerSums {
  private static final int ORDERS = 4;

  /** For each k, where its sums start. They run from j = 0 to j = max(2, k). */
  private static final int[] START = {0, 0, 3, 6, 10, 15};

  private static final int FADED_ROWS = 15; // Σ f
  private static final int FADED_WEIGHT = 16; // Σ fu
  private static final int POSITIVE_ROWS = 17; // Σ f where y > 0
  private static final int POSITIVE_WEIGHT = 18; // Σ u where y > 0
  private static final int LOGS = 19; // Σ u log y where y > 0
  private static final int ROWS = 20;
  private static final int CENTRE = 21;
  private static final int LEAST = 22;
  private static final int MOST = 23;
  private static final int LENGTH = 24;

  private final double[] s;

  private PowerSums(double[] numbers) {
    s = numbers;
  }

  /** No rows yet. */
  static PowerSums about(double centre) {
    double[] numbers = new double[LENGTH];
    numbers[CENTRE] = centre;
    numbers[LEAST] = Double.POSITIVE_INFINITY;
    numbers[MOST] = Double.NEGATIVE_INFINITY;
    return new PowerSums(numbers);
  }

  void add(double y, double weight, double fading) {
    double u = weight * fading;
    double gap = y - s[CENTRE];
    double power = 1;
    for (int k = 1; k <= ORDERS; k++) {
      power *= u;
      double term = power;
      for (int at = START[k]; at < START[k + 1]; at++) {
        s[at] += term;
        term *= gap;
      }
    }
    s[FADED_ROWS] += fading;
    s[FADED_WEIGHT] += fading * u;
    if (y > 0) {
      s[POSITIVE_ROWS] += fading;
      s[POSITIVE_WEIGHT] += u;
      s[LOGS] += u * Math.log(y);
    }
    s[ROWS]++;
    s[LEAST] = Math.min(s[LEAST], y);
    s[MOST] = Math.max(s[MOST], y);
  }

  /** The sums of both sets of rows, about their common mean. */
  PowerSums plus(PowerSums other) {
    double share = other.weight() > 0 ? other.weight() / (weight() + other.weight()) : 0;
    PowerSums all = about(share == 1 ? other.mean() : mean() + share * (other.mean() - mean()));
    all.include(this);
    all.include(other);
    return all;
  }

  private void include(PowerSums part) {
    double[] moved = part.s.clone();
    double shift = part.weight() > 0 ? part.s[CENTRE] - s[CENTRE] : 0;
    // Taylor's shift: each sweep adds one row of Pascal's triangle.
    for (int k = 1; k <= ORDERS; k++) {
      for (int low = START[k]; low < START[k + 1] - 1; low++) {
        for (int at = START[k + 1] - 1; at > low; at--) {
          moved[at] += shift * moved[at - 1];
        }
      }
    }
    for (int at = 0; at <= ROWS; at++) {
      s[at] += moved[at];
    }
    s[LEAST] = Math.min(s[LEAST], moved[LEAST]);
    s[MOST] = Math.max(s[MOST], moved[MOST]);
  }

  PowerSums faded(double factor) {
    double[] numbers = s.clone();
    double power = 1;
    for (int k = 1; k <= ORDERS; k++) {
      power *= factor;
      for (int at = START[k]; at < START[k + 1]; at++) {
        numbers[at] *= power;
      }
    }
    for (int at = FADED_ROWS; at < ROWS; at++) {
      numbers[at] *= at == FADED_WEIGHT ? factor * factor : factor;
    }
    return new PowerSums(numbers);
  }

  double rows() {
    return s[ROWS];
  }

  /** Σf. */
  double fadedRows() {
    return s[FADED_ROWS];
  }

  /** Σu. */
  double weight() {
    return s[0];
  }

  /** Without rows, it is the centre. */
  double mean() {
    if (s[LEAST] == s[MOST]) {
      return s[LEAST];
    }
    return weight() > 0 ? s[CENTRE] + s[1] / weight() : s[CENTRE];
  }

  boolean isNeverNegative() {
    return s[LEAST] >= 0;
  }

  /** The share of the rows that are above 0. */
  double positiveShare() {
    return s[LEAST] > 0 ? 1 : s[POSITIVE_ROWS] / s[FADED_ROWS];
  }

  /**
   * Of values that are never negative: the mean log of the positive ones, less their mean's log.
   */
  double logShortfall() {
    return s[LOGS] / s[POSITIVE_WEIGHT] - Math.log(mean() * weight() / s[POSITIVE_WEIGHT]);
  }

  /** The unbiased variance of a row of weight 1, or 0 where the rows do not vary. */
  double rowVariance() {
    double freedom = s[FADED_ROWS] - s[FADED_WEIGHT] / weight();
    return s[LEAST] < s[MOST] && freedom > 0 ? Math.max(0, s[2]) / freedom : 0;
  }

  /**
   * The variance of the mean. Weights may say how much a row matters, and not how precise it is. So
   * it is at least the sandwich estimate, which holds for any weights.
   */
  double meanVariance() {
    double pairs = weight() * weight() - s[START[2]];
    double byWeight = rowVariance() / weight();
    return byWeight > 0 && pairs > 1e-9 * s[START[2]]
        ? Math.max(byWeight, central(2) / pairs)
        : byWeight;
  }

  private double central(int k) {
    return s[START[k] + k];
  }

  /** The skewness of the total: for rows of one weight, theirs over √n. */
  double skewness() {
    double skewness = central(3) / central(2) / Math.sqrt(central(2));
    return Double.isFinite(skewness) ? skewness : 0;
  }

  /** The number of unweighted rows that tell as much of the noise. */
  double effectiveRows() {
    return Math.min(rows(), s[FADED_ROWS] * weight() / s[FADED_WEIGHT]);
  }

  /**
   * Satterthwaite's degrees of freedom of the variance: n − 1 for normal rows, 2n/(kurtosis − 1)
   * for heavier tails, and so about twice the number of rows that carry most of it.
   */
  double freedom() {
    double rows = effectiveRows();
    double spread = central(4) / central(2) / central(2) - 1 / rows;
    double freedom = spread > 0 ? Math.min(rows - 1, 2 / spread) : rows - 1;
    return freedom > 1 ? freedom : 1;
  }

  byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(LENGTH * Double.BYTES);
    bytes.asDoubleBuffer().put(s);
    return bytes.array();
  }

  /** Null where the bytes are no sums. */
  static @Nullable PowerSums of(byte[] bytes) {
    if (bytes.length != LENGTH * Double.BYTES) {
      return null;
    }
    double[] numbers = new double[LENGTH];
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(numbers);
    return new PowerSums(numbers);
  }
}
