package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;

/**
 * The default prior: a flat intercept, p(σ²) ∝ 1/σ², and a Legendre coefficient of degree k N(0,
 * gσ²/(k²w̄)), where w̄ is the mean weight. The 1/k² says that smooth curves are the likelier ones.
 * √g is half-Cauchy, on the grid of powers of 4, and each degree is as likely as any other. The
 * mixture over g and degree is collapsed to the Student-t with its mean and covariance.
 *
 * <p>With the prior's rows folded into the factor R, the evidence of the first p terms is
 * proportional to Π (k √(w̄/g) / |R_jj|) × RSS^(−(n−1)/2). So one factor for each g serves all
 * degrees.
 */
final class AutomaticPrior {
  private static final int LOWEST_POWER = -32;
  private static final int HIGHEST_POWER = 54;
  private static final double LOG_4 = Math.log(4);

  /** The half-Cauchy's mass at each power of 4 from the lowest. */
  private static final double[] LOG_MASS =
      IntStream.rangeClosed(LOWEST_POWER, HIGHEST_POWER)
          .mapToDouble(k -> Math.log(massBelow(-Math.abs(k) + 0.5) - massBelow(-Math.abs(k) - 0.5)))
          .toArray();

  /** Values of g with less than this share of the best one's weight are left out. */
  private static final double LOG_NEGLIGIBLE = Math.log(1e-7);

  /** One value of g: its factor, and for each degree the log of prior times evidence. */
  private static final class Width {
    final QrFactor factor;
    final double[] logWeights;
    double best = Double.NEGATIVE_INFINITY;

    /** No wider prior has a higher weight than this. */
    double bound = Double.NEGATIVE_INFINITY;

    Width(QrFactor factor, int degrees) {
      this.factor = factor;
      logWeights = new double[degrees];
    }
  }

  private final Frame frame;
  private final Summary summary;
  private final Basis basis;
  private final Degree degree;
  private final QrFactor data;
  private final double freedom;
  private final StudentT noise;
  private final double total;

  /**
   * For each degree, (n − 1)/2 × log(total / RSS) without a prior: the most that a fit can gain.
   */
  private final double[] bestGain;

  private final double[][] priorRows;

  /** The highest log weight so far, of any width and degree. */
  private double best = Double.NEGATIVE_INFINITY;

  private AutomaticPrior(Frame frame, Degree degree) {
    this.frame = frame;
    summary = frame.summary();
    this.degree = degree;
    basis = summary.basis();
    freedom = summary.rows() - 1.0;
    noise = new StudentT(freedom);
    data = summary.factor().copy();
    int last = basis.terms();
    // An exact fit would have infinite evidence. The residual is at least that of rounding.
    data.set(
        last,
        last,
        Math.sqrt(Math.max(data.residual(last), summary.rounding(summary.y().width() / 2))));
    total = data.residual(1);
    bestGain = new double[degree.highest() + 1];
    double[] residuals = data.residuals();
    Arrays.setAll(bestGain, d -> gain(residuals[basis.terms(d)]));
    priorRows = Vectors.matrix(data.size(), data.size());
  }

  static PolynomialFit fit(Frame frame, Degree degree) {
    AutomaticPrior prior = new AutomaticPrior(frame, degree);
    return prior.collapse(prior.scan());
  }

  /** P(g ≤ 4^power). */
  private static double massBelow(double power) {
    return 2 / Math.PI * Math.atan(Math.exp(power * LOG_4 / 2));
  }

  private double gain(double residual) {
    return freedom / 2 * Math.log(total / residual);
  }

  /** The values of g that matter. */
  private List<Width> scan() {
    // Below g n = 0.05 the data cannot tell one g from another, so the first stands for them all.
    int first = Math.max(LOWEST_POWER, (int) Math.floor(Math.log(0.05 / summary.rows()) / LOG_4));
    List<Width> widths = new ArrayList<>();
    for (int power = first; power <= HIGHEST_POWER; power++) {
      double logMass =
          power == first ? Math.log(massBelow(power + 0.5)) : LOG_MASS[power - LOWEST_POWER];
      Width width = width(power, logMass);
      widths.add(width);
      best = Math.max(best, width.best);
      if (power > 0 && width.bound < best + LOG_NEGLIGIBLE) {
        break;
      }
    }
    double least = best + LOG_NEGLIGIBLE;
    widths.removeIf(width -> width.best < least);
    return widths;
  }

  private Width width(int power, double logMass) {
    double ridge = Math.sqrt(summary.totalWeight() / summary.rows()) * Math.exp(-power * LOG_4 / 2);
    for (int j = 1; j < priorRows.length; j++) {
      Arrays.fill(priorRows[j], 0, j, 0);
      priorRows[j][j] = j < basis.terms() ? ridge * basis.degreeOf(j) : 0;
    }
    Width width = new Width(data.copy(), degree.highest() + 1);
    width.factor.foldTriangular(priorRows);
    Arrays.fill(width.logWeights, Double.NEGATIVE_INFINITY);
    double[] residuals = width.factor.residuals();
    double logOccam = logMass;
    for (int d = 0; d <= degree.highest(); d++) {
      for (int j = d == 0 ? 1 : basis.terms(d - 1); j < basis.terms(d); j++) {
        logOccam += Math.log(ridge * d / Math.abs(width.factor.get(j, j)));
      }
      if (d >= degree.lowest()) {
        width.logWeights[d] = logOccam + gain(residuals[basis.terms(d)]);
        width.best = Math.max(width.best, width.logWeights[d]);
        // With terms enough to pass through every row, the evidence levels off instead.
        boolean interpolates = basis.terms(d) >= summary.seen();
        width.bound =
            Math.max(width.bound, interpolates ? width.logWeights[d] : logOccam + bestGain[d]);
      }
    }
    return width;
  }

  private PolynomialFit collapse(List<Width> widths) {
    List<Mixture.Part> parts = new ArrayList<>();
    while (!widths.isEmpty()) {
      // With many terms, a width's factor takes as much memory as its part.
      parts.add(part(widths.remove(0)));
    }
    Mixture mixture = new Mixture(parts, degree.lowest(), basis, freedom);
    Curve curve = curve(mixture, basis);
    double logEvidence =
        best + Math.log(mixture.totalWeight() / (degree.highest() - degree.lowest() + 1));
    int likeliest = mixture.likeliestDegree();
    int terms = basis.terms(likeliest);
    return new PolynomialFit(
        curve,
        likeliest,
        Double.NaN,
        logEvidence,
        mixture::inclusion,
        () -> {
          // Averaged over degrees, the coefficients of raw powers would describe no curve at all.
          Basis reported = new Basis(basis.ranges(), likeliest);
          return (degree.fixed()
                  ? curve
                  : curve(new Mixture(parts, likeliest, reported, freedom), reported))
              .inPowers();
        },
        PolynomialFit.exactness(summary, summary.factor().residual(terms), terms));
  }

  private Mixture.Part part(Width width) {
    double[] weights = new double[width.logWeights.length];
    for (int d = 0; d < weights.length; d++) {
      weights[d] = Math.exp(width.logWeights[d] - best);
    }
    return new Mixture.Part(width.factor, weights);
  }

  private Curve curve(Mixture mixture, Basis terms) {
    return frame.curve(terms, mixture.coefficients(), mixture.noise(), noise);
  }
}
