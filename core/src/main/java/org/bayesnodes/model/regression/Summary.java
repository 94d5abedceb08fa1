package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * All that the models need of a group's rows: the triangular factor of √w [Φ, (y − centre) / unit].
 * It is never changed once built.
 *
 * @param y the range of the target, which gives its centre and unit
 * @param seen how many rows went into it
 * @param rows how many they count as, which is fewer under a half-life
 * @param logWeights Σ log w
 */
record Summary(Basis basis, Range y, long seen, double rows, double logWeights, QrFactor factor) {
  /** Rows folded at once: their columns stay in the first-level cache. */
  private static final int FOLD_ROWS = Vectors.BLOCK;

  /** Fading stops where so few rows are left, so that nothing underflows. */
  private static final double LEAST_ROWS = 1e-30;

  /** Summarises a batch in which a row counts 2^(−age / half-life) times, as of the newest. */
  static Summary fading(Batch batch, double halfLife, int degree) {
    double[] times = Objects.requireNonNull(batch.times());
    double newest = span(times, batch.count()).to();
    double[] weights = new double[batch.count()];
    double rows = 0;
    double logWeights = 0;
    for (int i = 0; i < weights.length; i++) {
      double share = Math.exp(Math.log(2) * (times[i] - newest) / halfLife);
      weights[i] = share * batch.rows().size(i);
      rows += share;
      logWeights += share * Math.log(batch.rows().size(i));
    }
    Summary weighted =
        of(new Rows(batch.rows().predictors(), weights), batch.response(), weights.length, degree);
    return new Summary(
        weighted.basis, weighted.y, weights.length, rows, logWeights, weighted.factor);
  }

  /** The same rows, each of which counts this many times as much. */
  Summary faded(double weight) {
    double share = Math.max(weight, LEAST_ROWS / rows);
    double[][] columns = factor.columns();
    for (double[] column : columns) {
      Arrays.setAll(column, i -> column[i] * Math.sqrt(share));
    }
    return new Summary(
        basis, y, seen, share * rows, share * logWeights, QrFactor.ofColumns(columns));
  }

  /** Summarises the first rows, whose sizes are their weights. */
  static Summary of(Rows data, double[] target, int rows, int degree) {
    List<Range> ranges = new ArrayList<>();
    for (double[] predictor : data.predictors()) {
      ranges.add(span(predictor, rows));
    }
    Basis basis = new Basis(ranges, degree);
    Range y = span(target, rows);
    double[] weights = data.sizes();
    double logWeights = 0;
    for (int i = 0; weights != null && i < rows; i++) {
      logWeights += Math.log(weights[i]);
    }
    QrFactor quick =
        ranges.size() == 1 && rows >= ChebyshevSums.LEAST_ROWS
            ? bySums(basis, y, data, target, rows)
            : null;
    return new Summary(
        basis,
        y,
        rows,
        rows,
        logWeights,
        quick != null ? quick : byFolding(basis, y, data, target, rows));
  }

  private static QrFactor byFolding(Basis basis, Range y, Rows data, double[] target, int rows) {
    QrFactor factor = new QrFactor(basis.terms() + 1);
    double[][] columns = Vectors.matrix(factor.size(), Math.min(rows, FOLD_ROWS));
    double[] targets = columns[basis.terms()];
    for (int from = 0; from < rows; from += FOLD_ROWS) {
      int count = Math.min(FOLD_ROWS, rows - from);
      roots(data, from, count, columns[0]);
      basis.evaluate(data.predictors(), from, count, columns, targets);
      targets(y, target, from, count, columns[0], targets);
      factor.fold(columns, count);
    }
    return factor;
  }

  private static @Nullable QrFactor bySums(
      Basis basis, Range y, Rows data, double[] target, int rows) {
    ChebyshevSums sums = new ChebyshevSums(basis.degree());
    for (int from = 0; from < rows; from += FOLD_ROWS) {
      int count = Math.min(FOLD_ROWS, rows - from);
      roots(data, from, count, sums.roots);
      basis.positions(0, data.predictors(), from, count, sums.u);
      targets(y, target, from, count, sums.roots, sums.y);
      Arrays.fill(sums.y, count, FOLD_ROWS, 0);
      sums.add();
    }
    return sums.factor();
  }

  /** √w of some rows, followed by zeros. */
  private static void roots(Rows data, int from, int count, double[] roots) {
    double[] weights = data.sizes();
    Arrays.fill(roots, 0, count, 1);
    Arrays.fill(roots, count, roots.length, 0);
    for (int i = 0; weights != null && i < count; i++) {
      roots[i] = Math.sqrt(weights[from + i]);
    }
  }

  /** √w (y − centre) / unit of some rows. */
  private static void targets(
      Range y, double[] target, int from, int count, double[] roots, double[] targets) {
    double centre = Legendre.centre(y);
    double perUnit = 1 / unit(y);
    System.arraycopy(target, from, targets, 0, count);
    for (int i = 0; i < count; i++) {
      targets[i] = (targets[i] - centre) * perUnit * roots[i];
    }
  }

  private static Range span(double[] values, int rows) {
    double least = values[0];
    double most = least;
    for (int i = 1; i < rows; i++) {
      if (values[i] < least) {
        least = values[i];
      } else if (values[i] > most) {
        most = values[i];
      }
    }
    return new Range(least, most);
  }

  /** A power of two near the range's width, so that scaling by it is exact. */
  static double unit(Range y) {
    return Legendre.steepness(y) > 0 ? Math.scalb(1.0, Math.getExponent(y.width())) : 1;
  }

  double centre() {
    return Legendre.centre(y);
  }

  double unit() {
    return unit(y);
  }

  /** Whether the target is constant. */
  boolean isLevel() {
    return Legendre.steepness(y) == 0;
  }

  double totalWeight() {
    return factor.get(0, 0) * factor.get(0, 0);
  }

  /** The predictor's weighted mean or, if it has only two values, the weightier of them. */
  double typical(int predictor) {
    Range range = basis.ranges().get(predictor);
    double u =
        basis.degree() == 0
            ? 0
            : factor.get(0, basis.index(predictor, 1)) / factor.get(0, 0) / Math.sqrt(3);
    double squares = 0;
    for (int i = 0; basis.degree() > 0 && i <= basis.index(predictor, 1); i++) {
      squares += Math.pow(factor.get(i, basis.index(predictor, 1)) / factor.get(0, 0), 2);
    }
    // The mean square of p₁ = √3 u reaches 3 only where every row lies at an end.
    if (squares > 3 - 1e-9) {
      return u > 1e-9 ? range.to() : range.from();
    }
    return Legendre.centre(range) + u * range.width() / 2;
  }

  /** The summary of both sets of rows, either of which may be none. */
  static @Nullable Summary merge(@Nullable Summary a, @Nullable Summary b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    Basis basis = a.basis.union(b.basis);
    Range y = a.y.union(b.y);
    QrFactor factor = QrFactor.ofColumns(a.columnsIn(basis, y));
    factor.foldTriangular(b.columnsIn(basis, y));
    return new Summary(
        basis, y, a.seen + b.seen, a.rows + b.rows, a.logWeights + b.logWeights, factor);
  }

  /** The same rows in a basis on wider ranges. */
  Summary widened(Basis wider) {
    return new Summary(wider, y, seen, rows, logWeights, QrFactor.ofColumns(columnsIn(wider, y)));
  }

  /** Wider polynomials stay within ±√(2n + 1) on the narrower range, so this is stable. */
  private double[][] columnsIn(Basis wider, Range widerY) {
    double[][] columns = wider.equals(basis) ? factor.columns() : columnsOf(basis.express(wider));
    double[] targets = columns[basis.terms()];
    double ratio = unit() / unit(widerY);
    for (int i = 0; i < targets.length; i++) {
      targets[i] *= ratio;
    }
    targets[0] += (centre() - Legendre.centre(widerY)) / unit(widerY) * factor.get(0, 0);
    return columns;
  }

  /** The factor's columns for other terms, each a combination of ours up to its own position. */
  double[][] columnsOf(double[][] combinations) {
    double[][] own = factor.columns();
    double[][] columns = Vectors.matrix(own.length, own.length);
    for (int j = 0; j < combinations.length; j++) {
      for (int k = 0; k <= j; k++) {
        if (combinations[j][k] != 0) {
          Vectors.addScaled(columns[j], combinations[j][k], own[k], k + 1);
        }
      }
    }
    columns[basis.terms()] = own[basis.terms()];
    return columns;
  }

  /** The factor with these columns, and the target in its own units and origin. */
  QrFactor uncentred(double[][] columns) {
    QrFactor uncentred = QrFactor.ofColumns(uncentredColumns(columns));
    if (columns[0][0] != 0) {
      return uncentred;
    }
    // Without a constant, the first row belongs among the others.
    double[] first = uncentred.rows()[0];
    IntStream.range(0, first.length).forEach(j -> uncentred.set(0, j, 0));
    uncentred.rotateIn(first);
    return uncentred;
  }

  /** Overwrites the last of these columns with the target in its own units and origin. */
  double[][] uncentredColumns(double[][] columns) {
    double[] targets = columns[columns.length - 1];
    Arrays.setAll(targets, i -> targets[i] * unit());
    targets[0] += centre() * factor.get(0, 0);
    return columns;
  }

  /** The same rows with the predictors in this order, up to a degree that is no higher. */
  Summary select(int[] order, int degree) {
    Basis selected = new Basis(Arrays.stream(order).mapToObj(basis.ranges()::get).toList(), degree);
    if (degree == basis.degree() && IntStream.range(0, order.length).allMatch(j -> order[j] == j)) {
      return this;
    }
    double[][] own = factor.columns();
    double[][] columns = new double[selected.terms() + 1][];
    for (int j = 0; j < order.length; j++) {
      for (int n = 0; n <= degree; n++) {
        columns[selected.index(j, n)] = own[basis.index(order[j], n)];
      }
    }
    columns[selected.terms()] = own[basis.terms()];
    QrFactor smaller = new QrFactor(columns.length);
    smaller.fold(columns, own.length);
    return new Summary(selected, y, seen, rows, logWeights, smaller);
  }

  /** The residual sum of squares that rounding alone leaves in numbers of this size, in units. */
  double rounding(double size) {
    double error = 4 * Math.ulp(1.0) * size / unit();
    return totalWeight() * error * error;
  }

  /** The largest size of a target. */
  double largestTarget() {
    return Legendre.largest(y);
  }
}
