package org.bayesnodes.engine.dispersion;

/**
 * How a group's rows scatter around their common mean, in a form that merges and fades exactly.
 *
 * <p>A row has a count c, a size e and a weight w, which is 1 without a half-life. Its share of the
 * total is π = we / Σwe, and its deviation is δ = c/e − mean. All but three of the numbers are
 * means over the shares, so they neither overflow nor change as the rows fade.
 *
 * @param size Σwe
 * @param rows Σw
 * @param meanWeight Σπw
 * @param mean Σπ c/e
 * @param squares Σπδ², which leads to Pearson's χ²
 * @param sizedSquares Σπeδ², which small rows cannot dominate
 * @param sizedDeviation Σπeδ, which moves {@code sizedSquares} to another mean
 * @param typicalSize Σπe
 * @param smallness Σπ/e²
 * @param squaredShares Σπ²
 * @param cubedShares Σπ³
 */
public record Scatter(
    double size,
    double rows,
    double meanWeight,
    double mean,
    double squares,
    double sizedSquares,
    double sizedDeviation,
    double typicalSize,
    double smallness,
    double squaredShares,
    double cubedShares) {
  /** No rows, or none of which anything is known. */
  public static final Scatter NONE = new Scatter(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  /** The length of {@link #numbers}. */
  public static final int NUMBERS = 11;

  /** Unweighted rows of equal size, given their totals and Σπδ². */
  public static Scatter even(double count, double size, double rows, double squares) {
    if (!(size > 0 && rows > 0)) {
      return NONE;
    }
    double each = size / rows;
    return new Scatter(
        size,
        rows,
        1,
        count / size,
        squares,
        each * squares,
        0,
        each,
        1 / (each * each),
        1 / rows,
        1 / (rows * rows));
  }

  /** The reverse of {@link #numbers}. */
  public static Scatter of(double[] n) {
    return new Scatter(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10]);
  }

  public double[] numbers() {
    return new double[] {
      size,
      rows,
      meanWeight,
      mean,
      squares,
      sizedSquares,
      sizedDeviation,
      typicalSize,
      smallness,
      squaredShares,
      cubedShares
    };
  }

  /** Whether all the rows have one size, but for rounding. */
  public boolean isEven() {
    return typicalSize * rows <= size * (1 + 1e-12);
  }

  /** The scatter of both sets of rows. */
  public Scatter plus(Scatter other) {
    if (size == 0 || other.size == 0) {
      return size == 0 ? other : this;
    }
    double total = size + other.size;
    double a = size / total;
    double b = other.size / total;
    double gap = mean - other.mean;
    // Each part's deviations grow by its own mean's distance from the common one.
    double up = b * gap;
    double down = -a * gap;
    return new Scatter(
        total,
        rows + other.rows,
        a * meanWeight + b * other.meanWeight,
        a > b ? mean - up : other.mean - down,
        a * squares + b * other.squares - up * down,
        a * sizedSquaresMoved(up) + b * other.sizedSquaresMoved(down),
        a * (sizedDeviation + up * typicalSize)
            + b * (other.sizedDeviation + down * other.typicalSize),
        a * typicalSize + b * other.typicalSize,
        a * smallness + b * other.smallness,
        a * a * squaredShares + b * b * other.squaredShares,
        a * a * a * cubedShares + b * b * b * other.cubedShares);
  }

  private double sizedSquaresMoved(double shift) {
    return sizedSquares + shift * (2 * sizedDeviation + shift * typicalSize);
  }

  /** The same rows, with each weight multiplied by this one. */
  public Scatter faded(double weight) {
    return new Scatter(
        size * weight,
        rows * weight,
        meanWeight * weight,
        mean,
        squares,
        sizedSquares,
        sizedDeviation,
        typicalSize,
        smallness,
        squaredShares,
        cubedShares);
  }

  /** The size of unweighted rows that would tell the mean as precisely. */
  double effectiveSize() {
    return size / meanWeight;
  }

  /** Pearson's χ² over its degrees of freedom; NaN for a single row, or where nothing can vary. */
  public double pearson(Chance chance) {
    double variance = chance.variance(mean);
    return rows > meanWeight && variance > 0
        ? squares * size / variance / (rows - meanWeight)
        : Double.NaN;
  }
}
