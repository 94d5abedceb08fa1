package org.bayesnodes.bench;

import java.util.Objects;
import org.bayesnodes.comparison.CompareSettings;
import org.bayesnodes.conjugate.DispersionChoice;
import org.bayesnodes.counts.CountSettings;
import org.bayesnodes.counts.GammaPoisson;
import org.bayesnodes.counts.RatePrior;
import org.bayesnodes.curves.CurveSettings;
import org.bayesnodes.curves.Seasons;
import org.bayesnodes.distribution.Interval;
import org.bayesnodes.grid.GridSettings;
import org.bayesnodes.inversion.InverseSettings;
import org.bayesnodes.learning.LearnerSettings;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.Variables;
import org.bayesnodes.prediction.PredictorSettings;
import org.bayesnodes.prediction.SizeChoice;
import org.bayesnodes.ratecurve.RateRegression;
import org.bayesnodes.regression.CoefficientPrior;
import org.bayesnodes.regression.Polynomial;
import org.bayesnodes.regression.RegressionSettings;
import org.bayesnodes.regression.Shape;
import org.bayesnodes.shares.BetaBinomialModel;
import org.bayesnodes.shares.ShareSettings;
import org.bayesnodes.table.MissingValues;
import org.bayesnodes.time.Repeats;
import org.bayesnodes.time.TimeSettings;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** A job's settings in core's terms. */
final class CoreSettings {
  private CoreSettings() {}

  static Learner<?> learner(Job job) {
    Seasons seasons = new Seasons(job.words(Setting.SEASON));
    return switch (job.node()) {
      case GAMMA_POISSON -> GammaPoisson.learner(counts(job));
      case BETA_BINOMIAL ->
          BetaBinomialModel.learner(ShareSettings.of(job.response(), job.get(Setting.TRIALS)));
      case REGRESSION ->
          Polynomial.learner(
              new RegressionSettings(
                  variables(job, Setting.WEIGHT),
                  job.isAutomatic() ? Shape.DEFAULT : Shape.POLYNOMIAL,
                  seasons,
                  null,
                  new CoefficientPrior.Automatic(),
                  false));
      case RATE_REGRESSION ->
          RateRegression.learner(new CurveSettings(variables(job, Setting.EXPOSURE), seasons));
      default -> throw new IllegalArgumentException(job.node() + " is no learner.");
    };
  }

  private static Variables variables(Job job, Setting size) {
    return new Variables(job.words(Setting.X), job.response(), job.get(size));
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
    String group = job.get(Setting.GROUP);
    String time = job.get(Setting.TIME);
    LearnerSettings learning =
        group == null ? LearnerSettings.DEFAULT : LearnerSettings.DEFAULT.groupedBy(group);
    return time == null
        ? learning
        : learning.timedBy(
            new TimeSettings(time, Repeats.DEFAULT, false, number(job, Setting.HALF_LIFE)));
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
        Interval.DEFAULT_LEVEL);
  }

  static PredictorSettings predictor(Job job) {
    return new PredictorSettings(
        job.get(Setting.EXPOSURE),
        job.get(Setting.WEIGHT),
        job.get(Setting.OBSERVED),
        number(job, Setting.QUANTILE),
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
        null, job.get(Setting.BASELINE), CompareSettings.DEFAULT.better(), Interval.DEFAULT_LEVEL);
  }

  private static @Nullable Double number(Job job, Setting setting) {
    String text = job.get(setting);
    return text == null ? null : Double.valueOf(text);
  }
}
