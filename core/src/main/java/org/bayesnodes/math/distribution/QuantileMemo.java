package org.bayesnodes.math.distribution;

import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Remembers recent quantiles of a family with one shape parameter. Threads may race for a slot,
 * which is harmless, since an entry is immutable and names its own arguments.
 *
 * <p>Without it, KNIME nodes take 13% longer on the rates of 100,000 groups, and 50% longer to
 * predict shuffled rows of 5,000 polynomials.
 */
public final class QuantileMemo {
  private record Entry(double shape, double probability, double quantile) {}

  private final @Nullable Entry[] entries;
  private final DoubleBinaryOperator quantile;

  /** {@code quantile} takes the shape and the probability. */
  public QuantileMemo(int slots, DoubleBinaryOperator quantile) {
    this.entries = new Entry[slots];
    this.quantile = quantile;
  }

  public double of(double shape, double probability) {
    long hash = (31L * Double.hashCode(shape) + Double.hashCode(probability)) * 0x9E3779B97F4A7C15L;
    int slot = (int) (((hash >>> 32) * entries.length) >>> 32);
    Entry entry = entries[slot];
    if (entry == null || entry.shape != shape || entry.probability != probability) {
      entry = new Entry(shape, probability, quantile.applyAsDouble(shape, probability));
      entries[slot] = entry;
    }
    return entry.quantile;
  }
}
