package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.model.rateregression.RateRegression;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Bayesian Rate Regression. */
@Command(
    name = "rate-regression",
    header = "Learn how an event rate depends on factors, trends and seasons.",
    description = "Writes posterior.csv, coefficients.csv and plot.png.")
final class RateRegressionCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Option(
      names = "--count",
      required = true,
      paramLabel = "C",
      description = "The column of counts. Required.")
  String count = "";

  @Mixin ExposureOption exposure = new ExposureOption();
  @Mixin FillDaysOption filling = new FillDaysOption();
  @Mixin PredictorOptions curve = new PredictorOptions();
  @Mixin HalfLifeOption halfLife = new HalfLifeOption();
  @Mixin LearningOptions learning = new LearningOptions();

  @Override
  public Request.Learn work(Flags flags) {
    Learner<?> learner =
        RateRegression.learner(
            new CurveSettings(
                curve.variables(count, exposure.column, flags), curve.seasons(), curve.options()));
    return learning.work(
        learner,
        learning.settings(flags, level, halfLife.length).fillingDays(filling.isGiven(flags)));
  }

  @Override
  void execute(Flags flags, Job job) {
    learning.learn(work(flags), file, flags, job, "Rows", "Dispersion", "Shape");
  }
}
