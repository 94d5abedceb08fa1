package org.bayesnodes.engine.dispersion;

import org.bayesnodes.contract.Population;
import org.bayesnodes.math.distribution.Normal;
import org.jspecify.annotations.Nullable;

/**
 * Gives each group its dispersion: exactly 1 unless the rows speak against that, and otherwise its
 * own estimate shrunk towards a trend across the groups. Learning takes one pass over the groups
 * where only chance is at work, and 4 to 14 otherwise.
 */
public final class Dispersions {
  /** With ν degrees of freedom, Student's 95% interval is as wide as a variance of 1 + 3/ν. */
  private static final double WIDENING = 3;

  private static final double LEAST_FREEDOM = 2;

  /** Gives every group a dispersion of 1. */
  public static final Dispersions NONE = new Dispersions(null);

  private record Learned(Significance significance, TrendLearner.Result fit, double outlyingZ) {}

  private final @Nullable Learned learned;

  private Dispersions(@Nullable Learned learned) {
    this.learned = learned;
  }

  public static Dispersions learn(Population<Scatter> groups, Chance chance) {
    Significance significance = Significance.of(groups, chance);
    if (!significance.anywhere()) {
      return NONE;
    }
    double z = -Normal.quantile(significance.singleLevel());
    return new Dispersions(new Learned(significance, TrendLearner.learn(groups, chance), z));
  }

  /** The best estimate of a group's D, which is not widened for its uncertainty. */
  public double estimate(Scatter scatter) {
    return of(scatter, false).factor();
  }

  /** The dispersion for intervals. {@link Scatter#NONE} gets that of a middling group. */
  public Dispersion of(Scatter scatter) {
    return of(scatter, true);
  }

  private Dispersion of(Scatter scatter, boolean widened) {
    if (learned == null) {
      return Dispersion.NONE;
    }
    TrendLearner.Result fit = learned.fit();
    Trend trend = fit.trend();
    Measurement m = Measurement.of(scatter, trend.chance());
    boolean overall = learned.significance().overall();
    if (!overall && (m == null || !learned.significance().standsOut(m))) {
      return Dispersion.NONE;
    }
    if (!Double.isFinite(scatter.effectiveSize())) {
      double factor = 1 + trend.excessAt(trend.position(trend.mean(), fit.typicalSize()));
      double freedom = 1 / (trend.diversity() + 1 / fit.freedom());
      return limited(fit, 0, factor * (widened ? widening(freedom) : 1), fit.typicalSize());
    }
    double events = trend.chance().variance(scatter.mean()) * scatter.effectiveSize();
    Trend.View view = trend.view(scatter, m);
    double factor = Math.max(view.factor(), leastPlausible(view, learned.outlyingZ()));
    if (!overall && m != null) {
      factor = Math.max(factor, m.bySize());
    }
    if (!widened) {
      return limited(fit, events, factor, scatter.typicalSize());
    }
    double others = Math.max(1e-9, fit.freedom() - trend.information(view));
    double freedom = view.freedom() + 1 / (trend.diversity() + 1 / others);
    double logUnevenness = Math.log(scatter.typicalSize() * scatter.rows() / scatter.size());
    // What came from Pearson's estimate was scaled up with a power that is itself uncertain. One
    // standard error of that is added, since it is the same error in every group.
    double reach = logUnevenness * view.byRow() * view.excess() / (1 + view.excess());
    factor *= 1 + reach * Math.sqrt(fit.powerVariance());
    // D is a mean over the sizes. For log-normal ones, it is that of a row of this size.
    double size = scatter.typicalSize() * Math.exp(logUnevenness * (trend.power() - 1) / 2);
    // Where D rises with the mean, a group that came out low by chance also seems too steady.
    double doubt = (factor - 1) / (events + factor);
    return limited(fit, events, factor * widening(freedom) * (1 + trend.slope() * doubt), size);
  }

  private static double widening(double freedom) {
    return 1 + WIDENING / Math.max(LEAST_FREEDOM, freedom);
  }

  /**
   * Keeps one lumpy group among many steady ones from being shrunk to their level. It is at least
   * the lower confidence limit of the group's own estimate (by Wilson and Hilferty), and nears that
   * estimate as the limit leaves the trend behind.
   */
  private static double leastPlausible(Trend.View view, double z) {
    if (view.freedom() <= 1) {
      return 1;
    }
    double variance = 2 / (9 * view.freedom());
    double root = 1 - variance + z * Math.sqrt(variance);
    double limit = view.estimate() / (root * root * root);
    return limit > view.expected()
        ? Math.max(limit, view.estimate() * (1 - view.expected() / limit))
        : 1;
  }

  /**
   * At worst, all of a group's events came in one lump, and another as large as the usual one was
   * missed. Scaling up from tiny rows can suggest far more, which would swamp the data.
   */
  private static Dispersion limited(
      TrendLearner.Result fit, double events, double factor, double size) {
    double most = Math.min(1 + events + fit.lump(), fit.trend().chance().mostDispersion(size));
    return new Dispersion(Math.max(1, Math.min(factor, most)), size, fit.trend().power());
  }
}
