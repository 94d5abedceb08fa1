package org.bayesnodes.regression;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bayesnodes.model.Recipe;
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
    if (predictors.isEmpty()) {
      throw new InputException("Choose at least one predictor (x) column.");
    }
    if (Set.copyOf(predictors).size() < predictors.size()) {
      throw new InputException("A predictor is named twice: " + Words.names(predictors) + ".");
    }
    if (predictors.contains(target)) {
      throw new InputException(
          "The column '"
              + target
              + "' is both the target (y) and a predictor (x). Choose another.");
    }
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

  Recipe recipe() {
    return new Recipe(Polynomial.KIND, new Variables(predictors, target, weight), Map.of());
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
