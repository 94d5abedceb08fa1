package org.bayesnodes.regression;

import java.util.List;
import org.bayesnodes.model.Variables;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Words;
import org.jspecify.annotations.Nullable;

/**
 * What is regressed on what, and how.
 *
 * @param weight the column of weights w, which give a row the noise variance σ²/w
 */
public record PolynomialSettings(
    List<String> predictors,
    String target,
    @Nullable String weight,
    Degree degree,
    CoefficientPrior prior) {
  /** The most terms, which are 1 + predictors × degree. */
  public static final int TERM_LIMIT = 200;

  public PolynomialSettings {
    predictors = List.copyOf(predictors);
    new Variables(predictors, target, weight).requireCurve();
    long terms = 1 + (long) predictors.size() * Math.max(1, degree.highest());
    if (terms > TERM_LIMIT) {
      throw new InputException(
          "%s of degree %s make %s, and the limit is %s. Lower the degree or use fewer predictors."
              .formatted(
                  Words.count(predictors.size(), "predictor"),
                  degree.highest(),
                  Words.count(terms, "term"),
                  TERM_LIMIT));
    }
    if (prior instanceof CoefficientPrior.Flat && !degree.fixed()) {
      throw new InputException(
          "The flat prior cannot choose a degree. Fix the degree, or use the automatic prior.");
    }
  }

  int terms() {
    return 1 + predictors.size() * degree.highest();
  }

  Variables variables() {
    return new Variables(predictors, target, weight);
  }

  /** The columns, for a message. */
  String columns() {
    return "x: %s; y: '%s'; weight: %s"
        .formatted(
            Words.names(predictors),
            target,
            Words.names(weight == null ? List.of() : List.of(weight)));
  }
}
