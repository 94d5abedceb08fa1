package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Solves the normal equations under the terms' priors, and learns the priors' variances and the
 * dispersion φ. The posterior precision is H = G/φ + Σ Q/v.
 */
final class Solver {

  /** Steadies a step where terms repeat each other. The next step makes up for it. */
  private static final double RIDGE = 1e-13;

  /** A prior that is this much wider than the rows' own precision costs no digits yet. */
  private static final double WIDEST = 1e10;

  /** The dispersion of an exact fit, in which only rounding is left. */
  static final double EXACT = 1e-28;

  /** Below this dispersion the residuals say nothing about noise. */
  static final double NEARLY_EXACT = 1e-20;

  /**
   * Where not one degree of freedom is left, this share of y's variance stands in for the noise.
   */
  private static final double GUESS = 0.05;

  /** The turns end once no log variance moves by more than about a tenth of its posterior SD. */
  private static final double SETTLED = 0.15;

  /**
   * With so many coefficients a turn is costly and one variance matters little: twice that will do.
   */
  private static final int MANY = 300;

  private final List<Term> terms;
  private final Design design;
  private final Variances variances;
  private final IdentityHashMap<Term, double @Nullable [][]> precisions;
  private final double[] effective;

  /** The degrees of freedom that each term uses. */
  final double[] used;

  double[] mean;
  double[][] factor = {};
  double dispersion = 1;

  /** The rows less the degrees of freedom that are used. */
  double freedom;

  /** {@code precisions} remembers each term's Q from one solver to the next. */
  Solver(
      Design design, Variances variances, IdentityHashMap<Term, double @Nullable [][]> precisions) {
    this.design = design;
    this.variances = variances;
    this.precisions = precisions;
    terms = design.solvedTerms();
    terms.forEach(term -> precisions.computeIfAbsent(term, Term::precision));
    used = new double[terms.size()];
    effective = new double[terms.size()];
    mean = new double[design.solvedSize()];
  }

  /**
   * @param gram the {@link Sums#gram}, less what absorbed coefficients explain
   * @param turns how often the variances may be updated
   */
  void solve(double[][] gram, Sums sums, double rows, boolean learnsDispersion, int turns) {
    int size = design.solvedSize();
    double left = Math.max(1, rows - Arrays.stream(used).sum());
    dispersion = learnsDispersion ? Math.max(EXACT, gram[size][size] / left) : 1;
    double settled = size < MANY ? SETTLED : 2 * SETTLED;
    double[] energy = new double[terms.size()];
    for (int turn = 0; ; turn++) {
      double[] step = step(gram, sums);
      for (int t = 0; t < terms.size(); t++) {
        energy[t] = energy(t, mean);
        used[t] = Math.max(0, terms.get(t).size() - trace(t) / effective[t]);
      }
      double spare = rows - Arrays.stream(used).sum() - tuned();
      freedom = Math.max(1, spare);
      double squares = squares(gram, step) + (freedom - spare) * GUESS * sums.weight / rows;
      double ratio = learnsDispersion ? Math.max(EXACT, squares / freedom) / dispersion : 1;
      dispersion *= ratio;
      double change = turn < turns ? variances.update(terms, used, energy) : 0;
      if (turn >= turns + 3 || Math.max(change, Math.abs(Math.log(ratio))) < settled) {
        for (int a = 0; a < size; a++) {
          Vectors.scale(factor[a], Math.sqrt(ratio), a + 1);
        }
        return;
      }
    }
  }

  /** Learning how much a kind of term bends takes up to one more degree of freedom. */
  private double tuned() {
    Map<Prior, Double> kinds = new EnumMap<>(Prior.class);
    for (int t = 0; t < used.length; t++) {
      Term term = terms.get(t);
      kinds.merge(
          term.prior(),
          term.degree() > 1 ? Math.min(used[t], term.size() - used[t]) : 0,
          Double::sum);
    }
    return kinds.values().stream().mapToDouble(kind -> Math.min(1, kind)).sum() / 2;
  }

  private double[] step(double[][] gram, Sums sums) {
    int size = design.solvedSize();
    double[][] precision = Combinations.triangle(size);
    double[] pull = new double[size];
    Vectors.addScaled(pull, 1 / dispersion, gram[size], size);
    for (int a = 0; a < size; a++) {
      Vectors.addScaled(precision[a], 1 / dispersion, gram[a], a + 1);
      precision[a][a] *= 1 + RIDGE;
    }
    for (int t = 0; t < terms.size(); t++) {
      Term term = terms.get(t);
      effective[t] =
          Math.min(
              variances.of(term), term.size() == 1 ? 1e300 : WIDEST * dispersion / sums.weight);
      int offset = design.offset(t);
      double[][] own = precisions.get(term);
      double[] base = Arrays.copyOfRange(sums.base, offset, offset + term.size());
      double[] back = own == null ? base : Combinations.symmetricTimes(own, base);
      for (int a = 0; a < term.size(); a++) {
        pull[offset + a] -= back[a] / effective[t];
        for (int b = own == null ? a : 0; b <= a; b++) {
          precision[offset + a][offset + b] += (own == null ? 1 : own[a][b]) / effective[t];
        }
      }
    }
    Cholesky cholesky = new Cholesky(precision);
    double[] step = cholesky.solve(pull);
    factor = cholesky.inverseFactor();
    Arrays.setAll(mean, a -> sums.base[a] + step[a]);
    return step;
  }

  /** The weighted sum of squared residuals after a step, as far as rounding lets it be known. */
  static double squares(double[][] gram, double[] step) {
    double[] last = gram[step.length];
    double[] product = Combinations.symmetricTimes(gram, step);
    Vectors.addScaled(product, -2, last, step.length);
    return Math.max(
        1e-14 * last[step.length], last[step.length] + Vectors.dot(step, product, step.length));
  }

  private double energy(int t, double[] coefficients) {
    double[] own = Arrays.copyOfRange(coefficients, design.offset(t), design.offset(t + 1));
    double[][] precision = precisions.get(terms.get(t));
    return Vectors.dot(
        own, precision == null ? own : Combinations.symmetricTimes(precision, own), own.length);
  }

  /** tr(Q S), over the term's block of the covariance S. */
  private double trace(int t) {
    int offset = design.offset(t);
    double[][] precision = precisions.get(terms.get(t));
    int size = terms.get(t).size();
    int[] indices = new int[size];
    double[] entries = new double[size];
    double[] combined = new double[precision == null ? 0 : offset + size];
    double sum = 0;
    for (int a = 0; a < size; a++) {
      if (precision == null) {
        sum += covariance(offset + a, offset + a);
        continue;
      }
      int found = 0;
      for (int b = 0; b <= a; b++) {
        indices[found] = offset + b;
        entries[found] = (a == b ? 1 : 2) * precision[a][b];
        found += entries[found] == 0 ? 0 : 1;
      }
      Arrays.fill(combined, 0);
      Combinations.addLower(combined, factor, indices, entries, 0, found);
      sum += Vectors.dot(combined, factor[offset + a], offset + a + 1);
    }
    return sum;
  }

  private double covariance(int a, int b) {
    return Vectors.dot(factor[a], factor[b], Math.min(a, b) + 1);
  }

  /**
   * The log Bayes factor for having these terms at all, by Savage and Dickey: their prior density
   * at 0 over their posterior density there. It allows for the dispersion having been estimated.
   */
  double evidence(Predicate<Term> tested, boolean learnsDispersion) {
    int[] chosen =
        IntStream.range(0, terms.size()).filter(t -> tested.test(terms.get(t))).toArray();
    int[] at =
        Arrays.stream(chosen)
            .flatMap(t -> IntStream.range(design.offset(t), design.offset(t + 1)))
            .toArray();
    double logPrior = 0;
    double degrees = 0;
    for (int t : chosen) {
      double[][] precision = precisions.get(terms.get(t));
      logPrior -= terms.get(t).size() * Math.log(effective[t]);
      if (precision != null) {
        logPrior +=
            new Cholesky(Arrays.stream(precision).map(double[]::clone).toArray(double[][]::new))
                .logDeterminant();
      }
      degrees += used[t];
    }
    double[][] covariance = Combinations.triangle(at.length);
    for (int a = 0; a < at.length; a++) {
      for (int b = 0; b <= a; b++) {
        covariance[a][b] = covariance(at[a], at[b]);
      }
    }
    Cholesky cholesky = new Cholesky(covariance);
    double[] found = RowOrder.pick(mean, at);
    double distance = Vectors.dot(found, cholesky.solve(found), at.length);
    double fit = learnsDispersion ? (freedom + degrees) * Math.log1p(distance / freedom) : distance;
    return (fit + cholesky.logDeterminant() + logPrior) / 2;
  }
}
