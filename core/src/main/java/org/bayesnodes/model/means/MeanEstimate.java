package org.bayesnodes.model.means;

import java.util.List;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.bayesnodes.math.distribution.UncertainMean;

/**
 * A group's mean, and how well its rows tell it.
 *
 * @param rowVariance the variance of the mean times the size; 0 where the rows do not vary
 * @param skewness that of the rows' total
 * @param amount whether no row is negative
 */
record MeanEstimate(
    double value, double size, double rowVariance, double skewness, double freedom, boolean amount)
    implements Contender {
  /** From so many normal rows, a sample's skewness has a standard error of a half. */
  private static final double ROWS_FOR_SKEWNESS = 20;

  /** A mean so many standard errors above 0 is positive, though some rows are not. */
  private static final double SURELY_POSITIVE = 4;

  /** Few rows tend to miss a long tail, so the skewness of amounts is drawn to a Gamma's. */
  static MeanEstimate of(PowerSums sums) {
    double variance = sums.meanVariance();
    boolean amount = sums.isNeverNegative();
    double expected = amount && sums.mean() > 0 ? 2 * Math.sqrt(variance) / sums.mean() : 0;
    double trust = sums.effectiveRows() / (sums.effectiveRows() + ROWS_FOR_SKEWNESS);
    return new MeanEstimate(
        sums.mean(),
        sums.weight(),
        variance * sums.weight(),
        expected + (trust > 0 ? trust * (sums.skewness() - expected) : 0),
        sums.freedom(),
        amount);
  }

  boolean varies() {
    return rowVariance > 0;
  }

  double standardError() {
    return varies() ? Math.sqrt(rowVariance / size) : Double.NaN;
  }

  UncertainMean distribution(boolean positive) {
    return UncertainMean.of(value, standardError(), varies() ? skewness : 0, freedom, positive);
  }

  @Override
  public double chanceShare() {
    return 0;
  }

  @Override
  public double most() {
    return Double.POSITIVE_INFINITY;
  }

  /** The variance of an amount moves with its mean, as when more or fewer visitors buy. */
  @Override
  public Contender showing(double other, double otherSize) {
    boolean stays = amount && other >= 0;
    double scale = stays && value > 0 ? other / value : 1;
    return new MeanEstimate(other, otherSize, rowVariance * scale, skewness, freedom, stays);
  }

  /**
   * A group whose own rows do not vary, such as an arm without a sale, borrows the others' noise.
   */
  @Override
  public List<ParameterDistribution> compared(List<Contender> lineup) {
    List<MeanEstimate> all = lineup.stream().map(MeanEstimate.class::cast).toList();
    List<MeanEstimate> varied = all.stream().filter(MeanEstimate::varies).toList();
    if (varied.isEmpty()) {
      return List.of();
    }
    double freedoms = varied.stream().mapToDouble(MeanEstimate::freedom).sum();
    double noise = varied.stream().mapToDouble(e -> e.freedom * e.rowVariance).sum() / freedoms;
    double level = varied.stream().mapToDouble(e -> e.freedom * e.value).sum() / freedoms;
    List<MeanEstimate> filled =
        all.stream()
            .map(
                e ->
                    e.varies()
                        ? e
                        : new MeanEstimate(e.value, e.size, noise, 0, freedoms, e.amount))
            .toList();
    boolean positive =
        filled.stream().allMatch(e -> e.amount || e.value > SURELY_POSITIVE * e.standardError());
    // Only zeros are a count of no sales, under Jeffreys' prior, where a sale is worth noise/level.
    return filled.stream()
        .<ParameterDistribution>map(
            e ->
                positive && e.value == 0
                    ? new Gamma(0.5, e.size * level / noise)
                    : e.distribution(positive))
        .toList();
  }
}
