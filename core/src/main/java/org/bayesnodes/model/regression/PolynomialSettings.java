package org.bayesnodes.model.regression;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/**
 * What is regressed on what, and how.
 *
 * @param weight the column of weights w, which give a row the noise variance σ²/w
 * @param throughOrigin whether the polynomial has no intercept
 */
public record PolynomialSettings(
    List<String> predictors,
    String target,
    @Nullable String weight,
    Degree degree,
    CoefficientPrior prior,
    boolean throughOrigin) {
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
    if (throughOrigin && degree.highest() == 0) {
      throw new InputException("A polynomial through the origin needs a degree of at least 1.");
    }
    if (prior instanceof CoefficientPrior.Flat && !degree.fixed()) {
      throw new InputException(
          "The flat prior cannot choose a degree. Fix the degree, or use the automatic prior.");
    }
  }

  /** With an intercept. */
  public PolynomialSettings(
      List<String> predictors,
      String target,
      @Nullable String weight,
      Degree degree,
      CoefficientPrior prior) {
    this(predictors, target, weight, degree, prior, false);
  }

  static PolynomialSettings of(
      Variables variables, Degree degree, CoefficientPrior prior, boolean throughOrigin) {
    return new PolynomialSettings(
        variables.predictors(),
        Objects.toString(variables.response(), ""),
        variables.size(),
        degree,
        prior,
        throughOrigin);
  }

  /** The same polynomial of other columns. */
  PolynomialSettings on(Variables variables) {
    return of(variables, degree, prior, throughOrigin);
  }

  /** The terms that the summary holds, which include the constant in any case. */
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
