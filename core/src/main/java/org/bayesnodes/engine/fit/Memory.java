package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.engine.term.Dynamics;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Ascent;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The prior of the absorbed coefficients, and how it is learned. They are the steps of a series, or
 * the many levels of a category, which are swings that remember nothing.
 */
final class Memory {
  /** Where the dispersion is fixed, as for counts, the priors' scale is at most this variance. */
  private static final double WIDEST_SCALE = 0.03;

  /** The noise's own weight in the prior of the variances' shares. */
  private static final double NOISE_SHARE = 0.3;

  /** A slope acts over many steps, so its variance counts so many times in that prior. */
  private static final double SLOPE_STEPS = 15;

  /** The log of the steps that a slope usually lasts. */
  private static final double SLOPE_MEMORY = 1.85;

  /** What the cells can do. */
  enum Kind {
    /** Independent offsets. */
    LEVELS(1),
    /** Swings that fade, so that neighbours in time are alike. They are not forecast. */
    SWINGS(2),
    /** Swings about a level that wanders and has a slope. */
    TREND(5);

    private final int parameters;

    Kind(int parameters) {
      this.parameters = parameters;
    }
  }

  /**
   * Where the search starts, and the memories' priors are centred: the logs of the swings' variance
   * and memory, the level's variance, and the slope's variance and memory. Variances are over a
   * typical cell's noise.
   */
  private static final double[] CENTRES = {0, 1, 0, -2.5, SLOPE_MEMORY};

  /** The SDs of the two memories' logs. */
  private static final double[] MEMORY_SDS = {0, 1, 0, 0, 0.7};

  /**
   * The variances' shares of their sum, with the noise, have a Dirichlet prior with these weights.
   */
  private static final double[] SHARES = {0.5, 0, 0.35, 0.6, 0};

  /** No variance exceeds the noise's by a factor of more than e to this power. */
  private static final double MOST = 9;

  /** A cell without rows has this share of a typical cell's weight. */
  private static final double EMPTY = 1e-7;

  final Kind kind;
  final Term term;
  final Chain chain;

  /** The usual distance between two times. */
  final double step;

  /** The responses' log density, but for a constant that the number of rows decides. */
  double logDensity;

  /** Shocks are looked for last, or they would hide the seasons and days that come back. */
  boolean hasShocks;

  /** Where each cell lies, from 0 to 1. */
  private final double[] positions;

  private double[] logs;
  private @Nullable Evidence learned;
  private double typicalNoise = 1;

  Memory(Kind kind, Term term, double[] times, double step) {
    this.kind = kind;
    this.term = term;
    this.step = step;
    double[] gaps = new double[term.size()];
    positions = new double[gaps.length];
    for (int t = 1; t < gaps.length; t++) {
      double gap = kind == Kind.LEVELS ? 1e3 : (times[t] - times[t - 1]) / step;
      // Months differ in length, and are steps all the same.
      gaps[t] = Math.abs(gap - Math.rint(gap)) < 0.15 && gap > 0.5 ? Math.rint(gap) : gap;
      positions[t] = positions[t - 1] + gaps[t];
    }
    double length = positions[positions.length - 1];
    Arrays.setAll(positions, t -> positions[t] / length);
    chain = new Chain(gaps);
    logs = Arrays.copyOf(CENTRES, kind.parameters);
  }

  /** In units of the dispersion. */
  Dynamics dynamics() {
    return dynamics(logs);
  }

  private Dynamics dynamics(double[] at) {
    double[] v = {0, 1, 0, 0, 1};
    for (int k = 0; k < at.length; k++) {
      v[k] = Math.exp(Math.min(MOST, at[k]));
    }
    return new Dynamics(v[2], v[3], v[4], v[0], v[1]).times(typicalNoise);
  }

  /**
   * Takes the cells' weights. Where the dispersion is fixed, the priors have a scale of their own.
   */
  void weigh(double[] weights, boolean learnsDispersion) {
    double[] filled = Arrays.stream(weights).filter(weight -> weight > 0).sorted().toArray();
    double typical =
        filled.length == 0
            ? 1
            : Math.max(filled[filled.length / 2], 1e-3 * filled[filled.length - 1]);
    double scale = learnsDispersion ? 1 / typical : Math.min(1 / typical, WIDEST_SCALE);
    for (double[] shocks : chain.shocks) {
      Vectors.scale(shocks, scale / typicalNoise, shocks.length);
    }
    typicalNoise = scale;
    Arrays.setAll(chain.noise, t -> 1 / Math.max(weights[t], EMPTY * typical));
    chain.prepare(dynamics());
  }

  /**
   * Learns the dynamics from the cells' mean residuals, and a series' shocks.
   *
   * @param within the weighted squares of the rows about their cells' means
   * @param freedom the rows less the degrees of freedom that other terms use
   * @param widest the most noise that a cell may have for its residual to be about normal
   */
  void learn(
      double[] residuals, double within, double freedom, boolean learnsDispersion, double widest) {
    Evidence rows = new Evidence(residuals, within, freedom, learnsDispersion);
    climb(rows);
    if (hasShocks && kind == Kind.TREND && Shocks.find(chain, dynamics(), rows, widest)) {
      climb(rows);
    }
    chain.prepare(dynamics());
    learned = rows;
  }

  /** The variances' gain in log density over having none. */
  double evidence() {
    Evidence rows = Objects.requireNonNull(learned);
    double without = rows.of(dynamics().times(0));
    return rows.of(dynamics()) - without;
  }

  private void climb(Evidence rows) {
    Ascent ascent = new Ascent(at -> rows.of(dynamics(at)) + logPrior(at), logs, 0.1, 20);
    logs = ascent.point();
    logDensity = ascent.value();
  }

  private static double logPrior(double[] at) {
    double sum = 0;
    double total = 1;
    double shares = NOISE_SHARE;
    for (int k = 0; k < at.length; k++) {
      if (MEMORY_SDS[k] > 0) {
        sum -= Math.pow((at[k] - CENTRES[k]) / MEMORY_SDS[k], 2) / 2;
      } else {
        sum += SHARES[k] * at[k];
        shares += SHARES[k];
        total += Math.exp(at[k]) * (k == 3 ? SLOPE_STEPS : 1);
      }
    }
    return sum - shares * Math.log(total);
  }

  /** The residuals' restricted likelihood, with a constant and for a trend a line left free. */
  final class Evidence {
    private final double[] residuals;
    private final double within;
    private final double freedom;
    private final boolean learnsDispersion;

    /** The constant and the rise that the last dynamics gave. */
    private double[] line = {};

    /** The weighted squares that they left. */
    private double squares;

    Evidence(double[] residuals, double within, double freedom, boolean learnsDispersion) {
      this.residuals = residuals;
      this.within = within;
      this.freedom = Math.max(1, freedom);
      this.learnsDispersion = learnsDispersion;
    }

    double of(Dynamics dynamics) {
      double logDeterminant = chain.prepare(dynamics);
      double[][] gram = chain.products(positions, residuals);
      int free = kind == Kind.TREND ? 2 : 1;
      Cholesky cholesky = new Cholesky(Arrays.copyOf(gram, free));
      line = Arrays.copyOf(cholesky.solve(gram[2]), 2);
      squares = within + Math.max(1e-300, gram[2][2] - Vectors.dot(line, gram[2], free));
      return -(logDeterminant
              + cholesky.logDeterminant()
              + (learnsDispersion ? freedom * Math.log(squares / freedom) : squares))
          / 2;
    }

    /** After {@link #of}, the score of each kind of shock at each cell. */
    double[][] scores() {
      double[][] left = new double[residuals.length][];
      Arrays.setAll(left, t -> new double[] {residuals[t] - line[0] - line[1] * positions[t]});
      chain.filter(left, left);
      return chain.smooth(left, left);
    }

    /** After {@link #of}, the dispersion if so much of the squares were explained. */
    double dispersionWithout(double explained) {
      return learnsDispersion
          ? Math.max(1e-12 * squares, squares - explained) / Math.max(1, freedom - 1)
          : 1;
    }
  }
}
