package org.bayesnodes.model.regression;

import java.util.stream.IntStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;

/** p(w, σ²) ∝ 1/σ²: w is Student-t about least squares, with n − p degrees of freedom. */
final class FlatPrior {
  /** Past this condition number, fewer than about five digits of the result would be right. */
  private static final double CONDITION_LIMIT = 1e11;

  private FlatPrior() {}

  static Attempt fit(Frame frame, PolynomialSettings model) {
    Summary summary = frame.summary();
    Basis basis = summary.basis();
    int terms = basis.terms();
    if (summary.rows() < terms + 1) {
      return new Attempt.Failure(
          summary.seen() > terms
              ? Fitting.FADED
              : "the flat prior needs more rows than its %s, with distinct values. Lower the degree, or use the automatic prior."
                  .formatted(Words.count(model.throughOrigin() ? terms - 1 : terms, "term")));
    }
    QrFactor factor = summary.factor();
    int dependent = firstDependentTerm(factor, terms);
    if (dependent >= 0) {
      return new Attempt.Failure(dependence(dependent, summary, model));
    }
    if (summary.isLevel()) {
      return Fitting.constant(summary);
    }
    double residual = factor.residual(terms);
    double freedom = summary.rows() - terms;
    double noise =
        Math.sqrt(Math.max(residual, summary.rounding(summary.y().width() / 2)) / freedom);
    Curve curve =
        frame.curve(basis, Coefficients.of(factor, terms, noise), noise, new StudentT(freedom));
    return new PolynomialFit(
        curve,
        basis.degree(),
        Double.NaN,
        Double.NaN,
        degree -> 1,
        curve::inPowers,
        PolynomialFit.exactness(summary, residual, terms));
  }

  /** The first term that the rows cannot tell from those before it, or -1. */
  private static int firstDependentTerm(QrFactor factor, int terms) {
    double[][] inverse = factor.inverseRoot(terms, factor.get(0, 0));
    return IntStream.range(0, terms)
        .filter(j -> !(Math.sqrt(Vectors.dot(inverse[j], inverse[j], terms)) < CONDITION_LIMIT))
        .findFirst()
        .orElse(-1);
  }

  private static String dependence(int term, Summary summary, PolynomialSettings model) {
    int predictors = model.predictors().size();
    int predictor = Math.max(0, term - 1) % predictors;
    int degree = model.degree().highest();
    String name = model.predictors().get(predictor);
    Summary alone = summary.select(new int[] {predictor}, degree);
    return firstDependentTerm(alone.factor(), degree + 1) >= 0
        ? "degree %s needs at least %s distinct values of '%s', and there are fewer, or they lie too close together. Lower the degree, or use the automatic prior."
            .formatted(degree, model.throughOrigin() ? degree : degree + 1, name)
        : "the predictor '%s' is identical to another, or follows from the others (collinear). Remove one, or use the automatic prior."
            .formatted(name);
  }
}
