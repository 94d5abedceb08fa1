package org.bayesnodes.model.regression;

import java.util.Arrays;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/**
 * The terms in which a prior is applied, and the way back from them to a {@link Curve}.
 *
 * <p>With an intercept they are the summary's own. Through the origin, the term of degree n is x
 * p_{n−1}(x) over the largest |x|, and y is not centred. The constant's place is then taken by a
 * term that is 1 in one added row and 0 in all others. So it changes nothing, and every count of
 * degrees of freedom holds as it stands.
 */
final class Frame {
  private final Summary observed;
  private final Summary working;

  /** Each term as a combination of the Legendre terms; null where they are the same. */
  private final double @Nullable [][] terms;

  private Frame(Summary observed, Summary working, double @Nullable [][] terms) {
    this.observed = observed;
    this.working = working;
    this.terms = terms;
  }

  static Frame of(Summary observed, boolean throughOrigin) {
    if (!throughOrigin) {
      return new Frame(observed, observed, null);
    }
    Summary spanning = observed.widened(observed.basis().spanning());
    double[][] terms = spanning.basis().throughOrigin();
    double largest = observed.largestTarget();
    Range y = new Range(-largest, largest);
    double[][] columns = spanning.uncentredColumns(spanning.columnsOf(terms));
    double[] targets = columns[terms.length];
    Arrays.setAll(targets, i -> targets[i] / Summary.unit(y));
    QrFactor factor = new QrFactor(columns.length);
    factor.foldTriangular(columns);
    factor.set(0, 0, Math.sqrt(observed.totalWeight() * (1 + 1.0 / observed.rows())));
    return new Frame(
        observed,
        new Summary(
            spanning.basis(),
            y,
            observed.seen() + 1,
            observed.rows() + 1,
            observed.logWeights(),
            factor),
        terms);
  }

  /** The rows in these terms. */
  Summary summary() {
    return working;
  }

  /** The curve of these coefficients and this noise, which are in the units of that summary. */
  Curve curve(Basis basis, Coefficients coefficients, double noiseScale, StudentT noise) {
    if (terms == null) {
      return new Curve(observed, basis, coefficients, observed.centre(), noiseScale, noise);
    }
    double ratio = working.unit() / observed.unit();
    return new Curve(
        observed, basis, coefficients.combined(terms, ratio), 0, noiseScale * ratio, noise);
  }
}
