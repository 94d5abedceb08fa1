package org.bayesnodes.bench;

import static org.bayesnodes.bench.Job.COUNTS;
import static org.bayesnodes.bench.Job.CURVE;
import static org.bayesnodes.bench.Job.POLYNOMIAL;
import static org.bayesnodes.bench.Job.RATES;
import static org.bayesnodes.bench.Job.RATE_CURVE;
import static org.bayesnodes.bench.Job.SHARES;
import static org.bayesnodes.bench.Setting.BASELINE;
import static org.bayesnodes.bench.Setting.COUNT;
import static org.bayesnodes.bench.Setting.DISPERSION;
import static org.bayesnodes.bench.Setting.FILL_DAYS;
import static org.bayesnodes.bench.Setting.FORMAT;
import static org.bayesnodes.bench.Setting.HALF_LIFE;
import static org.bayesnodes.bench.Setting.PRIOR;
import static org.bayesnodes.bench.Setting.QUANTILE;
import static org.bayesnodes.bench.Setting.READING;
import static org.bayesnodes.bench.Setting.SEASON;
import static org.bayesnodes.bench.Setting.TIME;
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
          new Case(
              "counts-compare",
              Source.SHORT_GROUPS,
              RATES.then(Node.COMPARE).with(BASELINE, "site-0")),
          manyCounts("shares", SHARES),
          manyCounts("shares-scores", SHARES.scored()),
          new Case(
              "shares-compare",
              Source.SHORT_GROUPS,
              SHARES.then(Node.COMPARE).with(BASELINE, "site-0")),
          oneCurve("polynomial", POLYNOMIAL),
          oneCurve("polynomial-weights", POLYNOMIAL.with(WEIGHT, "weight")),
          oneCurve("polynomial-predictors", POLYNOMIAL.with(X, "x x2 x3")),
          oneCurve("polynomial-picture", POLYNOMIAL.drawn()),
          oneCurve("polynomial-grid-picture", POLYNOMIAL.then(Node.GRID).drawn()),
          oneCurve("polynomial-scores", POLYNOMIAL.scored().with(QUANTILE, "0.9")),
          new Case("polynomial-groups", Source.MANY_CURVES, POLYNOMIAL.grouped()),
          new Case("polynomial-continuing", Source.MANY_CURVES, POLYNOMIAL.grouped().continued()),
          oneCurve("curve", CURVE),
          oneCurve("curve-predictors", CURVE.with(X, "x x2 x3").with(WEIGHT, "weight")),
          oneCurve("curve-svg", CURVE.with(FORMAT, "svg")),
          oneCurve("curve-scores", CURVE.scored().with(QUANTILE, "0.9")),
          oneCurve("curve-check", CURVE.then(Node.CHECK).drawn()),
          new Case("curve-grid-svg", Source.READINGS, CURVE.then(Node.GRID).with(FORMAT, "svg")),
          new Case("curve-invert", Source.READINGS, INVERTED),
          new Case("curve-invert-groups", Source.SHORT_GROUPS, inverted(CURVE.grouped())),
          factors("curve-dates", DATED),
          factors("curve-seasons", DATED.with(SEASON, "week year")),
          factors("curve-few-levels", MIXED.with(X, "x few")),
          factors("curve-many-levels", MIXED.with(X, "x many")),
          new Case("curve-few-groups", Source.FEW_CURVES, CURVE.grouped()),
          new Case("curve-many-groups", Source.SHORT_GROUPS, CURVE.grouped()),
          new Case("curve-continuing", Source.SHORT_GROUPS, CURVE.grouped().continued()),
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
        .flatMap(each -> each.job().learner().columns().stream())
        .distinct()
        .toList();
  }
}
