package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.learning.LearnerSettings;
import org.bayesnodes.model.Learner;
import org.bayesnodes.regression.CoefficientPrior;
import org.bayesnodes.regression.Degree;
import org.bayesnodes.regression.Polynomial;
import org.bayesnodes.regression.PolynomialSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Bayesian Polynomial Regression. */
@Command(
    name = "regression",
    header = "Fit a curve, with its uncertainty.",
    description = "Writes posterior.csv, coefficients.csv and plot.png.")
final class RegressionCommand extends Operation {
  enum Prior {
    AUTOMATIC,
    MANUAL,
    FLAT
  }

  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Option(
      names = "--x",
      required = true,
      paramLabel = "C",
      description = "A predictor column. Required, and may be repeated.")
  List<String> predictors = new ArrayList<>();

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
  Prior prior = Prior.AUTOMATIC;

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

  @Mixin LearningOptions learning = new LearningOptions();

  @Override
  void execute(Flags flags, Job job) {
    Learner<?> learner = Polynomial.learner(model(flags));
    LearnerSettings settings = learning.settings(flags, level, null);
    learning.learn(
        learner, settings, file, flags, job, "Degree", "Rows", "Noise SD", "Log Evidence", "R2");
  }

  private PolynomialSettings model(Flags flags) {
    flags.atMostOne("--degree", "--max-degree");
    flags.onlyIf(
        prior == Prior.MANUAL, "with --prior manual", "--noise-variance", "--prior-variance");
    return new PolynomialSettings(
        predictors,
        target,
        weight,
        degree == null ? Degree.upTo(maxDegree) : Degree.exactly(degree),
        switch (prior) {
          case AUTOMATIC -> new CoefficientPrior.Automatic();
          case MANUAL -> new CoefficientPrior.Manual(noiseVariance, priorVariance);
          case FLAT -> new CoefficientPrior.Flat();
        });
  }
}
