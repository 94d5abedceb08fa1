package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.term.Dynamics;
import org.bayesnodes.engine.term.Trend;
import org.bayesnodes.engine.term.Tune;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Turns the steps of a fitted series into a {@link Trend}: the least-squares broken line through
 * them, and their last state, with the exact joint posterior of both.
 */
final class Path {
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

  Path(WeightedFit fit, Memory memory) {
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
    return new Gaussian(mean, fit.withLoadings(multiples), own);
  }

  Trend trend() {
    double[] sums =
        Arrays.stream(
                weighted(
                    Arrays.stream(path).mapToObj(s -> new double[] {s}).toArray(double[][]::new)))
            .mapToDouble(row -> row[0])
            .toArray();
    double[] values = projection.solve(sums);
    double[] informations = chain.informations()[Chain.Shock.NOISE.ordinal()];
    double weight = 0;
    double missed = 0;
    for (int t = 0; t < times.length; t++) {
      double noise = chain.noiseAt(t);
      double off = path[t] - Vectors.dot(hats[t], values, values.length);
      weight += 1 / noise;
      missed += off * off / noise + fit.dispersion() * (1 - noise * informations[t]);
    }
    // The knots' own variances are in the posterior, and take about a degree of freedom each.
    missed *= 1 - (double) knots.length / times.length;
    int recent = Math.max(0, times.length - 7);
    double volatility = Arrays.stream(chain.volatility, recent, times.length).average().orElse(1);
    Dynamics ahead =
        memory
            .dynamics()
            .times(fit.dispersion() * Tune.VOL * Math.max(volatility, Math.sqrt(volatility)));
    return new Trend(
        memory.term.part().variable(),
        RowOrder.pick(times, knots),
        memory.step,
        ahead,
        Math.max(0, missed / weight));
  }
}
