package org.bayesnodes.model.regression;

import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/** Fits a summary under its model's prior, or says why that cannot be done. */
final class Fitting {
  static final String ONE_ROW =
      "one row says nothing about the noise. Add rows, or use the manual prior with both variances.";

  static final String FADED =
      "under the half-life its rows count too little to tell the noise. Add newer rows, or choose a longer half-life.";

  private Fitting() {}

  static String constantPredictor(String name) {
    return "the predictor '%s' is constant, and a curve needs at least 2 distinct values. Remove it, or add rows with other values."
        .formatted(name);
  }

  /** How many groups make a piece of work of a few milliseconds. */
  static int groupsAtOnce(PolynomialSettings model) {
    int terms = Math.max(10, model.terms());
    return Math.max(
        1,
        (model.prior() instanceof CoefficientPrior.Manual ? 32_000 : 128_000)
            / (terms * terms * terms));
  }

  static Attempt fit(PolynomialSettings model, @Nullable Summary summary) {
    if (summary == null) {
      return new Attempt.Failure("it has no usable rows.");
    }
    if (model.prior() instanceof CoefficientPrior.Manual manual) {
      return ManualPrior.fit(summary, model, manual);
    }
    if (summary.rows() < 2) {
      return new Attempt.Failure(summary.seen() == 1 ? ONE_ROW : FADED);
    }
    for (int j = 0; j < model.predictors().size() && model.degree().highest() > 0; j++) {
      Range range = summary.basis().ranges().get(j);
      // The origin is a second point, unless the rows lie there too.
      if (Legendre.steepness(range) == 0 && !(model.throughOrigin() && range.to() != 0)) {
        return new Attempt.Failure(constantPredictor(model.predictors().get(j)));
      }
    }
    Frame frame = Frame.of(summary, model.throughOrigin());
    if (model.prior() instanceof CoefficientPrior.Flat) {
      return FlatPrior.fit(frame, model);
    }
    return frame.summary().isLevel()
        ? constant(summary)
        : AutomaticPrior.fit(frame, model.degree());
  }

  /** Without any scatter, a prior that is free of units leaves the noise undefined. */
  static PolynomialFit constant(Summary summary) {
    Basis basis = new Basis(summary.basis().ranges(), 0);
    Coefficients level = new Coefficients(new double[] {0}, new double[][] {{Double.NaN}});
    Curve curve =
        new Curve(
            summary,
            basis,
            level,
            summary.centre(),
            Double.NaN,
            new StudentT(summary.rows() - 1.0));
    return new PolynomialFit(
        curve,
        0,
        Double.NaN,
        Double.NaN,
        degree -> 1,
        curve::inPowers,
        "the target is constant, so the noise cannot be estimated and the intervals are missing.");
  }
}
