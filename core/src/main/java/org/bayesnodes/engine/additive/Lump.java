package org.bayesnodes.engine.additive;

import java.util.stream.IntStream;
import org.bayesnodes.engine.terms.Spread;
import org.jspecify.annotations.Nullable;

/**
 * One value of y that many rows share, such as the zero of customers without a claim. A Student-t
 * would shrink onto it and take all other rows for outliers, so that neither its mean nor its
 * interval would be right. Such rows are fitted under normal noise, which keeps the mean.
 *
 * @param side 1 where all other rows lie above it, −1 where all lie below, and else 0
 * @param reach how far from the value most of the other rows lie
 */
record Lump(double value, double share, int side, double reach) {
  private static final double LEAST_SHARE = 0.2503;
  private static final int FEWEST_ROWS = 5;

  /** The share of the other rows that lies within the reach. */
  private static final double WITHIN_REACH = 0.8003;

  /** A value is wild beyond this many reaches. */
  private static final double WILD = 20;

  /**
   * A residual counts as at least this many reaches, or the scale would vanish among equal rows.
   */
  private static final double LEAST_NOISE = 0.1;

  /** Null where the rows have no lump, or nothing else. {@code all} is the spread of their y. */
  static @Nullable Lump of(Observations data, Spread all) {
    double[] counts = data.multiplicities();
    double value = all.commonest();
    double share = all.share(all.rank(value));
    if (share < LEAST_SHARE) {
      return null;
    }
    int[] others = IntStream.range(0, data.size()).filter(i -> data.y(i) != value).toArray();
    if (others.length == 0 || data.size() - others.length < FEWEST_ROWS) {
      return null;
    }
    Spread distances =
        Spread.of(
            IntStream.of(others).mapToDouble(i -> Math.abs(data.y(i) - value)).toArray(),
            IntStream.of(others).mapToDouble(i -> counts[i]).toArray());
    int side = value == all.min() ? 1 : value == all.max() ? -1 : 0;
    return new Lump(value, share, side, distances.quantile(WITHIN_REACH));
  }

  /** The factor on a row's weight. It falls so fast that a wild y adds nothing to the noise. */
  double trust(double y) {
    return Math.max(1e-200, Math.pow(Math.max(1, Math.abs(y - value) / (WILD * reach)), -4));
  }

  double leastNoise() {
    return LEAST_NOISE * reach;
  }
}
