package org.bayesnodes.bench;

/** A node, under the names that the hosts know it by. */
public enum Node {
  GAMMA_POISSON("gamma-poisson", "GammaPoissonUpdate", "posterior.csv", "Upper"),
  BETA_BINOMIAL("beta-binomial", "BetaBinomialUpdate", "posterior.csv", "Upper"),
  REGRESSION("regression", "PolynomialRegression", "posterior.csv", "Noise SD"),
  RATE_REGRESSION("rate-regression", "RateRegression", "posterior.csv", "Dispersion"),
  LOGISTIC_REGRESSION("logistic-regression", "LogisticRegression", "posterior.csv", "SD"),
  GRID("grid", "PredictiveGrid", "grid.csv", "Density"),
  PREDICTOR("predict", "Predictor", "predictions.csv", "Prediction SD"),
  TOTALS("totals", "PredictiveTotals", "totals.csv", "Prediction SD"),
  COMPARE("compare", "CompareGroups", "comparison.csv", "P(Higher)"),
  INVERT("invert", "InversePrediction", "predictions.csv", "Upper"),
  CHECK("check", "PredictiveCheck", "check.csv", "RMSE");

  final String command;
  private final String factory;

  /** The command line's file for the first output. */
  final String file;

  /** The column that hosts are compared on. */
  final String answer;

  Node(String command, String factory, String file, String answer) {
    this.command = command;
    this.factory = factory;
    this.file = file;
    this.answer = answer;
  }

  public String factoryClass() {
    return "org.bayesnodes.knime." + factory + "NodeFactory";
  }

  public boolean learns() {
    return file.equals("posterior.csv");
  }

  /** Whether the answer is in its second output, as the first has no number that tells enough. */
  public boolean answersInCoefficients() {
    return this == LOGISTIC_REGRESSION;
  }

  /** Whether it adds columns to its input, and so has no picture. */
  public boolean appends() {
    return file.equals("predictions.csv");
  }
}
