package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Dynamics;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Trend;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;

/**
 * Turns the steps of a fitted series into a {@link Trend}: the least-squares broken line through
 * them, and their last state, with the exact joint posterior of both.
 */
final class Path {
  /** The odds that a jump is an episode grow by e to this power for each doubling of y. */
  private static final double EPISODE_ODDS = 2;

  /** The steps to come have this share of the fitted variances, whose priors lean upwards. */
  private static final double VOLATILITY = 0.75;

  /** A series of so many steps doubles them, since it shows little of what it can do. */
  private static final double SHORT = 8;

  /** The share of the past jumps' variance that each step to come expects. */
  private static final double JUMPS = 0.3;

  /** The slope's variance is at least this share of the square of the mean slope. */
  private static final double DRIFT = 0.2;

  private static final int MOST_KNOTS = 40;

  /** A knot is added while the path strays from the line by more than so much of a cell's noise. */
  private static final double TOLERANCE = 0.25;

  private final WeightedFit fit;
  private final Memory memory;
  private final Chain chain;
  private final double[] times;
  private final double[] path;
  private final int[] knots;
  private final double[][] hats;
  private final Cholesky projection;

  /** A step of 1 in η changes y by about this share. */
  private final double relative;

  Path(WeightedFit fit, Memory memory, Likelihood likelihood) {
    relative =
        likelihood.link() == Link.IDENTITY
            ? likelihood.unit() / Math.hypot(likelihood.origin(), likelihood.unit())
            : 1;
    this.fit = fit;
    this.memory = memory;
    chain = memory.chain;
    times = Objects.requireNonNull(memory.term.levels());
    path = Arrays.copyOfRange(fit.mean(), fit.design().solvedSize(), fit.mean().length);
    knots = knots();
    hats = Vectors.matrix(times.length, knots.length);
    for (int k = 1; k < knots.length; k++) {
      for (int t = knots[k - 1]; t <= knots[k]; t++) {
        hats[t][k] = along(t, knots[k - 1], knots[k]);
        hats[t][k - 1] = 1 - hats[t][k];
      }
    }
    projection = new Cholesky(weighted(hats));
  }

  private double along(int t, int from, int to) {
    return (times[t] - times[from]) / (times[to] - times[from]);
  }

  /** Douglas and Peucker's choice. At most half the cells are knots, so it repeats no rows. */
  private int[] knots() {
    TreeSet<Integer> chosen = new TreeSet<>(List.of(0, times.length - 1));
    while (chosen.size() < Math.min(MOST_KNOTS, times.length / 2)) {
      double worst = TOLERANCE * TOLERANCE * fit.dispersion();
      int next = -1;
      int from = 0;
      for (int to : chosen) {
        for (int t = from + 1; t < to; t++) {
          double off = path[t] - path[from] - along(t, from, to) * (path[to] - path[from]);
          if (off * off > worst * chain.noiseAt(t)) {
            worst = off * off / chain.noiseAt(t);
            next = t;
          }
        }
        from = to;
      }
      if (next < 0) {
        break;
      }
      chosen.add(next);
    }
    return chosen.stream().mapToInt(t -> t).toArray();
  }

  /** BᵀW times columns over the cells, where B holds the hats: a row for each knot. */
  private double[][] weighted(double[][] columns) {
    double[][] sums = Vectors.matrix(knots.length, columns[0].length);
    for (int k = 0; k < knots.length; k++) {
      for (int t = knots[Math.max(0, k - 1)]; t <= knots[Math.min(knots.length - 1, k + 1)]; t++) {
        Vectors.addScaled(sums[k], hats[t][k] / chain.noiseAt(t), columns[t], sums[k].length);
      }
    }
    return sums;
  }

  /** For each column of data, the knots' values and the last state that it leads to. */
  private double[][] explained(double[][] data) {
    double[][] smoothed = Vectors.matrix(data.length, data[0].length);
    double[][] last = chain.filter(data, smoothed);
    chain.smooth(data, smoothed);
    double[][] sums = weighted(smoothed);
    double[][] all = Vectors.matrix(knots.length + last.length, data[0].length);
    for (int j = 0; j < data[0].length; j++) {
      int column = j;
      double[] solved =
          projection.solve(Arrays.stream(sums).mapToDouble(row -> row[column]).toArray());
      for (int k = 0; k < all.length; k++) {
        all[k][j] = k < knots.length ? solved[k] : last[k - knots.length][j];
      }
    }
    return all;
  }

  /** The covariance of the path with BᵀW path is what the smoother makes of B as data. */
  Gaussian posterior() {
    double[][] multiples = explained(fit.cellMeans());
    double[] step = fit.step();
    double[] mean = Arrays.copyOf(fit.mean(), step.length + multiples.length);
    double[][] withHats = explained(hats);
    double[][] covariance = Combinations.triangle(multiples.length);
    for (int k = 0; k < covariance.length; k++) {
      mean[step.length + k] = WeightedFit.residual(multiples[k], step);
      System.arraycopy(
          projection.solve(withHats[k]), 0, covariance[k], 0, Math.min(k + 1, knots.length));
      if (k >= knots.length) {
        System.arraycopy(
            chain.last[k - knots.length], 0, covariance[k], knots.length, k + 1 - knots.length);
      }
      covariance[k][k] = Math.abs(covariance[k][k]) * (1 + 1e-7);
    }
    double[][] root = new Cholesky(covariance).root();
    double[][] own = new double[root.length][];
    double sd = Math.sqrt(fit.dispersion());
    Arrays.setAll(
        own, k -> IntStream.range(k, root.length).mapToDouble(j -> sd * root[j][k]).toArray());
    return withEpisode(
        mean, Arrays.copyOf(multiples, multiples.length + 1), Arrays.copyOf(own, own.length + 1));
  }

  /**
   * A recent jump may be a lasting step, or an episode such as an outbreak. The larger it is, the
   * likelier an episode; the longer it has lasted, the less so. Fills in the last of each array.
   */
  private Gaussian withEpisode(double[] solved, double[][] multiples, double[][] own) {
    double jump = 0;
    double age = 0;
    for (int t = 1; t < path.length; t++) {
      double steps = (times[path.length - 1] - times[t]) / memory.step;
      if (chain.shocks[Chain.LEVEL][t] > 0 && steps < 6 * Trend.EPISODE) {
        jump += path[t] - path[t - 1];
        age = Math.max(age, steps);
      }
    }
    // A return to the usual level is the end of an episode, and not the start of one.
    double unusual =
        path[path.length - 1]
            - Arrays.stream(path).sorted().skip(path.length / 2).findFirst().orElseThrow();
    jump =
        jump * unusual > 0 ? Math.copySign(Math.min(Math.abs(jump), Math.abs(unusual)), jump) : 0;
    double odds =
        Math.expm1(Math.min(5, EPISODE_ODDS * Math.abs(jump) * relative))
            * Math.exp(-age / Trend.EPISODE);
    double chance = odds / (1 + odds);
    double[] mean = Arrays.copyOf(solved, solved.length + 1);
    mean[solved.length] = chance * jump;
    multiples[own.length - 1] = new double[fit.design().solvedSize()];
    own[own.length - 1] = new double[] {Math.abs(jump) * Math.sqrt(chance * (1 - 0.75 * chance))};
    Arrays.setAll(own, k -> Arrays.copyOf(own[k], own.length - k));
    return new Gaussian(mean, fit.withLoadings(multiples), own);
  }

  /** The rise of the line and the path together, in an average step. */
  private double drift() {
    double rise = path[path.length - 1] - path[0];
    Design design = fit.design();
    for (int t = 0; t < design.count(); t++) {
      // A line with the variance 1 over even steps rises by √12 in all.
      rise +=
          design.term(t).prior() == Prior.DRIFT ? Math.sqrt(12) * fit.mean()[design.offset(t)] : 0;
    }
    return rise * memory.step / (times[times.length - 1] - times[0]);
  }

  Trend trend() {
    return new Trend(
        memory.term.part().variable(),
        RowOrder.pick(times, knots),
        memory.step,
        ahead(),
        leftovers());
  }

  /** What each straight piece misses: its share of the path's detail, and any jump in a gap. */
  private double[] leftovers() {
    double[][] column =
        Arrays.stream(path).mapToObj(s -> new double[] {s}).toArray(double[][]::new);
    double[] values =
        projection.solve(Arrays.stream(weighted(column)).mapToDouble(row -> row[0]).toArray());
    double[] informations = chain.informations()[Chain.NOISE];
    Dynamics dynamics = memory.dynamics();
    double[] leftovers = new double[knots.length - 1];
    for (int k = 0; k < leftovers.length; k++) {
      double weight = 0;
      double missed = 0;
      double inGaps = 0;
      for (int t = knots[k]; t <= knots[k + 1]; t++) {
        double noise = chain.noiseAt(t);
        double off = path[t] - Vectors.dot(hats[t], values, values.length);
        weight += 1 / noise;
        missed += off * off / noise + fit.dispersion() * Math.max(0, 1 - noise * informations[t]);
        double gap = t == knots[k] ? 0 : (times[t] - times[t - 1]) / memory.step;
        if (gap > 1.5) {
          // Midway, a bridge has a quarter of its walk's variance. A swing has all of its own.
          Dynamics.Move move = dynamics.times(chain.volatility[t]).over(gap);
          double jumps = chain.shocks[Chain.LEVEL][t] + chain.shocks[Chain.SWING][t];
          inGaps =
              Math.max(inGaps, fit.dispersion() * ((move.level() + jumps) / 4 + move.swing() / 2));
        }
      }
      // The knots' own variances are in the posterior, and take about a degree of freedom each.
      leftovers[k] = Math.max(inGaps, missed / weight * (1 - (double) knots.length / times.length));
    }
    return leftovers;
  }

  /** The dynamics of the steps to come, which are less sure than those that were fitted. */
  private Dynamics ahead() {
    double volatility = chain.volatility[times.length - 1];
    double doubt =
        VOLATILITY * (1 + SHORT / times.length) * Math.max(volatility, Math.sqrt(volatility));
    Dynamics known = memory.dynamics().times(fit.dispersion() * doubt);
    double jumps = fit.dispersion() * Arrays.stream(chain.shocks[Chain.LEVEL]).average().orElse(0);
    return new Dynamics(
        known.level() + JUMPS * jumps,
        known.slope() + DRIFT * drift() * drift(),
        known.slopeMemory(),
        known.swing(),
        known.swingMemory());
  }
}
