package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.algebra.QrFactor;
import org.bayesnodes.algebra.Vectors;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.value.Range;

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

  static Attempt fit(Summary observed, Degree degree, CoefficientPrior.Manual prior) {
    Summary summary = withoutRounding(observed.widened(spanning(observed.basis())));
    Evidence evidence = new Evidence(summary, prior);
    if (!evidence.isRepresentable()) {
      return OVERFLOW;
    }
    Evidence.Peak peak = evidence.maximise(degree);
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
    QrFactor factor = Evidence.uncentred(summary, summary.factor().columns());
    double[][] inPowers = basis.inPowers();
    double[][] priorRows = Vectors.matrix(terms, terms);
    for (int k = 0; k < terms; k++) {
      for (int j = k; j < terms; j++) {
        priorRows[k][j] = peak.ridge() * inPowers[j][k];
      }
    }
    double unit = summary.unit();
    Coefficients coefficients = Coefficients.ofGraded(factor, priorRows, peak.noise() / unit);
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

  /** With fewer distinct values than terms, raw powers would magnify rounding into evidence. */
  private static Summary withoutRounding(Summary summary) {
    QrFactor factor = summary.factor().copy();
    double rounding = 1e-14 * Math.abs(factor.get(0, 0));
    for (int j = 1; j < summary.basis().terms(); j++) {
      for (int i = 1; i <= j; i++) {
        factor.set(i, j, Math.abs(factor.get(i, j)) < rounding ? 0 : factor.get(i, j));
      }
    }
    return new Summary(summary.basis(), summary.y(), summary.rows(), summary.logWeights(), factor);
  }

  /** This prior can do without distinct values, but the terms need a range of some width. */
  private static Basis spanning(Basis basis) {
    List<Range> ranges = new ArrayList<>(basis.ranges());
    ranges.replaceAll(
        range -> {
          double reach = Math.max(1, Math.abs(range.from()));
          return Legendre.steepness(range) > 0
              ? range
              : new Range(range.from() - reach, range.to() + reach);
        });
    return new Basis(ranges, basis.degree());
  }
}
