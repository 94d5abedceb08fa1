package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;
import org.jspecify.annotations.Nullable;

/**
 * The one fitting loop. In turn it takes a step of Fisher's scoring for the curve, with the terms'
 * variances, and learns the noise from how each row is predicted by the others.
 */
final class Fitting {
  /** A step is small below this share of the degrees of freedom in use. */
  private static final double SETTLED = 0.05;

  /** Under a link that bends, a row's working response is taken at most so far from its last. */
  private static final double LONGEST_STEP = 2;

  /** A series' cell has shocks only if its η is known to within a variance of this. */
  private static final double NEARLY_NORMAL = 0.25;

  /** Terms are tried under the last weights while those are off by no more than this share. */
  private static final double DRIFT = 0.2;

  private static final int TURNS = 8;

  final Frame frame;
  final Noise noise;
  WeightedFit fit;

  /** What each row counts for, once a sample's design has been allowed for. */
  final double[] counts;

  /** The fitted linear predictor. */
  double[] eta;

  /** By how much a sampled history knows less than its rows would. */
  double historyEffect = 1;

  private final Observations rows;
  private Points points;

  /** Where each row's working response is taken, and that response with its weight. */
  private final double[] taken;

  private final double[] responses;
  private final double[] weights;

  /** The last sums if they are worth keeping, and their weights. */
  private @Nullable Sums last;

  private double[] summed = {};

  /** Whether the curve is past the first one, whose responses are not quite the rows'. */
  private boolean stepped;

  /** The curve's variance at each row, once it has been asked for. */
  private double @Nullable [] variances;

  Fitting(Frame frame, Noise noise, List<Term> terms, @Nullable Memory memory) {
    this.frame = frame;
    this.noise = noise;
    rows = frame.rows;
    counts = rows.count().clone();
    fit = new WeightedFit(terms, memory, true);
    points = new Points(fit.design(), counts.length, frame::source);
    responses = new double[counts.length];
    weights = new double[counts.length];
    // The first curve is a plain one through the rows' own η.
    Likelihood likelihood = likelihood();
    for (int i = 0; i < counts.length; i++) {
      responses[i] = likelihood.start(rows.y()[i], rows.size()[i]);
      weights[i] = likelihood.working(0, Expectation.of(0, 0, rows.size()[i])).information();
    }
    double usual = Arrays.stream(weights).average().orElseThrow();
    Arrays.setAll(weights, i -> weights[i] / usual);
    allowForDesign();
    Arrays.setAll(weights, i -> weights[i] * counts[i]);
    fit.solve(sums(0), total(), true, TURNS, widest());
    eta = points.values(fit.mean());
    taken = eta.clone();
  }

  /**
   * Before any round: how well a series foresaw each step from those before, as a log density of y.
   * It is NaN for other rows, and where some y is 0, which has a probability and no density.
   */
  double foresight() {
    Memory memory = fit.memory();
    if (memory == null
        || memory.kind != Memory.Kind.TREND
        || Arrays.stream(rows.y()).anyMatch(y -> y == 0)) {
      return Double.NaN;
    }
    double stretch =
        IntStream.range(0, counts.length)
            .mapToDouble(
                i -> counts[i] * Math.log(likelihood().slope(responses[i], 1) / noise.width))
            .sum();
    return memory.logDensity - stretch * fit.freedom() / total();
  }

  Likelihood likelihood() {
    return noise.likelihood();
  }

  boolean bends() {
    return likelihood().link() != Link.IDENTITY;
  }

  double widest() {
    return bends() ? NEARLY_NORMAL : Double.POSITIVE_INFINITY;
  }

  private double total() {
    return IntStream.range(0, counts.length).mapToDouble(i -> noise.aside[i] ? 0 : counts[i]).sum();
  }

  /** Goes on with other terms. */
  void use(List<Term> terms, @Nullable Memory memory) {
    List<Term> before = fit.design().terms();
    fit = fit.with(terms, memory);
    if (!fit.design().terms().equals(before)) {
      points = new Points(fit.design(), counts.length, frame::source);
    }
    step(DRIFT);
  }

  /** Takes rounds until the curve moves by little against its own uncertainty. */
  void settle(int most) {
    for (int round = 0; round < most || noise.isWary(); round++) {
      noise.learn(leftOut(), counts);
      if ((isCurrent() ? 0 : step()) < SETTLED * (1 + total() - fit.freedom()) && !noise.isWary()) {
        return;
      }
    }
  }

  /**
   * Whether the noise has left a costly fit's rows as they were, so that a step would repeat it.
   */
  private boolean isCurrent() {
    if (bends() || last == null || !stepped) {
      return false;
    }
    weigh();
    return Arrays.equals(weights, summed);
  }

  /** Takes each row's working response, and the weight of one copy of it. */
  private void work() {
    Likelihood likelihood = likelihood();
    for (int i = 0; i < counts.length; i++) {
      Likelihood.Working working =
          likelihood.working(
              rows.y()[i], Expectation.of(taken[i], noise.spread[i], rows.size()[i]));
      responses[i] = taken[i] + working.residual();
      weights[i] = noise.aside[i] ? 0 : working.information();
    }
  }

  /** The same, with the weight of all that the row counts for. */
  private void weigh() {
    work();
    allowForDesign();
    Arrays.setAll(weights, i -> weights[i] * counts[i]);
  }

  /** One step for the curve. It gives the χ² of the move. */
  double step() {
    return step(0);
  }

  private double step(double drift) {
    stepped = true;
    weigh();
    return solve(sums(drift), total());
  }

  /**
   * The normal equations. Where the weights have changed by no more than this share, it keeps the
   * last ones with their products. The scores stay exact, so the steps lead to the same curve.
   */
  private Sums sums(double drift) {
    double change = 0;
    for (int i = 0; i < summed.length; i++) {
      change += weights[i] == summed[i] ? 0 : Math.pow(weights[i] - summed[i], 2) / summed[i];
    }
    Sums known = last != null && change <= drift * drift * last.weight ? last : null;
    for (int i = 0; known != null && i < summed.length; i++) {
      if (weights[i] != summed[i]) {
        responses[i] = taken[i] + (responses[i] - taken[i]) * weights[i] / summed[i];
        weights[i] = summed[i];
      }
    }
    Sums sums = points.sums(responses, weights, fit.mean(), known);
    last = sums.wasCostly() ? sums : null;
    summed = last == null ? new double[0] : weights.clone();
    return sums;
  }

  /** The same from sums that were taken elsewhere, over so many rows. */
  double solve(Sums sums, double total) {
    shareVolatility();
    variances = null;
    fit.solve(sums, total, likelihood().learnsScale(), TURNS, widest());
    eta = points.values(fit.mean());
    double longest = bends() ? LONGEST_STEP : Double.POSITIVE_INFINITY;
    double moved = 0;
    for (int i = 0; i < eta.length; i++) {
      double move = eta[i] - taken[i];
      moved += weights[i] * move * move;
      taken[i] += Math.max(-longest, Math.min(longest, move));
    }
    return moved / fit.dispersion();
  }

  /**
   * Rows that were drawn from more know less than those would. Their counts are divided by the
   * design effect: the variance of their summed scores, over what it would be without sampling.
   */
  private void allowForDesign() {
    System.arraycopy(rows.count(), 0, counts, 0, counts.length);
    historyEffect = deflate(rows.history(), i -> 1 + (rows.history()[i] - 1) * rows.copies()[i]);
    deflate(
        rows.expansion(),
        i ->
            1
                + (rows.expansion()[i] - 1)
                    * rows.copies()[i]
                    * (rows.history()[i] > 0 ? rows.history()[i] / historyEffect : 1));
  }

  private double deflate(double[] drawn, IntToDoubleFunction effectOfRow) {
    double plain = 0;
    double inflated = 0;
    for (int i = 0; i < counts.length; i++) {
      if (drawn[i] > 0 && weights[i] > 0) {
        double residual = responses[i] - (eta == null ? 0 : eta[i]);
        plain += counts[i] * weights[i] * residual * residual;
        inflated += counts[i] * weights[i] * residual * residual * effectOfRow.applyAsDouble(i);
      }
    }
    double effect = plain > 0 ? Math.max(1, inflated / plain) : 1;
    for (int i = 0; effect > 1 && i < counts.length; i++) {
      counts[i] /= drawn[i] > 0 ? effect : 1;
    }
    return effect;
  }

  /** Where a series' noise grows, so do the steps of its trend. */
  private void shareVolatility() {
    Memory memory = fit.memory();
    if (memory == null || memory.kind != Memory.Kind.TREND || !noise.spreadModel().changes()) {
      return;
    }
    int[] cells = cells();
    double[] sums = new double[memory.term.size()];
    double[] members = new double[sums.length];
    double usual = Arrays.stream(noise.spread).average().orElse(0);
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] >= 0) {
        sums[cells[i]] += noise.spread[i] - usual;
        members[cells[i]]++;
      }
    }
    Arrays.setAll(
        memory.chain.volatility, t -> members[t] > 0 ? Math.exp(2 * sums[t] / members[t]) : 1);
  }

  /** Each row's absorbed coefficient; −1 for none. */
  int[] cells() {
    int[] cells = new int[counts.length];
    int solved = fit.design().solvedSize();
    points.forEach(
        block -> {
          for (int i = 0; i < block.rows; i++) {
            cells[block.first + i] = block.cell(i, solved);
          }
        });
    return cells;
  }

  /** The precision with which each row went into the fit, which a shock in its cell lowers. */
  double[] precisions() {
    double[] precisions = new double[counts.length];
    Vectors.addScaled(precisions, 1 / fit.dispersion(), weights, counts.length);
    Memory memory = fit.memory();
    if (memory != null) {
      int[] cells = cells();
      for (int i = 0; i < cells.length; i++) {
        precisions[i] *=
            cells[i] < 0 ? 1 : memory.chain.noise[cells[i]] / memory.chain.noiseAt(cells[i]);
      }
    }
    return precisions;
  }

  /** Each row's working response less the curve. */
  double[] residuals() {
    double[] residuals = new double[eta.length];
    Arrays.setAll(residuals, i -> weights[i] > 0 ? responses[i] - eta[i] : 0);
    return residuals;
  }

  LeftOut leftOut() {
    double[] precisions = precisions();
    Arrays.setAll(precisions, i -> precisions[i] / rows.copies()[i]);
    if (variances == null) {
      variances = likelihood().learnsNoise() ? fit.variances(points) : new double[eta.length];
    }
    return new LeftOut(rows, fit, eta, variances, precisions, residuals(), bends());
  }

  /** After a fit to all rows, each row of the sample is just one of them. */
  void countRowsOnce() {
    work();
    Arrays.setAll(weights, i -> weights[i] * rows.count()[i] / Math.max(1, rows.expansion()[i]));
  }

  /** Learns the shape of the noise, and gives the rows' leave-one-out log density. */
  double score() {
    LeftOut leftOut = leftOut();
    noise.finish(leftOut, counts);
    return noise.score(leftOut, counts) - (total() - fit.freedom());
  }

  Points points() {
    return points;
  }
}
