package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.model.registry.Models;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PriorKind;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.regression.Shape;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Bayesian Polynomial Regression. */
@Command(
    name = "regression",
    header = "Fit a curve, or without --x each group's mean, with its uncertainty.",
    description = "Writes posterior.csv, coefficients.csv and plot.png.")
final class RegressionCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Option(
      names = "--y",
      required = true,
      paramLabel = "C",
      description = "The target column. Required.")
  String target = "";

  @Option(
      names = "--weight",
      paramLabel = "C",
      description = "The column of weights, which divide a row's noise variance.")
  @Nullable String weight;

  @Mixin PredictorOptions curve = new PredictorOptions();

  @Option(
      names = "--shape",
      paramLabel = "KIND",
      description =
          "automatic (default) or polynomial, which a degree, another prior or the origin implies.")
  Shape shape = Shape.DEFAULT;

  @Option(names = "--through-origin", description = "Leaves out the intercept.")
  boolean throughOrigin;

  @Option(names = "--degree", paramLabel = "M", description = "Fixes the degree.")
  @Nullable Integer degree;

  @Option(
      names = "--max-degree",
      paramLabel = "M",
      description = "Leaves the degree to the data, up to this. Default: ${DEFAULT-VALUE}.")
  int maxDegree = Degree.DEFAULT_HIGHEST;

  @Option(
      names = "--prior",
      paramLabel = "KIND",
      description = "automatic (default), manual or flat.")
  PriorKind prior = PriorKind.DEFAULT;

  @Option(
      names = "--noise-variance",
      paramLabel = "V",
      description = "For the manual prior. Default: by maximum evidence.")
  @Nullable Double noiseVariance;

  @Option(
      names = "--prior-variance",
      paramLabel = "V",
      description = "Of each coefficient, for the manual prior. Default: by maximum evidence.")
  @Nullable Double priorVariance;

  @Mixin HalfLifeOption halfLife = new HalfLifeOption();
  @Mixin LearningOptions learning = new LearningOptions();

  static void registerWords(CommandLine parser) {
    Converters.words(parser, Shape.class);
    Converters.words(parser, PriorKind.class);
    Converters.words(parser, PredictorOptions.Search.class);
  }

  @Override
  public Request.Learn work(Flags flags) {
    return learning.work(
        Models.regression(model(flags)), learning.settings(flags, level, halfLife.length));
  }

  @Override
  void execute(Flags flags, Job job) {
    String[] shown =
        curve.predictors.isEmpty()
            ? new String[] {"Mean", "Lower", "Upper", "Noise SD", "Rows"}
            : new String[] {"Rows", "Noise SD", "R2", "Shape"};
    learning.learn(work(flags), file, flags, job, shown);
  }

  private RegressionSettings model(Flags flags) {
    flags.atMostOne("--degree", "--max-degree");
    flags.onlyIf(
        prior == PriorKind.MANUAL, "with --prior manual", "--noise-variance", "--prior-variance");
    RegressionSettings model =
        new RegressionSettings(
                curve.variables(target, weight, flags),
                shape,
                curve.seasons(),
                degree != null
                    ? Degree.exactly(degree)
                    : flags.has("--max-degree") ? Degree.upTo(maxDegree) : null,
                prior.prior(noiseVariance, priorVariance),
                throughOrigin)
            .with(curve.options());
    if (flags.has("--shape") && shape == Shape.AUTOMATIC && model.isPolynomial()) {
      throw flags.misuse(
          "--shape automatic contradicts a degree, a manual or flat prior, and --through-origin, which mean a polynomial.");
    }
    flags.onlyIf(
        !model.isPolynomial() && !curve.predictors.isEmpty(),
        "to an automatic curve",
        "--keep-rows",
        "--interactions",
        "--trend",
        "--baseline");
    return model;
  }
}
