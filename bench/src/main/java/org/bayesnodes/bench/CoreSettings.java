package org.bayesnodes.bench;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.engine.curves.CurveOptions;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.logistic.LogisticRegression;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.registry.Models;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.regression.Shape;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.compare.Against;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.invert.InverseSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.bayesnodes.operation.totals.TotalsSettings;
import org.jspecify.annotations.Nullable;

/** A job's settings in core's terms. */
final class CoreSettings {
  private CoreSettings() {}

  static Learner<?> learner(Job job) {
    Seasons seasons = new Seasons(job.words(Setting.SEASON));
    CurveOptions options =
        new CurveOptions(
            job.has(Setting.KEEP_ROWS) ? whole(job, Setting.KEEP_ROWS) : null,
            true,
            true,
            Map.of());
    return switch (job.node()) {
      case GAMMA_POISSON -> GammaPoisson.learner(counts(job));
      case BETA_BINOMIAL ->
          BetaBinomialModel.learner(ShareSettings.of(job.response(), job.get(Setting.TRIALS)));
      case REGRESSION ->
          Models.regression(
              new RegressionSettings(
                  variables(job, Setting.WEIGHT),
                  job.has(Setting.SHAPE) ? Shape.POLYNOMIAL : Shape.DEFAULT,
                  seasons,
                  null,
                  new CoefficientPrior.Automatic(),
                  false,
                  options));
      case RATE_REGRESSION ->
          RateRegression.learner(
              new CurveSettings(variables(job, Setting.EXPOSURE), seasons, options));
      case LOGISTIC_REGRESSION ->
          LogisticRegression.learner(
              new CurveSettings(variables(job, Setting.TRIALS), seasons, options), null);
      default -> throw new IllegalArgumentException(job.node() + " is no learner.");
    };
  }

  private static Variables variables(Job job, Setting size) {
    return new Variables(
        job.words(Setting.X),
        job.response(),
        job.get(size),
        job.words(Setting.CATEGORY).stream()
            .collect(Collectors.toMap(name -> name, name -> PredictorKind.CATEGORY)));
  }

  private static CountSettings counts(Job job) {
    RatePrior prior =
        switch (Objects.requireNonNullElse(job.get(Setting.PRIOR), "automatic")) {
          case "learned" -> new RatePrior.Learned();
          case "jeffreys" -> new RatePrior.Jeffreys();
          default -> new RatePrior.Automatic();
        };
    return new CountSettings(
        job.response(),
        job.get(Setting.EXPOSURE),
        prior,
        null,
        "none".equals(job.get(Setting.DISPERSION))
            ? DispersionChoice.NONE
            : DispersionChoice.DEFAULT,
        job.has(Setting.FILL_DAYS));
  }

  static LearnerSettings learning(Job job) {
    String time = job.get(Setting.TIME);
    Repeats repeats = job.has(Setting.REPEATS) ? Repeats.ACCEPT : Repeats.DEFAULT;
    return new LearnerSettings(
        job.words(Setting.GROUP),
        time == null
            ? null
            : new TimeSettings(time, repeats, false, number(job, Setting.HALF_LIFE)),
        MissingValues.DEFAULT,
        Interval.DEFAULT_LEVEL,
        repeats,
        job.node() == Node.RATE_REGRESSION && job.has(Setting.FILL_DAYS));
  }

  static GridSettings grid(Job job, int size) {
    return new GridSettings(
        null,
        job.ofCounts() ? new Range(0, size) : null,
        size,
        size,
        null,
        GridSettings.MEAN_WEIGHT,
        job.learner().get(Setting.COUNT),
        job.learner().get(Setting.EXPOSURE),
        Interval.DEFAULT_LEVEL,
        /* xDates= */ false,
        /* namesPredictor= */ true,
        whole(job, Setting.AHEAD));
  }

  static PredictorSettings predictor(Job job) {
    return new PredictorSettings(
        job.get(Setting.EXPOSURE),
        job.get(Setting.WEIGHT),
        job.get(Setting.OBSERVED),
        number(job, Setting.QUANTILE),
        Interval.DEFAULT_LEVEL,
        MissingValues.DEFAULT,
        "",
        /* flagsOutside= */ true,
        job.has(Setting.CONTRIBUTIONS));
  }

  static TotalsSettings totals(Job job) {
    return new TotalsSettings(
        job.words(Setting.BY),
        job.get(Setting.MULTIPLY_BY),
        job.get(Setting.OBSERVED),
        number(job, Setting.QUANTILE),
        SizeChoice.AS_LEARNED,
        Interval.DEFAULT_LEVEL,
        MissingValues.DEFAULT);
  }

  static InverseSettings inverse(Job job) {
    return new InverseSettings(
        job.get(Setting.READING),
        null,
        SizeChoice.AS_LEARNED,
        Interval.DEFAULT_LEVEL,
        MissingValues.DEFAULT);
  }

  static CompareSettings comparison(Job job) {
    return new CompareSettings(
        null,
        job.get(Setting.BASELINE),
        CompareSettings.DEFAULT.better(),
        Interval.DEFAULT_LEVEL,
        job.has(Setting.AGAINST) ? Against.AVERAGE : Against.BASELINE,
        /* withinPeriods= */ true);
  }

  private static int whole(Job job, Setting setting) {
    return Integer.parseInt(Objects.requireNonNullElse(job.get(setting), "0"));
  }

  private static @Nullable Double number(Job job, Setting setting) {
    String text = job.get(setting);
    return text == null ? null : Double.valueOf(text);
  }
}
