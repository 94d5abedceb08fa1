package org.bayesnodes.model.means;

import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.math.distribution.Support;

/**
 * A total of rows that share one uncertain mean. A row of the weight w is the mean of w others, so
 * it has their variance over w, and their third cumulant over w².
 */
final class MeanSum implements RowSum {
  private final MeanFit fit;

  /** For the multipliers m: Σm, Σm²/w and Σm³/w². */
  private double count;

  private double squares;
  private double cubes;
  private double weight;
  private long added;
  private boolean subtracts;

  MeanSum(MeanFit fit) {
    this.fit = fit;
  }

  @Override
  public void add(Rows rows, int from, int length, double[] multipliers, Workspace workspace) {
    for (int i = from; i < from + length; i++) {
      double m = multipliers[i];
      double share = m / rows.size(i);
      count += m;
      squares += m * share;
      cubes += m * share * share;
      weight += rows.size(i);
      added++;
      subtracts |= m < 0;
    }
  }

  /** The uncertain mean leans about twice as much as the total that it was learned from. */
  @Override
  public SumMoments moments() {
    MeanEstimate mean = fit.estimate();
    double noise = fit.sums().rowVariance();
    double shared = count * mean.standardError();
    double third = cubes * Math.pow(noise, 1.5) * Math.sqrt(mean.size()) + 2 * Math.pow(shared, 3);
    boolean amounts = mean.amount() && !subtracts;
    SumMoments moments =
        new SumMoments(
            count * mean.value(),
            squares * noise + shared * shared,
            mean.varies() ? mean.skewness() * third : 0,
            mean.freedom(),
            amounts ? new Support(0, Double.POSITIVE_INFINITY, false) : Support.ANY);
    if (amounts && mean.varies()) {
      moments = moments.withChanceOfZero(fit.chanceOfZero(weight)).ofAmounts(shared * shared);
    }
    return added == 1 && count == 1 ? moments.exactly(fit.forecast(weight)) : moments;
  }
}
