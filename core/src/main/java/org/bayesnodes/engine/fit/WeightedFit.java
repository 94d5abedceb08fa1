package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/** A normal model of weighted responses: some terms, and perhaps a {@link Memory}. */
final class WeightedFit {
  private final Variances variances;
  private final IdentityHashMap<Term, double @Nullable [][]> precisions;
  private final @Nullable Memory memory;
  private final Design design;
  private final Solver solver;

  /** All coefficients, the absorbed ones last. */
  private double[] mean;

  private @Nullable Sums sums;
  private double rows;
  private boolean learnsDispersion;

  /** Each cell's means of the basis and the residual. */
  private double[][] cellMeans = {};

  WeightedFit(List<Term> terms, @Nullable Memory memory, boolean floored) {
    this(terms, memory, new Variances(floored), new IdentityHashMap<>());
  }

  private WeightedFit(
      List<Term> terms,
      @Nullable Memory memory,
      Variances variances,
      IdentityHashMap<Term, double @Nullable [][]> precisions) {
    this.memory = memory;
    this.variances = variances;
    this.precisions = precisions;
    // Early coefficients have short loadings, and late ones are eliminated first, where zeros help.
    Comparator<Term> order =
        Comparator.comparingInt(term -> term.levels() != null ? 1 : term.size() > 100 ? -1 : 0);
    design = new Design(terms.stream().sorted(order).toList(), memory == null ? null : memory.term);
    solver = new Solver(design, variances, precisions);
    mean = new double[design.size()];
  }

  /** A fit of other terms, which starts from what this one has learned. */
  WeightedFit with(List<Term> terms, @Nullable Memory other) {
    WeightedFit next = new WeightedFit(terms, other, variances, precisions);
    List<Term> own = design.terms();
    for (int t = 0; t < next.design.count(); t++) {
      Term term = next.design.term(t);
      int before = own.indexOf(term);
      if (before >= 0) {
        System.arraycopy(
            mean, design.offset(before), next.mean, next.design.offset(t), term.size());
      }
    }
    return next;
  }

  /** Lets a term that takes the place of another start from its variance. */
  void handOn(Term from, Term to) {
    variances.set(to, variances.of(from));
  }

  /** The same rows under other prior variances, which stay as they are given. */
  WeightedFit under(IdentityHashMap<Term, Double> changes, boolean remembers) {
    WeightedFit other =
        new WeightedFit(
            design.solvedTerms(), remembers ? memory : null, variances.with(changes), precisions);
    other.solve(Objects.requireNonNull(sums), rows, learnsDispersion, 0, 0);
    return other;
  }

  /**
   * @param turns how often the variances may be updated; with 0 the memory stays as it is too
   * @param widest see {@link Memory#learn}
   */
  void solve(Sums found, double count, boolean learns, int turns, double widest) {
    boolean first = sums == null;
    sums = found;
    rows = count;
    learnsDispersion = learns;
    if (memory == null) {
      solver.solve(found.whole(), found, rows, learns, turns);
      mean = solver.mean.clone();
      return;
    }
    double[][] within = within(found);
    memory.weigh(found.cellWeights, learns);
    if (turns > 0) {
      if (first) {
        solver.solve(withBetween(within), found, rows, learns, 2);
      }
      double[] step = first ? step() : new double[design.solvedSize()];
      double[] residuals = new double[cellMeans.length];
      Arrays.setAll(residuals, t -> residual(cellMeans[t], step));
      memory.learn(
          residuals,
          Math.max(0, Solver.squares(within, step)),
          rows - Arrays.stream(solver.used).sum(),
          learns,
          widest);
    }
    solver.solve(withBetween(within), found, rows, learns, turns);
    double[] step = step();
    double[][] path = new double[cellMeans.length][];
    Arrays.setAll(path, t -> new double[] {residual(cellMeans[t], step)});
    double[][] smoothed = memory.chain.smoothed(path);
    mean = Arrays.copyOf(solver.mean, design.size());
    for (int t = 0; t < path.length; t++) {
      mean[step.length + t] = smoothed[t][0];
    }
  }

  /** How far the coefficients have moved from those that the sums were taken about. */
  double[] step() {
    double[] step = solver.mean.clone();
    Vectors.addScaled(step, -1, Objects.requireNonNull(sums).base, step.length);
    return step;
  }

  /** What a step leaves of the residual, in a row of the basis and the residual. */
  static double residual(double[] row, double[] step) {
    return row[step.length] - Vectors.dot(row, step, step.length);
  }

  /** The sums about the cells' means. */
  private double[][] within(Sums found) {
    double[][] within = copy(found.gram);
    cellMeans = Vectors.matrix(found.cells.length, within.length);
    double[] less = new double[cellMeans.length];
    for (int t = 0; t < less.length; t++) {
      less[t] = -found.cellWeights[t];
      Vectors.addScaled(
          cellMeans[t], less[t] < 0 ? -1 / less[t] : 0, found.cells[t], within.length);
    }
    Combinations.addProducts(within, cellMeans, less, found.single ? 0 : less.length);
    return within;
  }

  /** Adds what the cells' means say, once their memory has been filtered out. */
  private double[][] withBetween(double[][] within) {
    Chain chain = Objects.requireNonNull(memory).chain;
    double[][] innovations = Vectors.matrix(cellMeans.length, within.length);
    chain.filter(cellMeans, innovations);
    double[][] gram = copy(within);
    Combinations.addProducts(
        gram,
        innovations,
        Arrays.stream(chain.variance).map(v -> 1 / v).toArray(),
        innovations.length);
    return gram;
  }

  private static double[][] copy(double[][] matrix) {
    return Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
  }

  /** Absorbed coefficients have their true variances here, but are taken as independent. */
  Gaussian posterior() {
    double[][] own =
        Arrays.stream(cellVariances())
            .mapToObj(variance -> new double[] {Math.sqrt(variance)})
            .toArray(double[][]::new);
    return new Gaussian(mean, withLoadings(smoothed()), own);
  }

  /** The cells' means after smoothing. */
  private double[][] smoothed() {
    return memory == null ? cellMeans : memory.chain.smoothed(cellMeans);
  }

  /** Each absorbed coefficient's variance, were the solved ones known. */
  private double[] cellVariances() {
    if (memory == null) {
      return new double[0];
    }
    Chain chain = memory.chain;
    double[] variances = chain.informations()[Chain.NOISE];
    for (int t = 0; t < variances.length; t++) {
      double noise = chain.noiseAt(t);
      variances[t] = dispersion() * noise * Math.max(0, 1 - noise * variances[t]);
    }
    return variances;
  }

  /** The curve's variance at each of these rows. */
  double[] variances(Points points) {
    double[] ofCells = cellVariances();
    double[][] smoothed = smoothed();
    int size = design.solvedSize();
    return points.ofRows(
        (block, variances) ->
            block.times(
                solver.factor,
                size,
                smoothed,
                (loadings, i) ->
                    variances[block.first + i] =
                        Vectors.dot(loadings, loadings, size)
                            + (block.cell(i, size) < 0 ? 0 : ofCells[block.cell(i, size)])));
  }

  /**
   * The solved coefficients' loadings, and then those of ones that fall by these multiples of them.
   */
  double[][] withLoadings(double[][] multiples) {
    int size = design.solvedSize();
    double[][] shared = Arrays.copyOf(solver.factor, size + multiples.length);
    int[] all = IntStream.range(0, size).toArray();
    for (int k = 0; k < multiples.length; k++) {
      double[] row = new double[size];
      Combinations.addLower(row, solver.factor, all, multiples[k], 0, size);
      Arrays.setAll(row, j -> -row[j]);
      shared[size + k] = row;
    }
    return shared;
  }

  /** The log Bayes factor for having these terms. */
  double evidence(Predicate<Term> tested) {
    return solver.evidence(tested, learnsDispersion);
  }

  /** The degrees of freedom that a term uses. */
  double used(Term term) {
    return solver.used[design.solvedTerms().indexOf(term)];
  }

  double variance(Term term) {
    return variances.of(term);
  }

  Design design() {
    return design;
  }

  @Nullable Memory memory() {
    return memory;
  }

  double[] mean() {
    return mean;
  }

  double[][] cellMeans() {
    return cellMeans;
  }

  double dispersion() {
    return solver.dispersion;
  }

  /** The rows less the degrees of freedom that are used. */
  double freedom() {
    return solver.freedom;
  }

  /** The distribution of an error over its estimated scale. */
  StudentT standard() {
    return learnsDispersion ? new StudentT(solver.freedom) : StudentT.NORMAL;
  }
}
