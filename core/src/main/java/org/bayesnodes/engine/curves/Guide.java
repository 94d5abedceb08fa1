package org.bayesnodes.engine.curves;

import org.jspecify.annotations.Nullable;

/**
 * A curve near the one that all rows will give, about which their likelihood is as good as normal.
 * It turns each row into a working residual, and back.
 */
public interface Guide {
  /**
   * Writes each row's working residual, which is its score over its information, and the expected
   * information in one copy of it, up to a common factor. Both go by its second y. It takes the
   * rows from {@code from} up to {@code to}.
   */
  void weigh(KeptRows rows, int from, int to, double[] residuals, double[] information);

  /** The second y of a row that stands for several with this mean working residual. */
  double second(KeptRows rows, int row, double residual);

  /** The second y of a row that stays alone, and whose working residual changes by this much. */
  double moved(KeptRows rows, int row, double change);

  /**
   * For noise with a scale: each real residual's square, with its stretch, over what is expected of
   * it, and less where it is wild. Null for other noise, and where so many kept rows tell it well
   * enough by themselves.
   */
  default double @Nullable [] scatter(KeptRows rows, int kept) {
    return null;
  }

  /** Whether those values are found on the log scale, for a model that chooses its scale. */
  default boolean isLogarithmic() {
    return false;
  }
}
