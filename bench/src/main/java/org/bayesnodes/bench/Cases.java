package org.bayesnodes.bench;

import static org.bayesnodes.bench.Job.AMOUNTS;
import static org.bayesnodes.bench.Job.COUNTS;
import static org.bayesnodes.bench.Job.CURVE;
import static org.bayesnodes.bench.Job.LOGISTIC;
import static org.bayesnodes.bench.Job.MEANS;
import static org.bayesnodes.bench.Job.POLYNOMIAL;
import static org.bayesnodes.bench.Job.RATES;
import static org.bayesnodes.bench.Job.RATE_CURVE;
import static org.bayesnodes.bench.Job.SHARES;
import static org.bayesnodes.bench.Setting.AGAINST;
import static org.bayesnodes.bench.Setting.AHEAD;
import static org.bayesnodes.bench.Setting.BASELINE;
import static org.bayesnodes.bench.Setting.BY;
import static org.bayesnodes.bench.Setting.CATEGORY;
import static org.bayesnodes.bench.Setting.CONTRIBUTIONS;
import static org.bayesnodes.bench.Setting.COUNT;
import static org.bayesnodes.bench.Setting.DISPERSION;
import static org.bayesnodes.bench.Setting.FILL_DAYS;
import static org.bayesnodes.bench.Setting.FORMAT;
import static org.bayesnodes.bench.Setting.HALF_LIFE;
import static org.bayesnodes.bench.Setting.MULTIPLY_BY;
import static org.bayesnodes.bench.Setting.OBSERVED;
import static org.bayesnodes.bench.Setting.PRIOR;
import static org.bayesnodes.bench.Setting.QUANTILE;
import static org.bayesnodes.bench.Setting.READING;
import static org.bayesnodes.bench.Setting.SEASON;
import static org.bayesnodes.bench.Setting.SUCCESSES;
import static org.bayesnodes.bench.Setting.TIME;
import static org.bayesnodes.bench.Setting.TRIALS;
import static org.bayesnodes.bench.Setting.WEIGHT;
import static org.bayesnodes.bench.Setting.X;
import static org.bayesnodes.bench.Setting.Y;

import java.util.List;

/** The cases of the width section. Each is declared here alone, and runs on every host. */
final class Cases {
  /** The large size of a table that some cases share. It has the columns that any of them reads. */
  enum Source {
    COUNTS(500_000, 1),
    MANY_COUNTS(500_000, 5000),
    CURVE(500_000, 1),
    FEW_CURVES(500_000, 10),
    MANY_CURVES(500_000, 5000),
    SHORT_GROUPS(30_000, 500),
    FACTORS(500_000, 1),
    TABLE(100_000, 1),
    SERIES(54_800, 50),
    READINGS(100_000, 1);

    final int rows;
    final int groups;

    Source(int rows, int groups) {
      this.rows = rows;
      this.groups = groups;
    }
  }

  record Case(String name, Source source, Job job) {}

  private static final Job LUMPY = RATES.with(COUNT, "lumpy");
  static final Job DAILY =
      Job.of(Node.GAMMA_POISSON)
          .with(COUNT, "count")
          .grouped()
          .with(TIME, "date")
          .with(FILL_DAYS, "true");
  private static final Job MIXED = CURVE.with(Y, "mixed");
  static final Job DATED = CURVE.with(X, "date").with(Y, "seasonal");
  static final Job INVERTED = inverted(CURVE);
  private static final Job GROUPED_RATE_CURVE = RATE_CURVE.with(X, "x").grouped();
  private static final Job TABLE = CURVE.with(X, WideRow.PREDICTORS).with(Y, "outcome");
  private static final Job SERIES = CURVE.with(X, "day").with(Y, "daily").grouped();
  private static final Job GAPPY = MIXED.with(X, "x gappy few");

  static final List<Case> ALL =
      List.of(
          new Case("counts", Source.COUNTS, COUNTS),
          manyCounts("counts-groups", RATES),
          manyCounts("counts-textbook", RATES.with(PRIOR, "jeffreys").with(DISPERSION, "none")),
          manyCounts("counts-learned", RATES.with(PRIOR, "learned")),
          manyCounts("counts-dispersed", LUMPY),
          manyCounts("counts-half-life", RATES.with(TIME, "time").with(HALF_LIFE, "50")),
          manyCounts("counts-fill-days", DAILY),
          manyCounts("counts-continuing", RATES.continued()),
          manyCounts("counts-picture", RATES.drawn()),
          manyCounts("counts-grid", RATES.then(Node.GRID)),
          manyCounts("counts-scores", RATES.scored().with(QUANTILE, "0.9")),
          manyCounts("counts-check", LUMPY.then(Node.CHECK).drawn()),
          compared("counts-compare", RATES.then(Node.COMPARE).with(BASELINE, "site-0")),
          compared("counts-average", RATES.then(Node.COMPARE).with(AGAINST, "average")),
          compared(
              "counts-compare-periods",
              RATES.with(TIME, "date").then(Node.COMPARE).with(BASELINE, "site-0")),
          manyCounts("counts-totals", totals(RATES, "group").drawn()),
          manyCounts(
              "counts-totals-priced",
              RATES
                  .then(Node.TOTALS)
                  .with(BY, "region")
                  .with(MULTIPLY_BY, "weight")
                  .with(QUANTILE, "0.9")),
          manyCounts("shares", SHARES),
          manyCounts("shares-periods", SHARES.with(TIME, "date")),
          manyCounts("shares-totals", totals(SHARES, "region")),
          manyCounts("shares-scores", SHARES.scored()),
          compared("shares-compare", SHARES.then(Node.COMPARE).with(BASELINE, "site-0")),
          manyCurves("means", MEANS),
          manyCurves("means-half-life", faded(MEANS)),
          manyCurves("means-continuing", MEANS.continued()),
          manyCurves("means-scores", MEANS.scored()),
          manyCurves("means-totals", totals(MEANS, "region")),
          compared("means-compare", MEANS.then(Node.COMPARE).with(BASELINE, "site-0")),
          oneCurve("polynomial", POLYNOMIAL),
          oneCurve("polynomial-half-life", faded(POLYNOMIAL)),
          oneCurve("polynomial-totals", totals(POLYNOMIAL, "region")),
          oneCurve("polynomial-weights", POLYNOMIAL.with(WEIGHT, "weight")),
          oneCurve("polynomial-predictors", POLYNOMIAL.with(X, "x x2 x3")),
          oneCurve("polynomial-picture", POLYNOMIAL.drawn()),
          oneCurve("polynomial-grid-picture", POLYNOMIAL.then(Node.GRID).drawn()),
          oneCurve("polynomial-scores", POLYNOMIAL.scored().with(QUANTILE, "0.9")),
          manyCurves("polynomial-groups", POLYNOMIAL.grouped()),
          manyCurves("polynomial-continuing", POLYNOMIAL.grouped().continued()),
          oneCurve("curve", CURVE),
          oneCurve("curve-predictors", CURVE.with(X, "x x2 x3").with(WEIGHT, "weight")),
          oneCurve("curve-half-life", faded(CURVE)),
          oneCurve("curve-keep-rows", CURVE.keepingRows()),
          oneCurve("curve-totals", totals(CURVE, "region")),
          oneCurve("curve-svg", CURVE.with(FORMAT, "svg")),
          oneCurve("curve-scores", CURVE.scored().with(QUANTILE, "0.9")),
          oneCurve("curve-check", CURVE.then(Node.CHECK).drawn()),
          new Case("curve-grid-svg", Source.READINGS, CURVE.then(Node.GRID).with(FORMAT, "svg")),
          new Case("curve-invert", Source.READINGS, INVERTED),
          new Case("curve-invert-groups", Source.SHORT_GROUPS, inverted(CURVE.grouped())),
          factors("curve-dates", DATED),
          factors("curve-seasons", DATED.with(SEASON, "week year")),
          factors("curve-zoned", DATED.with(X, "stamp")),
          factors("curve-gaps", GAPPY),
          factors("curve-gaps-scores", GAPPY.scored()),
          factors("curve-category", MIXED.with(X, "x trials").with(CATEGORY, "trials")),
          factors("curve-few-levels", MIXED.with(X, "x few")),
          factors("curve-many-levels", MIXED.with(X, "x many")),
          new Case("curve-few-groups", Source.FEW_CURVES, CURVE.grouped()),
          new Case("curve-many-groups", Source.SHORT_GROUPS, CURVE.grouped()),
          new Case("curve-continuing", Source.SHORT_GROUPS, CURVE.grouped().continued()),
          new Case("interactions", Source.TABLE, TABLE.drawn()),
          new Case("interactions-scores", Source.TABLE, TABLE.scored()),
          new Case(
              "contributions",
              Source.TABLE,
              TABLE.then(Node.PREDICTOR).with(CONTRIBUTIONS, "true")),
          new Case("series", Source.SERIES, SERIES.drawn()),
          new Case("series-ahead", Source.SERIES, SERIES.then(Node.GRID).with(AHEAD, "28").drawn()),
          new Case("series-check", Source.SERIES, SERIES.then(Node.CHECK)),
          new Case("series-totals", Source.SERIES, totals(SERIES, "day")),
          factors("amounts-curves", AMOUNTS),
          factors("amounts-scores", AMOUNTS.scored()),
          factors("amounts-totals", totals(AMOUNTS, "region")),
          factors("logistic-curves", LOGISTIC.drawn()),
          factors("logistic-trials", LOGISTIC.with(SUCCESSES, "successes").with(TRIALS, "trials")),
          factors("logistic-scores", LOGISTIC.scored()),
          factors("logistic-check", LOGISTIC.then(Node.CHECK).drawn()),
          factors("logistic-totals", totals(LOGISTIC, "region")),
          new Case("logistic-many-groups", Source.SHORT_GROUPS, LOGISTIC.with(X, "x").grouped()),
          factors("rate-half-life", faded(RATE_CURVE)),
          factors("rate-totals", totals(RATE_CURVE, "region")),
          new Case(
              "rate-fill-days",
              Source.SHORT_GROUPS,
              Job.of(Node.RATE_REGRESSION)
                  .with(X, "date")
                  .with(COUNT, "visits")
                  .grouped()
                  .with(TIME, "date")
                  .with(FILL_DAYS, "true")),
          factors("rate-curves", RATE_CURVE),
          factors("rate-many-levels", RATE_CURVE.with(X, "x many")),
          factors(
              "rate-seasons",
              RATE_CURVE.with(X, "date").with(COUNT, "visits").with(SEASON, "week year")),
          factors("rate-scores", RATE_CURVE.scored()),
          new Case("rate-many-groups", Source.SHORT_GROUPS, GROUPED_RATE_CURVE),
          new Case("rate-continuing", Source.SHORT_GROUPS, GROUPED_RATE_CURVE.continued()));

  private Cases() {}

  private static Job inverted(Job curve) {
    return curve.with(Y, "line").then(Node.INVERT).with(READING, "line");
  }

  private static Job faded(Job learner) {
    return learner.with(TIME, "date").with(HALF_LIFE, "365");
  }

  private static Job totals(Job learner, String by) {
    return learner.then(Node.TOTALS).with(BY, by).with(OBSERVED, learner.response());
  }

  private static Case compared(String name, Job job) {
    return new Case(name, Source.SHORT_GROUPS, job);
  }

  private static Case manyCurves(String name, Job job) {
    return new Case(name, Source.MANY_CURVES, job);
  }

  private static Case manyCounts(String name, Job job) {
    return new Case(name, Source.MANY_COUNTS, job);
  }

  private static Case oneCurve(String name, Job job) {
    return new Case(name, Source.CURVE, job);
  }

  private static Case factors(String name, Job job) {
    return new Case(name, Source.FACTORS, job);
  }

  /** The columns of a shared table. They do not depend on which cases were selected. */
  static List<String> columns(Source source) {
    return ALL.stream()
        .filter(each -> each.source() == source)
        .flatMap(each -> each.job().allColumns().stream())
        .distinct()
        .toList();
  }
}
