package org.bayesnodes.operation.compare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.contract.Contender;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;

/**
 * Linked groups, each with a level θ, in periods that each have an effect d. A group's total in a
 * period is about size × θ × d, or size × (θ + d) where totals can be negative. The fit is that of
 * quasi-Poisson or of least squares. Unlike a logit, neither is biased by many small periods.
 */
final class PeriodFit {
  private static final int MOST_SWEEPS = 2000;
  private static final double TOLERANCE = 1e-12;

  /** A common factor can pass between θ and d, so their information is singular without this. */
  private static final double RIDGE = 1e-9;

  /** With fewer degrees of freedom, one period is all but the whole comparison. */
  private static final double LEAST_FREEDOM = 0.2;

  private final PeriodTable table;
  private final List<Contender> contenders;
  private final Scale scale;
  private final double[] levels;
  private final double[] effects;

  /** For each period, the information and the variance of all groups together. */
  private final double[] periodInformation;

  private final double[] periodVariance;
  private final double[] noises;

  /** For each group, its mix of periods, where squared distances are variances of their effects. */
  private final double[][] mixes;

  /** How a period acts on the groups. */
  enum Scale {
    /** It multiplies their values. */
    FACTOR,
    /** It multiplies what their shares lack of 1. The table then holds the failures. */
    FACTOR_ON_REST,
    /** It adds to their values. */
    SUM;

    /** From a value to what the table holds, and back. */
    double turned(double value) {
      return this == FACTOR_ON_REST ? 1 - value : value;
    }
  }

  PeriodFit(PeriodTable table, List<Contender> contenders, Scale scale) {
    this.table = table;
    this.contenders = contenders;
    this.scale = scale;
    levels = new double[table.groups()];
    effects = new double[table.periods()];
    Arrays.fill(effects, scale == Scale.SUM ? 0 : 1);
    int sweeps = 0;
    while (sweep() && sweeps < MOST_SWEEPS) {
      sweeps++;
    }
    anchor();
    periodInformation = new double[effects.length];
    periodVariance = new double[effects.length];
    for (int g = 0; g < levels.length; g++) {
      for (int p = 0; p < effects.length; p++) {
        periodInformation[p] += information(g, p);
        periodVariance[p] += variance(g, p);
      }
    }
    noises = IntStream.range(0, levels.length).mapToDouble(this::noise).toArray();
    mixes = mixes();
  }

  /** Matches each group's total and then each period's, and tells whether the levels have moved. */
  private boolean sweep() {
    double moved = 0;
    double largest = 0;
    double[] totals = new double[effects.length];
    double[] bases = new double[effects.length];
    for (int g = 0; g < levels.length; g++) {
      double[] sizes = table.sizes()[g];
      double total = 0;
      for (int p = 0; p < effects.length; p++) {
        total += table.totals()[g][p] - (scale == Scale.SUM ? sizes[p] * effects[p] : 0);
      }
      double level = total / exposure(g);
      moved = Math.max(moved, Math.abs(level - levels[g]));
      largest = Math.max(largest, Math.abs(level));
      levels[g] = level;
      for (int p = 0; p < effects.length; p++) {
        totals[p] += table.totals()[g][p] - (scale == Scale.SUM ? sizes[p] * level : 0);
        bases[p] += scale == Scale.SUM ? sizes[p] : sizes[p] * level;
      }
    }
    Arrays.setAll(effects, p -> totals[p] / bases[p]);
    return moved > TOLERANCE * largest;
  }

  /** Puts the levels where, weighted by the groups' whole sizes, they give the overall value. */
  private void anchor() {
    double size = 0;
    double seen = 0;
    double fitted = 0;
    for (int g = 0; g < levels.length; g++) {
      Contender group = contenders.get(g);
      size += group.size();
      seen += group.size() * scale.turned(group.value());
      fitted += group.size() * levels[g];
    }
    double shift = scale == Scale.SUM ? (seen - fitted) / size : 0;
    double factor = scale != Scale.SUM && seen > 0 ? seen / fitted : 1;
    Arrays.setAll(levels, g -> levels[g] * factor + shift);
    Arrays.setAll(effects, p -> effects[p] / factor - shift);
  }

  /** The size that a cell is worth in an average period. */
  private double exposure(int g, int p) {
    return table.sizes()[g][p] * (scale == Scale.SUM ? 1 : effects[p]);
  }

  private double exposure(int g) {
    double sum = 0;
    for (int p = 0; p < effects.length; p++) {
      sum += exposure(g, p);
    }
    return sum;
  }

  /** The information in a unit of the group's exposure. */
  private double density(int g) {
    return scale == Scale.SUM ? 1 : levels[g];
  }

  private double information(int g, int p) {
    return exposure(g, p) * density(g);
  }

  /** The learner's variance of a total, over the total. */
  private double lump(int g) {
    double value = scale.turned(contenders.get(g).value());
    return value > 0 ? contenders.get(g).rowVariance() / value : 0;
  }

  /** The variance of a cell's total, if all that the learner saw is the group's own. */
  private double variance(int g, int p) {
    return table.fadedSizes()[g][p]
        * (scale == Scale.SUM ? contenders.get(g).rowVariance() : lump(g) * levels[g] * effects[p]);
  }

  /** The group's {@link OwnNoise}, from residuals that count by their size, as in its total. */
  private double noise(int g) {
    double squares = 0;
    double expected = 0;
    double squaredExpected = 0;
    for (int p = 0; p < effects.length; p++) {
      double fitted =
          scale == Scale.SUM ? table.sizes()[g][p] * (levels[g] + effects[p]) : information(g, p);
      double residual = table.totals()[g][p] - fitted;
      double pull = information(g, p) / periodInformation[p];
      double own = variance(g, p);
      double mean = (1 - pull) * (1 - pull) * own + pull * pull * (periodVariance[p] - own);
      squares += residual * residual;
      expected += mean;
      squaredExpected += mean * mean;
    }
    // Satterthwaite's count of the periods, less one for the level. Rare events tell less still.
    double periods = expected * expected / squaredExpected;
    double freedom = 2 / (2 / (periods - 1) + (scale == Scale.SUM ? 0 : lump(g) / expected));
    double seen = squares / expected * periods / (periods - 1);
    return periods - 1 > LEAST_FREEDOM && Double.isFinite(seen)
        ? OwnNoise.factor(seen, freedom, contenders.get(g).chanceShare())
        : 1;
  }

  /**
   * With m a group's information, u its share in each period and M the periods' information, the
   * effects have the information S = diag(M) − Σ m uuᵀ. This gives L⁻¹u, where S = LLᵀ.
   */
  private double[][] mixes() {
    int periods = effects.length;
    DMatrixRMaj matrix = new DMatrixRMaj(periods, periods);
    double ridge = RIDGE * Arrays.stream(periodInformation).max().orElseThrow();
    for (int p = 0; p < periods; p++) {
      matrix.set(p, p, periodInformation[p] + ridge);
    }
    double[][] all = new double[levels.length][periods];
    for (int next = 0; next < levels.length; next++) {
      int g = next;
      double whole = exposure(g);
      double[] mix = all[g];
      Arrays.setAll(mix, p -> exposure(g, p) / whole);
      for (int p = 0; p < periods; p++) {
        double own = information(g, p);
        for (int q = 0; own > 0 && q < periods; q++) {
          matrix.data[p * periods + q] -= own * mix[q];
        }
      }
    }
    if (!new CholeskyDecompositionInner_DDRM(true).decompose(matrix)) {
      throw new IllegalStateException("The periods' information is not positive.");
    }
    for (double[] mix : all) {
      TriangularSolver_DDRM.solveL(matrix.data, mix, periods);
    }
    return all;
  }

  /**
   * The group as if all had had the same mix of periods. Its size is what leaves its contrast with
   * the reference as uncertain as it is: the further their mixes lie apart, the smaller.
   */
  Contender adjusted(int group, int reference) {
    double distance = 0;
    for (int p = 0; p < effects.length; p++) {
      double gap = mixes[group][p] - mixes[reference][p];
      distance += gap * gap;
    }
    double exposure = exposure(group);
    Contender own = contenders.get(group);
    return own.showing(
        scale.turned(Math.min(levels[group], own.most())),
        exposure / (1 + distance * exposure * density(group)) / noises[group]);
  }
}
