package org.bayesnodes.engine.dispersion;

import org.jspecify.annotations.Nullable;

/**
 * What the groups' dispersions have in common. A group whose typical row expects μ events has about
 * D = 1 + excess × (μ / centre)^slope, and its own rows move it from there.
 *
 * @param logCentre the logarithm of a middling μ
 * @param diversity half the squared variation of the groups' D around the trend: one over the
 *     degrees of freedom that the trend counts for
 * @param power see {@link Dispersion}
 * @param mean the mean of the groups' means
 * @param between the variance of the groups' means, over the variance of chance at size 1
 */
record Trend(
    Chance chance,
    double excess,
    double logCentre,
    double slope,
    double diversity,
    double power,
    double mean,
    double between,
    double allEvents) {
  /**
   * One group seen from the trend.
   *
   * @param position log(μ / centre)
   * @param excess the trend's D − 1
   * @param visible the part of that excess that the group's estimate shows on average
   * @param estimate the group's own estimate
   * @param freedom the degrees of freedom of that estimate
   * @param byRow the weight of Pearson's estimate in it
   * @param contrast the estimate by size less that by row, which is 0 on average at the right power
   * @param contrastVariance its variance, over D²
   * @param shrunk the own estimate, moved towards what the trend expects of it
   */
  record View(
      double position,
      double excess,
      double visible,
      double estimate,
      double freedom,
      double byRow,
      double contrast,
      double contrastVariance,
      double shrunk) {
    double expected() {
      return 1 + excess * visible;
    }

    /** The best estimate of D. */
    double factor() {
      return Math.max(1, shrunk * (1 + excess) / expected());
    }
  }

  /**
   * A lump raises both a group's mean and its scatter, which would pass for a slope. So a group
   * stands at its mean shrunk towards the others', as far as its dispersion asks.
   */
  View view(Scatter scatter, @Nullable Measurement m) {
    double size = scatter.effectiveSize();
    double rowScale = m == null || m.unevenness() == 1 ? 1 : Math.pow(m.rowShortfall(), power);
    double sizeScale = m == null || m.unevenness() == 1 ? 1 : Math.pow(m.sizeShortfall(), power);
    View first = viewAt(shrunkMean(scatter.mean(), size), scatter, m, rowScale, sizeScale);
    return viewAt(
        shrunkMean(scatter.mean(), size / first.factor()), scatter, m, rowScale, sizeScale);
  }

  private double shrunkMean(double own, double size) {
    double common = 1 / (1 + between * size);
    return common * mean + (1 - common) * own;
  }

  double position(double groupMean, double typicalSize) {
    return Math.log(Math.max(chance.variance(groupMean) * typicalSize, Double.MIN_NORMAL))
        - logCentre;
  }

  double excessAt(double position) {
    return excess * Math.exp(slope * position);
  }

  private View viewAt(
      double groupMean,
      Scatter scatter,
      @Nullable Measurement m,
      double rowScale,
      double sizeScale) {
    double position = position(groupMean, scatter.typicalSize());
    double x = excessAt(position);
    if (m == null) {
      return new View(position, x, 0, 1, 0, 0, 0, 0, 1);
    }
    double expectedEvents = chance.variance(groupMean) * scatter.effectiveSize();
    // Given their total C, negative binomial counts show (C − 1) / (expected total + x) of the
    // excess x. The second x is bounded, or a single lump would ask for an infinite one.
    double visible = (m.events() - 1) / (expectedEvents + x / (1 + x / allEvents));
    // Their heavy tail multiplies the variance of an estimate by 1 + x/μ (Anscombe, 1950).
    double tail = 1 + x / (chance.variance(groupMean) * scatter.typicalSize());
    double stretch = (rowScale + x) / (1 + x);
    double rowVariance =
        m.smallRowVariance() * (1 + x / rowScale) * stretch * stretch
            + 2 / m.freedom() * Math.max(0, stretch * stretch - 1);
    double sizeVariance = m.largeRowVariance() * tail;
    double byRow = Measurement.weightOfFirst(rowVariance, sizeVariance);
    double rowExcess = (m.byRow() - 1) * rowScale;
    double sizeExcess = (m.bySize() - 1) * sizeScale;
    double estimate = Math.max(0, 1 + byRow * rowExcess + (1 - byRow) * sizeExcess);
    double freedom = 2 * m.completeness() / (2 / m.freedom() * tail + byRow * rowVariance);
    double own = diversity * freedom;
    return new View(
        position,
        x,
        visible,
        estimate,
        freedom,
        byRow,
        sizeExcess - rowExcess,
        rowVariance + sizeVariance,
        (1 + x * visible + own * estimate) / (1 + own));
  }

  /** The trend that lies this share of the way to another. */
  Trend towards(Trend other, double share) {
    double rest = 1 - share;
    return new Trend(
        chance,
        rest * excess + share * other.excess,
        logCentre,
        rest * slope + share * other.slope,
        rest * diversity + share * other.diversity,
        rest * power + share * other.power,
        rest * mean + share * other.mean,
        rest * between + share * other.between,
        allEvents);
  }

  /** The degrees of freedom that a group gives the trend. */
  double information(View view) {
    return view.freedom() / (1 + diversity * view.freedom());
  }
}
