package org.bayesnodes.engine.likelihood;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.term.Marginal;

/** A group's y and sizes, from which a likelihood takes its constants. Each row has a count. */
public final class Responses {
  /** A y with no more distinct values than this, in even steps, was rounded coarsely. */
  private static final int FEW_VALUES = 12;

  private final double[] y;
  private final double[] sizes;
  private final double[] counts;
  private final Marginal spread;
  private final double rows;

  public Responses(double[] y, double[] sizes, double[] counts) {
    this.y = y;
    this.sizes = sizes;
    this.counts = counts;
    spread = new Marginal(y, counts);
    rows = mean((value, size) -> 1, 1);
  }

  /** Something of a row. */
  @FunctionalInterface
  public interface Measure {
    double of(double y, double size);
  }

  public double mean(Measure measure) {
    return mean(measure, rows);
  }

  private double mean(Measure measure, double divisor) {
    double sum = 0;
    for (int i = 0; i < y.length; i++) {
      sum += counts[i] / divisor * measure.of(y[i], sizes[i]);
    }
    return sum;
  }

  public double rows() {
    return rows;
  }

  public Marginal spread() {
    return spread;
  }

  public double typicalSize() {
    return mean((value, size) -> size);
  }

  public boolean sizesDiffer() {
    return Arrays.stream(sizes).anyMatch(size -> size != sizes[0]);
  }

  /** About the SD of y, whatever a few wild values are; above 0 even for a constant. */
  public double width() {
    for (Marginal values : List.of(spread, spread.withoutRepeats())) {
      // A normal's deciles lie 2.56 SDs apart. Among few values, the ends do not count.
      double tail = values.distinct() > 4 ? Math.max(0.1, 1.5 / values.rows()) : 0;
      double width = (values.quantile(1 - tail - 1e-8) - values.quantile(tail)) / 2.56;
      if (width > 0) {
        return width;
      }
    }
    return spread.min() == 0 ? 1 : Math.abs(spread.min());
  }

  /** The step to which y was rounded, where that is coarse; else 0. */
  public double step() {
    boolean few = spread.distinct() <= FEW_VALUES && rows >= 5 * spread.distinct();
    double step = few && spread.distinct() > 2 ? spread.lattice() : 0;
    return spread.max() - spread.min() <= 2 * FEW_VALUES * step ? step : 0;
  }

  /** Whether y is never negative, and lies so near 0 that 0 is likely to be its bound. */
  public boolean isBoundedByZero() {
    return spread.min() >= 0 && spread.max() > 2 * spread.min();
  }

  public boolean isYesOrNo() {
    return spread.distinct() == 2 && spread.min() == 0 && spread.max() == 1;
  }
}
