package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.model.logistic.LogisticRegression;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Bayesian Logistic Regression. */
@Command(
    name = "logistic-regression",
    header = "Learn how the probability of a yes, or a share, depends on predictors.",
    description = "Writes posterior.csv, coefficients.csv and plot.png.")
final class LogisticRegressionCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Mixin OutcomeOptions outcome = new OutcomeOptions();
  @Mixin PredictorOptions curve = new PredictorOptions();
  @Mixin HalfLifeOption halfLife = new HalfLifeOption();
  @Mixin LearningOptions learning = new LearningOptions();

  @Override
  public Request.Learn work(Flags flags) {
    outcome.check(flags);
    Learner<?> learner =
        LogisticRegression.learner(
            new CurveSettings(
                curve.variables(outcome.successes, outcome.trials, flags),
                curve.seasons(),
                curve.options()),
            outcome.success);
    return learning.work(learner, learning.settings(flags, level, halfLife.length));
  }

  @Override
  void execute(Flags flags, Job job) {
    learning.learn(work(flags), file, flags, job, "Rows", "Shape");
  }
}
