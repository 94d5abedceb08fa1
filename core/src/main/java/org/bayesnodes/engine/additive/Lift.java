package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.terms.Spread;

/**
 * By how many scales of the noise the mean of y lies above that of the fitted distribution. A shape
 * that is right in the bulk can miss the mean by a fifth, as for waiting times. So the mean is
 * taken from the errors themselves, as in Duan's smearing, where they clearly show a gap.
 *
 * @param sd the uncertainty of that size
 */
record Lift(double size, double sd) {
  static final Lift NONE = new Lift(0, 0);

  private static final int FEWEST_ROWS = 30;

  /** An error is wild, and left out, beyond so many times what this share of them stays within. */
  private static final double WILD = 10;

  private static final double USUAL = 0.9503;

  /** A gap counts from this many standard errors on. One or two outliers stay below it. */
  private static final double CLEAR = 1.5;

  /** This keeps the mean inside the interval. */
  private static final double MOST = 1.9;

  /** A row counts by its scale, as it will be lifted, so that the predictions add up as y does. */
  static Lift of(StudentNoise noise, List<LeftOut> rows) {
    if (rows.size() < FEWEST_ROWS) {
      return NONE;
    }
    double[] errors = new double[rows.size()];
    double[] counts = new double[errors.length];
    double first = noise.spread(rows.get(0).x(), rows.get(0).weight());
    for (int i = 0; i < errors.length; i++) {
      LeftOut row = rows.get(i);
      double mean = noise.observation(row.mean(), row.variance(), row.x(), row.weight()).mean();
      double spread = noise.spread(row.x(), row.weight());
      errors[i] = (row.y() - mean) / (noise.scale() == Scale.LOG ? mean : 1) / spread;
      counts[i] = row.count() * (spread / first);
    }
    return of(errors, rows.stream().mapToDouble(LeftOut::score).toArray(), counts);
  }

  /**
   * The fit has made the scores of all rows add up to zero. So what they explain of the errors is
   * taken out, which also cancels the chance in a sample of the rows.
   *
   * @param errors each row's y less its predicted mean, in scales
   */
  private static Lift of(double[] errors, double[] scores, double[] counts) {
    double[] sizes = Arrays.stream(errors).map(Math::abs).toArray();
    double limit = WILD * Spread.of(sizes, counts).quantile(USUAL);
    double[] tame = Arrays.stream(errors).map(e -> Math.abs(e) <= limit ? e : 0).toArray();
    double scoreSum = 0;
    double errorSum = 0;
    double products = 0;
    double scoreSquares = 0;
    for (int i = 0; i < tame.length; i++) {
      scoreSum += counts[i] * scores[i];
      errorSum += counts[i] * tame[i];
      products += counts[i] * scores[i] * tame[i];
      scoreSquares += counts[i] * scores[i] * scores[i];
    }
    double total = Arrays.stream(counts).sum();
    double slope =
        (products - scoreSum * errorSum / total) / (scoreSquares - scoreSum * scoreSum / total);
    double gap = (errorSum - slope * scoreSum) / total;
    double variance = 0;
    for (int i = 0; i < tame.length; i++) {
      variance += Math.pow(counts[i] * (tame[i] - slope * scores[i] - gap) / total, 2);
    }
    double weight = 1 - CLEAR * CLEAR * variance / (gap * gap);
    return weight > 0
        ? new Lift(Math.max(-MOST, Math.min(MOST, weight * gap)), Math.sqrt(weight * variance))
        : NONE;
  }
}
