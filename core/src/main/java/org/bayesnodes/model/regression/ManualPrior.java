package org.bayesnodes.model.regression;

import java.util.Arrays;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;

/**
 * The textbook model: raw coefficients N(0, σ₀²) and noise N(0, σ²). With λ = σ/σ₀, its posterior
 * is least squares with the extra rows λI. The evidence and the displayed coefficients are solved
 * in raw powers; the curve is solved apart in the Legendre terms, where predictions do not cancel.
 */
final class ManualPrior {
  private static final Attempt.Failure OVERFLOW =
      new Attempt.Failure(
          "the raw powers of the predictors, which the manual prior is about, leave the range of"
              + " numbers. Rescale the predictors, lower the degree, or use the automatic prior.");

  private ManualPrior() {}

  static Attempt fit(Summary observed, PolynomialSettings model, CoefficientPrior.Manual prior) {
    // This prior can do without distinct values, but the terms need a range of some width.
    Summary summary = withoutRounding(observed.widened(observed.basis().spanning()));
    Evidence evidence = new Evidence(summary, prior, model.throughOrigin());
    if (!evidence.isRepresentable()) {
      return OVERFLOW;
    }
    Evidence.Peak peak = evidence.maximise(model.degree());
    if (peak.vanishing() != null) {
      return new Attempt.Failure(
          "the evidence drives the %s variance to zero, since %s. Give that variance, or use the automatic prior."
              .formatted(
                  peak.vanishing() == Evidence.Variance.NOISE ? "noise" : "prior",
                  peak.vanishing() == Evidence.Variance.NOISE
                      ? "the curve can pass through every row"
                      : "the target looks like noise around zero"));
    }
    Basis basis = new Basis(summary.basis().ranges(), peak.degree());
    int terms = basis.terms();
    double[][] origin = model.throughOrigin() ? summary.basis().throughOrigin() : null;
    QrFactor factor =
        summary.uncentred(origin == null ? summary.factor().columns() : summary.columnsOf(origin));
    double[][] inPowers = origin == null ? basis.inPowers() : timesX(basis);
    double[][] priorRows = Vectors.matrix(terms, terms);
    for (int k = 0; k < terms; k++) {
      for (int j = k; j < terms; j++) {
        priorRows[k][j] = peak.ridge() * inPowers[j][k];
      }
    }
    double unit = summary.unit();
    Coefficients solved = Coefficients.ofGraded(factor, priorRows, peak.noise() / unit);
    Coefficients coefficients = origin == null ? solved : solved.combined(origin, 1);
    Arrays.setAll(coefficients.mean, j -> coefficients.mean[j] / unit);
    if (!Double.isFinite(Arrays.stream(coefficients.mean).sum() + peak.logEvidence())) {
      return OVERFLOW;
    }
    Curve curve = new Curve(observed, basis, coefficients, 0, peak.noise() / unit, StudentT.NORMAL);
    double priorSd =
        prior.priorVariance() == null
            ? peak.noise() / peak.ridge()
            : Math.sqrt(prior.priorVariance());
    return new PolynomialFit(
        curve,
        peak.degree(),
        priorSd,
        peak.logEvidence(),
        d -> 1,
        () -> evidence.coefficients(terms, peak.ridge(), peak.noise()),
        prior.noiseVariance() == null
            ? PolynomialFit.exactness(summary, summary.factor().residual(terms), terms)
            : null);
  }

  /** The terms through the origin in raw powers. The unused constant keeps a prior of its own. */
  private static double[][] timesX(Basis basis) {
    double[][] legendre = basis.inPowers();
    double[][] powers = Vectors.matrix(basis.terms(), basis.terms());
    powers[0][0] = 1;
    for (int j = 0; j < basis.predictors(); j++) {
      double largest = Legendre.largest(basis.ranges().get(j));
      for (int n = 1; n <= basis.degree(); n++) {
        for (int k = 1; k <= n; k++) {
          powers[basis.index(j, n)][basis.index(j, k)] =
              legendre[basis.index(j, n - 1)][basis.index(j, k - 1)] / largest;
        }
      }
    }
    return powers;
  }

  /** With fewer distinct values than terms, raw powers would magnify rounding into evidence. */
  private static Summary withoutRounding(Summary summary) {
    QrFactor factor = summary.factor().copy();
    double rounding = 1e-14 * Math.abs(factor.get(0, 0));
    for (int j = 1; j < summary.basis().terms(); j++) {
      for (int i = 1; i <= j; i++) {
        factor.set(i, j, Math.abs(factor.get(i, j)) < rounding ? 0 : factor.get(i, j));
      }
    }
    return new Summary(
        summary.basis(), summary.y(), summary.seen(), summary.rows(), summary.logWeights(), factor);
  }
}
