package org.bayesnodes.engine.curves;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.additive.Noise;

/**
 * Replaces many rows by fewer that say nearly the same of the curve and of the noise.
 *
 * <p>One real row stands for each cluster of neighbours. Its second y has the working residual t(x)
 * + ē − c(x). Here t is the {@link Smoother} of all the rows' working residuals, ē is the cluster's
 * mean of what t leaves, and c is the smoother of ē over the kept rows. So least squares on the
 * kept rows gives exactly t again, and ē keeps the finer detail, with the variance that the
 * multiplicity claims. Likewise its real residual is stretched, so that the kept rows scatter about
 * as much as all rows did in each region.
 */
final class Thinning {
  /** A guide is fitted to this many rows, or to this part of those that are to remain if more. */
  private static final int GUIDE_ROWS = 500;

  /** With half as many, a rate's ratios strayed three times as far from maximum likelihood. */
  private static final int GUIDE_PART = 5;

  private static final int CURVE_KNOTS = 24;
  private static final int NOISE_KNOTS = 8;

  /** A stretch stays within this factor of 1. */
  private static final double MOST_STRETCH = 4;

  /** So many rows stay in the cache while a guide goes through its terms. */
  private static final int WEIGHED_AT_ONCE = 2048;

  private Thinning() {}

  /** The rows or, if there are more, this many, under a guide from a sample of them. */
  static <N extends Noise> KeptRows to(int count, KeptRows rows, CurveMethod<N> method) {
    if (rows.size() <= count) {
      return rows;
    }
    Ordering ordering = new Ordering(rows);
    KeptRows sample = ordering.sample(Math.max(GUIDE_ROWS, count / GUIDE_PART));
    return thin(ordering.cut(count), method.guide(method.fit(sample).fit().model()));
  }

  /** The same under a guide that is at hand. */
  static KeptRows to(int count, KeptRows rows, Guide guide) {
    return rows.size() <= count ? rows : thin(new Ordering(rows).cut(count), guide);
  }

  private static KeptRows thin(Clusters clusters, Guide guide) {
    KeptRows rows = clusters.rows();
    if (clusters.count() == rows.size()) {
      return rows;
    }
    double[] residuals = new double[rows.size()];
    double[] weights = new double[rows.size()];
    for (int from = 0; from < rows.size(); from += WEIGHED_AT_ONCE) {
      guide.weigh(rows, from, Math.min(rows.size(), from + WEIGHED_AT_ONCE), residuals, weights);
    }
    int[] chosen = clusters.representatives();
    double[] multiplicities =
        IntStream.range(0, chosen.length).mapToDouble(clusters::multiplicity).toArray();
    KeptRows kept = rows.select(chosen);

    double[] claimed =
        IntStream.range(0, chosen.length)
            .mapToDouble(c -> multiplicities[c] * weights[chosen[c]])
            .toArray();
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= rows.multiplicity(i);
    }
    Smoother smoother = Smoother.of(rows, CURVE_KNOTS);
    double[] trend = smoother.smooth(residuals, weights);
    double[] means = new double[chosen.length];
    for (int c = 0; c < means.length; c++) {
      double total = Double.MIN_NORMAL;
      for (int at = clusters.start(c); at < clusters.start(c + 1); at++) {
        int i = clusters.member(at);
        total += weights[i];
        means[c] += weights[i] * (residuals[i] - trend[i]);
      }
      means[c] /= total;
    }
    double[] excess = smoother.select(chosen).smooth(means, claimed);
    double[] seconds = new double[chosen.length];
    Arrays.setAll(
        seconds,
        c ->
            clusters.start(c + 1) - clusters.start(c) == 1
                ? guide.moved(kept, c, -excess[c])
                : guide.second(kept, c, trend[chosen[c]] + means[c] - excess[c]));
    double[] logged = new double[chosen.length];
    Arrays.fill(logged, guide.isLogarithmic() ? 1 : 0);
    return kept.carrying(
        new KeptRows.Carried(
            multiplicities, seconds, logged, stretches(rows, kept, chosen, multiplicities, guide)));
  }

  private static double[] stretches(
      KeptRows rows, KeptRows kept, int[] chosen, double[] multiplicities, Guide guide) {
    double[] stretches = kept.carried().stretches().clone();
    double[] scatter = guide.scatter(rows, chosen.length);
    if (scatter == null) {
      return stretches;
    }
    Smoother smoother = Smoother.of(rows, NOISE_KNOTS);
    double[] wanted = smoother.smooth(scatter, rows.carried().multiplicities());
    double[] own = smoother.select(chosen).smooth(RowOrder.pick(scatter, chosen), multiplicities);
    double floor = 1 / MOST_STRETCH;
    Arrays.setAll(
        stretches,
        c ->
            Math.max(
                floor,
                Math.min(
                    MOST_STRETCH,
                    stretches[c] * Math.max(floor, wanted[chosen[c]]) / Math.max(floor, own[c]))));
    return stretches;
  }
}
