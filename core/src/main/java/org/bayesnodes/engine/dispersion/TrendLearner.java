package org.bayesnodes.engine.dispersion;

import org.bayesnodes.contract.Population;

/**
 * Fits a {@link Trend} by Fisher scoring, with one pass over the groups for each step. A group's
 * estimate is taken to follow an F distribution, so one wild group cannot carry the trend away.
 * Weak priors settle what few groups leave open.
 */
final class TrendLearner {
  /** Dispersion mostly comes from rates that change (1), and less often from clusters (0). */
  private static final double USUAL_POWER = 0.75;

  private static final double SLOPE_PRECISION = 1 / (0.3 * 0.3);
  private static final double POWER_PRECISION = 1 / (0.35 * 0.35);
  private static final double USUAL_DIVERSITY = 0.05;
  private static final double DIVERSITY_PRECISION = 20;

  /** At two degrees of freedom, the trend has all but stopped counting. */
  private static final double MOST_DIVERSITY = 0.5;

  /** Sizes whose squared variation is well below this count as equal, and the power as 0. */
  private static final double SLIGHT_UNEVENNESS = 0.02;

  private static final int MOST_STEPS = 12;
  private static final double SETTLED = 0.005;

  /**
   * @param freedom the degrees of freedom behind the trend
   * @param powerVariance the uncertainty of the power
   * @param typicalSize that of a middling group
   * @param lump about how many events come together, as the average event sees it
   */
  record Result(
      Trend trend, double freedom, double powerVariance, double typicalSize, double lump) {}

  private enum Start {
    WEIGHT,
    EXCESS,
    LOG_EXPECTED,
    LOG_UNEVENNESS,
    LOG_SIZE,
    EVENTS,
    LUMPS,
    COUNT,
    SIZE
  }

  private enum Step {
    LEVEL_SCORE,
    SLOPE_SCORE,
    LEVEL_INFORMATION,
    CROSS_INFORMATION,
    SLOPE_INFORMATION,
    FREEDOM,
    DIVERSITY_SCORE,
    DIVERSITY_INFORMATION,
    OWN_SCORE,
    OWN_INFORMATION,
    POWER_SCORE,
    POWER_INFORMATION,
    MEAN_WEIGHT,
    MEAN_SUM,
    BETWEEN_WEIGHT,
    BETWEEN_SUM
  }

  private TrendLearner() {}

  /** Some group must have a {@link Measurement}. */
  static Result learn(Population<Scatter> groups, Chance chance) {
    Sums<Start> start = Sums.over(groups, Start.class, (s, sums) -> addStart(s, chance, sums));
    double weight = start.of(Start.WEIGHT);
    double unevenness = start.of(Start.LOG_UNEVENNESS) / weight;
    double usualPower = USUAL_POWER * unevenness / (unevenness + SLIGHT_UNEVENNESS);
    double mean = start.of(Start.COUNT) / start.of(Start.SIZE);
    double variance = chance.variance(mean);
    Trend trend =
        new Trend(
            chance,
            Math.max(0.01, Math.expm1(start.of(Start.EXCESS) / weight)),
            start.of(Start.LOG_EXPECTED) / weight,
            USUAL_POWER,
            USUAL_DIVERSITY,
            usualPower,
            mean,
            2 * variance,
            variance * start.of(Start.SIZE));
    for (int step = 1; ; step++) {
      Trend now = trend;
      Sums<Step> sums = Sums.over(groups, Step.class, (s, to) -> addStep(s, now, to));
      // The level and the diversity can chase each other, so later steps are shortened.
      trend = now.towards(next(now, sums, usualPower), Math.min(1, 2.0 / step));
      if (step == MOST_STEPS || (step > 1 && change(now, trend) < SETTLED)) {
        return new Result(
            trend,
            sums.of(Step.FREEDOM),
            1 / (sums.of(Step.POWER_INFORMATION) + POWER_PRECISION),
            Math.exp(start.of(Start.LOG_SIZE) / weight),
            start.of(Start.LUMPS) / start.of(Start.EVENTS));
      }
    }
  }

  private static double change(Trend before, Trend after) {
    return Math.abs(after.excess() - before.excess()) / (1 + before.excess())
        + Math.abs(after.slope() - before.slope())
        + Math.abs(after.diversity() - before.diversity())
        + Math.abs(after.power() - before.power());
  }

  private static void addStart(Scatter scatter, Chance chance, Sums<Start> sums) {
    double size = scatter.effectiveSize();
    if (!Double.isFinite(size)) {
      return;
    }
    sums.add(Start.COUNT, scatter.mean() * size);
    sums.add(Start.SIZE, size);
    Measurement m = Measurement.of(scatter, chance);
    if (m != null) {
      double weight = m.completeness() / (2 / m.freedom() + m.largeRowVariance());
      double logSize = Math.log(scatter.typicalSize());
      sums.add(Start.WEIGHT, weight);
      sums.add(Start.EXCESS, weight * Math.log(Math.max(1, m.bySize())));
      sums.add(Start.LOG_EXPECTED, weight * (logSize + Math.log(m.events() / size)));
      sums.add(Start.LOG_UNEVENNESS, weight * Math.log(m.unevenness()));
      sums.add(Start.LOG_SIZE, weight * logSize);
      sums.add(Start.EVENTS, m.events());
      sums.add(Start.LUMPS, m.events() * Math.min(m.events(), m.bySize()));
    }
  }

  private static void addStep(Scatter scatter, Trend trend, Sums<Step> sums) {
    double size = scatter.effectiveSize();
    if (!Double.isFinite(size)) {
      return;
    }
    Measurement m = Measurement.of(scatter, trend.chance());
    Trend.View view = trend.view(scatter, m);

    // The spread of the groups' means, by moments. Weights are relative to that spread.
    double noise = view.factor() / size;
    double precision = trend.between() / (trend.between() + noise);
    double gap = scatter.mean() - trend.mean();
    sums.add(Step.MEAN_WEIGHT, precision);
    sums.add(Step.MEAN_SUM, precision * scatter.mean());
    sums.add(Step.BETWEEN_WEIGHT, precision * precision);
    sums.add(
        Step.BETWEEN_SUM,
        precision * precision * (gap / trend.chance().variance(trend.mean()) * gap - noise));
    if (m == null) {
      return;
    }

    double freedom = trend.information(view);
    double residual = (view.estimate() - view.expected()) / view.shrunk();
    double shown = view.excess() * view.visible();
    double gradient = shown / view.expected();
    double score = freedom * gradient * residual / 2;
    double information = freedom * gradient * gradient / 2;
    sums.add(Step.LEVEL_SCORE, score);
    sums.add(Step.SLOPE_SCORE, score * view.position());
    sums.add(Step.LEVEL_INFORMATION, information);
    sums.add(Step.CROSS_INFORMATION, information * view.position());
    sums.add(Step.SLOPE_INFORMATION, information * view.position() * view.position());
    sums.add(Step.FREEDOM, freedom);

    // Under the F distribution, (freedom × residual)² / 2 has the mean below.
    double diversity = trend.diversity();
    double usual = view.freedom() / (1 + diversity * (view.freedom() + 2));
    sums.add(Step.DIVERSITY_SCORE, freedom * freedom * residual * residual / 2 - usual);
    sums.add(Step.DIVERSITY_INFORMATION, freedom * freedom);
    sums.add(Step.OWN_SCORE, freedom * usual);
    sums.add(Step.OWN_INFORMATION, freedom * freedom * freedom);

    if (m.unevenness() > 1) {
      double change = shown * Math.log(Math.max(1, m.rowShortfall() / m.sizeShortfall()));
      double variance = view.contrastVariance() * view.shrunk() * view.shrunk() + 1e-12;
      sums.add(Step.POWER_SCORE, change * view.contrast() / variance);
      sums.add(Step.POWER_INFORMATION, change * change / variance);
    }
  }

  private static Trend next(Trend now, Sums<Step> sums, double usualPower) {
    double level = sums.of(Step.LEVEL_INFORMATION) + 1e-9;
    double cross = sums.of(Step.CROSS_INFORMATION);
    double levelScore = sums.of(Step.LEVEL_SCORE);
    double slope =
        step(
            now.slope(),
            sums.of(Step.SLOPE_SCORE) - cross / level * levelScore,
            sums.of(Step.SLOPE_INFORMATION) - cross / level * cross,
            USUAL_POWER,
            SLOPE_PRECISION);
    double growth = 1 + (levelScore - cross * (slope - now.slope())) / level;
    // Each group drew the trend towards itself by its share of the degrees of freedom.
    double freedom = sums.of(Step.FREEDOM);
    double diversity =
        step(
            now.diversity(),
            sums.of(Step.DIVERSITY_SCORE) + sums.of(Step.OWN_SCORE) / freedom,
            sums.of(Step.DIVERSITY_INFORMATION) - sums.of(Step.OWN_INFORMATION) / freedom,
            USUAL_DIVERSITY,
            DIVERSITY_PRECISION);
    double power =
        step(
            now.power(),
            sums.of(Step.POWER_SCORE),
            sums.of(Step.POWER_INFORMATION),
            usualPower,
            POWER_PRECISION);
    // The spread of the means is kept above its own standard error.
    double weight = sums.of(Step.BETWEEN_WEIGHT);
    double between =
        Math.max(sums.of(Step.BETWEEN_SUM) / weight, now.between() * Math.sqrt(2 / weight));
    return new Trend(
        now.chance(),
        now.excess() * Math.min(10, Math.max(0.2, growth)),
        now.logCentre(),
        slope,
        Math.min(MOST_DIVERSITY, diversity),
        usualPower > 0 ? power : 0,
        sums.of(Step.MEAN_SUM) / sums.of(Step.MEAN_WEIGHT),
        Math.min(between, 1e6 * now.chance().variance(now.mean())),
        now.allEvents());
  }

  /** A scoring step for a number from 0 to 1 that has a normal prior. */
  private static double step(
      double value, double score, double information, double usual, double precision) {
    double moved = value + (score + precision * (usual - value)) / (information + precision);
    return Math.min(1, Math.max(0, moved));
  }
}
