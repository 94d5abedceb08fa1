package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The manual prior's evidence, and its maximum over the degree and the variances left open. With R
 * the factor of the raw powers and the rows λI, and Q the residual that it leaves,
 *
 * <p>log evidence = −n/2 log(2πσ²) + ½ Σ log w − Σ log(|R_jj| / λ) − Q / (2σ²).
 *
 * <p>Whichever variances are open, that is a function of λ = σ/σ₀ alone. It may have several peaks,
 * so a scan over log λ finds the highest, and a root of the slope then gives all its digits.
 */
final class Evidence {
  /** One of the two variances. */
  enum Variance {
    NOISE,
    PRIOR
  }

  /** A maximum; or, where {@code vanishing} is set, the limit as that variance falls to zero. */
  record Peak(
      int degree, double ridge, double noise, double logEvidence, @Nullable Variance vanishing) {}

  private static final double STEP = 0.5;

  private final Summary summary;
  private final CoefficientPrior.Manual prior;
  private final QrFactor data;
  private final int terms;

  Evidence(Summary summary, CoefficientPrior.Manual prior, boolean throughOrigin) {
    this.summary = summary;
    this.prior = prior;
    terms = summary.basis().terms();
    double[][] powers = summary.basis().powers();
    powers[0][0] = throughOrigin ? 0 : 1;
    data = summary.uncentred(summary.columnsOf(powers));
    if (prior.noiseVariance() == null && summary.rows() > terms) {
      double rounding = Math.sqrt(summary.rounding(summary.largestTarget())) * summary.unit();
      data.set(terms, terms, Math.max(Math.abs(data.target(terms)), rounding));
    }
  }

  boolean isRepresentable() {
    return largestEntry() < 1e280;
  }

  private double largestEntry() {
    return Arrays.stream(data.columns(), 0, terms)
        .flatMapToDouble(Arrays::stream)
        .map(Math::abs)
        .max()
        .orElseThrow();
  }

  /** The factor with the prior's rows λI. */
  private QrFactor withPrior(double ridge) {
    QrFactor factor = data.copy();
    for (int j = terms - 1; j >= 0; j--) {
      double[] row = new double[factor.size()];
      row[j] = ridge;
      factor.rotateIn(row);
    }
    return factor;
  }

  /** The posterior of the raw coefficients of the first terms. */
  Coefficients coefficients(int used, double ridge, double noise) {
    return Coefficients.ofGraded(data, ridgeRows(used, ridge), noise);
  }

  private static double[][] ridgeRows(int used, double ridge) {
    double[][] rows = Vectors.matrix(used, used);
    IntStream.range(0, used).forEach(j -> rows[j][j] = ridge);
    return rows;
  }

  Peak maximise(Degree degree) {
    Double noise = prior.noiseVariance();
    Double width = prior.priorVariance();
    List<Peak> peaks = new ArrayList<>();
    if (noise != null && width != null) {
      double ridge = Math.sqrt(noise) / Math.sqrt(width);
      QrFactor factor = withPrior(ridge);
      IntStream.rangeClosed(degree.lowest(), degree.highest())
          .forEach(d -> peaks.add(at(d, ridge, factor)));
    } else if (noise == null && summary.largestTarget() == 0) {
      return new Peak(0, 1, 0, 0, Variance.NOISE);
    } else {
      peaks.addAll(scan(degree));
    }
    // A limit is no estimate, so any true peak comes first. Of peaks that tie, the lowest degree.
    Peak best = peaks.get(0);
    for (Peak peak : peaks) {
      boolean proper = peak.vanishing() == null;
      if (proper == (best.vanishing() == null)
          ? peak.logEvidence() > best.logEvidence() + 1e-9
          : proper) {
        best = peak;
      }
    }
    return best;
  }

  /** Each degree's highest point. */
  private List<Peak> scan(Degree degree) {
    double[] span = logRidgeSpan();
    int steps = (int) ((span[1] - span[0]) / STEP) + 1;
    double[][] heights = Vectors.matrix(degree.highest() + 1, steps);
    for (int i = 0; i < steps; i++) {
      double ridge = Math.exp(span[0] + i * STEP);
      QrFactor factor = withPrior(ridge);
      for (int d = degree.lowest(); d <= degree.highest(); d++) {
        heights[d][i] = at(d, ridge, factor).logEvidence();
      }
    }
    return IntStream.rangeClosed(degree.lowest(), degree.highest())
        .mapToObj(d -> refine(d, heights[d], span[0]))
        .toList();
  }

  /** From where the prior no longer matters up to where the data no longer does. */
  private double[] logRidgeSpan() {
    double smallest =
        IntStream.range(0, (int) Math.min(terms, summary.seen() + (data.get(0, 0) == 0 ? 1 : 0)))
            .mapToDouble(j -> Math.abs(data.get(j, j)))
            .filter(entry -> entry > 0)
            .min()
            .orElse(1);
    double reach = Math.max(0, -Math.log(data.residual(terms) / data.residual(0) + 1e-32) / 2);
    double from = Math.log(smallest) - 20 - reach;
    double to = Math.log(largestEntry()) + 12;
    // A given variance ties λ to the size of the target, too.
    double logSize = Math.log(data.residual(0) / summary.rows() + Double.MIN_NORMAL) / 2;
    if (prior.noiseVariance() != null) {
      from =
          Math.min(from, Math.log(smallest) - 20 + Math.log(prior.noiseVariance()) / 2 - logSize);
    } else if (prior.priorVariance() != null) {
      double logRidge = logSize - Math.log(prior.priorVariance()) / 2;
      from = Math.min(from, logRidge - 4 - reach);
      to = logRidge + Math.log(summary.rows()) + 4;
    }
    return new double[] {Math.max(from, -690), Math.min(to, 690)};
  }

  private Peak refine(int degree, double[] heights, double from) {
    int top = 0;
    for (int i = 1; i < heights.length; i++) {
      top = heights[i] > heights[top] || Double.isNaN(heights[top]) ? i : top;
    }
    double level = heights[top] - 1e-7;
    double low = from + (top - 1) * STEP;
    double high = from + (top + 1) * STEP;
    DoubleUnaryOperator slope = logRidge -> slope(degree, Math.exp(logRidge));
    boolean atEnd = heights[heights.length - 1] > level;
    // Where the evidence levels off, its highest point is an accident of rounding.
    boolean levelsOff = top == 0 || atEnd || Math.min(heights[top - 1], heights[top + 1]) > level;
    if (levelsOff
        || heights[0] > level
        || !(slope.applyAsDouble(low) > 0 && slope.applyAsDouble(high) < 0)) {
      boolean noise = prior.priorVariance() != null || (prior.noiseVariance() == null && !atEnd);
      return new Peak(degree, 1, 0, heights[top], noise ? Variance.NOISE : Variance.PRIOR);
    }
    double ridge = Math.exp(new BrentSolver(1e-15, 1e-13, 0).findRoot(slope, low, high));
    return at(degree, ridge, withPrior(ridge));
  }

  /** σ: given; or λσ₀; or, with both open, the best for this λ, which is √(Q/n). */
  private double noise(double ridge, double residual) {
    if (prior.noiseVariance() != null) {
      return Math.sqrt(prior.noiseVariance());
    }
    return prior.priorVariance() != null
        ? ridge * Math.sqrt(prior.priorVariance())
        : Math.sqrt(residual / summary.rows());
  }

  private Peak at(int degree, double ridge, QrFactor factor) {
    int used = summary.basis().terms(degree);
    double residual = factor.residual(used);
    double noise = noise(ridge, residual);
    double log =
        summary.logWeights() / 2
            - summary.rows() * (Math.log(noise) + Math.log(2 * Math.PI) / 2)
            - residual / noise / noise / 2;
    double logRidge = Math.log(ridge);
    for (int j = 0; j < used; j++) {
      log -= Math.log(Math.abs(factor.get(j, j))) - logRidge;
    }
    return new Peak(degree, ridge, noise, log, null);
  }

  /** d log evidence / d log λ = γ − ‖m‖²/σ₀², with γ the number of well-determined terms. */
  private double slope(int degree, double ridge) {
    int used = summary.basis().terms(degree);
    double residual = withPrior(ridge).residual(used);
    double noise = noise(ridge, residual);
    Coefficients posterior = coefficients(used, ridge, ridge);
    double slope = used;
    for (int j = 0; j < used; j++) {
      slope -=
          Vectors.dot(posterior.root[j], posterior.root[j], used)
              + Math.pow(posterior.mean[j] * ridge / noise, 2);
    }
    // Where σ₀ is given, σ moves with λ.
    return prior.priorVariance() == null
        ? slope
        : slope + residual / noise / noise - summary.rows();
  }
}
