package org.bayesnodes.engine.dispersion;

import org.jspecify.annotations.Nullable;

/**
 * What one group's rows say about its dispersion. There are two estimates, which agree where the
 * rows have one size. Both are 1 on average where only chance is at work.
 *
 * @param events the variance that chance gives the total: for a rate, the number of events
 * @param byRow Pearson's estimate, in which each row counts alike
 * @param bySize the estimate in which rows count by their size, as they do in the group's total
 * @param freedom the degrees of freedom of rows of one size
 * @param smallRowVariance what rare events on small rows add to the variance of {@code byRow}
 * @param largeRowVariance what a few dominant rows add to the variance of {@code bySize}
 * @param largeRowSkew the factor by which they raise its third moment over that of a χ²
 * @param unevenness the typical size over the mean size, which is 1 + their squared variation
 * @param rowShortfall where the rate changes from row to row, D − 1 over {@code byRow} − 1
 * @param sizeShortfall the same for {@code bySize}: large rows pull the mean towards themselves
 */
record Measurement(
    double events,
    double byRow,
    double bySize,
    double freedom,
    double smallRowVariance,
    double largeRowVariance,
    double largeRowSkew,
    double unevenness,
    double rowShortfall,
    double sizeShortfall) {
  /** Below this, one row is all but the whole group, and the rest is rounding. */
  private static final double LEAST_FREEDOM = 1e-4;

  /** Null where the rows say nothing: a single row or a single event cannot scatter. */
  static @Nullable Measurement of(Scatter scatter, Chance chance) {
    double size = scatter.effectiveSize();
    double variance = chance.estimatedVariance(scatter.mean(), size);
    double events = variance * size;
    double rows = scatter.rows() / scatter.meanWeight();
    double freedom = rows - 1;
    double byRow = scatter.squares() * size / (variance * freedom);
    if (!(events > 1 + 1e-9
        && freedom > LEAST_FREEDOM
        && Double.isFinite(byRow + events)
        && chance.mostDispersion(scatter.typicalSize()) > 1 + 1e-9)) {
      return null;
    }
    if (scatter.isEven()) {
      return new Measurement(events, byRow, byRow, freedom, 0, 0, 1, 1, 1, 1);
    }
    double meanSize = scatter.size() / scatter.rows();
    double unevenness = scatter.typicalSize() / meanSize;
    double s2 = scatter.squaredShares();
    // The variance of Pearson's χ² is 2(n − 1) + (Σ1/π − n²)/C, by Haldane.
    double smallRows =
        Math.max(0, scatter.smallness() * meanSize * meanSize - 1)
            * (rows * rows / (freedom * freedom * events));
    if (1 - s2 < LEAST_FREEDOM) {
      return Double.isFinite(smallRows)
          ? new Measurement(events, byRow, byRow, freedom, smallRows, smallRows, 1, 1, 1, 1)
          : null;
    }
    // The mean of Σπeδ² is D × variance × (1 − 2Σπ² + Σπe / size), which is 1 − Σπ² unweighted.
    double bySize =
        scatter.sizedSquares() / (variance * (1 - 2 * s2 + scatter.typicalSize() / size));
    double spread = s2 - 2 * scatter.cubedShares() + s2 * s2;
    double largeRows = Math.max(0, 2 * spread / ((1 - s2) * (1 - s2)) - 2 / freedom);
    return Double.isFinite(smallRows + bySize + largeRows) && spread > 0
        ? new Measurement(
            events,
            byRow,
            Math.max(0, bySize),
            freedom,
            smallRows,
            largeRows,
            Math.max(1, scatter.cubedShares() / (s2 * s2)),
            unevenness,
            unevenness * freedom / (rows * (1 - s2)),
            s2 * (1 - s2) / spread)
        : null;
  }

  /** The part of the usual information that so few events give. */
  double completeness() {
    return 1 - 1 / events;
  }

  /** The weight of the first of two estimates that have these variances beyond their common one. */
  static double weightOfFirst(double first, double second) {
    return first > 1e-12 ? second / (first + second) : 1;
  }
}
