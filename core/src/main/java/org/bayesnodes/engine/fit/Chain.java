package org.bayesnodes.engine.fit;

import java.util.Arrays;
import org.bayesnodes.engine.term.Dynamics;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Kalman's filter and smoother for cells in a row, each of which shows the level plus the swing of
 * some {@link Dynamics}, with noise. Many columns of data pass through it side by side. Variances
 * are in units of the dispersion.
 */
final class Chain {
  /** Where a cell can have a shock: in its noise, or in the step of the level or of the swing. */
  static final int NOISE = 0;

  static final int LEVEL = 1;
  static final int SWING = 2;

  /** Gains that change by less than this share from cell to cell stay as they are. */
  private static final double STEADY = 1e-9;

  /** Each cell's noise variance, without shocks. */
  final double[] noise;

  /** The factor on the variances of the step into each cell. */
  final double[] volatility;

  /** For each kind of shock, the variance that it adds at each cell. */
  final double[][] shocks;

  /** The variance of each cell's innovation. */
  final double[] variance;

  /** The covariance of the last level, slope and swing, as a lower triangle. */
  final double[][] last = Combinations.triangle(3);

  private final double[] gaps;
  private final Dynamics.Move[] moves;
  private final double[][] gains;

  /** {@code gaps} holds each cell's distance from the one before; infinite for no memory. */
  Chain(double[] gaps) {
    this.gaps = gaps;
    noise = new double[gaps.length];
    volatility = new double[gaps.length];
    Arrays.fill(volatility, 1);
    shocks = Vectors.matrix(SWING + 1, gaps.length);
    variance = new double[gaps.length];
    moves = new Dynamics.Move[gaps.length];
    gains = Vectors.matrix(3, gaps.length);
  }

  boolean hasShocks() {
    return Arrays.stream(shocks).flatMapToDouble(Arrays::stream).anyMatch(added -> added > 0);
  }

  /** A cell's noise variance with its shock. */
  double noiseAt(int t) {
    return noise[t] + shocks[NOISE][t];
  }

  /** Works out the gains, and gives the log determinant of the data's covariance. */
  double prepare(Dynamics dynamics) {
    double[] levelShocks = shocks[LEVEL];
    double[] swingShocks = shocks[SWING];
    // The intercept takes the first level, and the other two start in their long-run state.
    Dynamics.Move move = new Dynamics.Move(0, 0, 0, 0, 0, dynamics.slope(), dynamics.swing());
    double aa = 0;
    double ab = 0;
    double bb = 0;
    double ac = 0;
    double bc = 0;
    double cc = 0;
    double logs = 0;
    double product = 1;
    for (int t = 0; t < gaps.length; t++) {
      if (t == 1 || (t > 1 && gaps[t] != gaps[t - 1])) {
        move = dynamics.over(gaps[t]);
      }
      moves[t] = move;
      double carried = move.carried();
      double g = volatility[t];
      aa += carried * (2 * ab + carried * bb) + g * move.level() + levelShocks[t];
      ab = move.slopeLeft() * (ab + carried * bb) + g * move.levelWithSlope();
      bb = move.slopeLeft() * move.slopeLeft() * bb + g * move.slope();
      ac = move.swingLeft() * (ac + carried * bc);
      bc *= move.slopeLeft() * move.swingLeft();
      cc = move.swingLeft() * move.swingLeft() * cc + g * move.swing() + swingShocks[t];
      double a = aa + ac;
      double b = ab + bc;
      double c = ac + cc;
      variance[t] = Math.max(0, a + c) + noiseAt(t);
      double inverse = 1 / variance[t];
      gains[0][t] = a * inverse;
      gains[1][t] = b * inverse;
      gains[2][t] = c * inverse;
      aa -= a * gains[0][t];
      ab -= a * gains[1][t];
      bb -= b * gains[1][t];
      ac -= a * gains[2][t];
      bc -= b * gains[2][t];
      cc -= c * gains[2][t];
      product *= variance[t];
      if (t % 16 == 15 && isSteady(t)) {
        int steady = repeat(t);
        logs += Math.log(product) + steady * Math.log(variance[t]);
        product = 1;
        t += steady;
      }
      if (t % 4 == 3) {
        logs += Math.log(product);
        product = 1;
      }
    }
    last[0][0] = aa;
    last[1] = new double[] {ab, bb};
    last[2] = new double[] {ac, bc, cc};
    return logs + Math.log(product);
  }

  /** Whether the gains have stopped changing. */
  private boolean isSteady(int t) {
    for (double[] gain : gains) {
      if (Math.abs(gain[t] - gain[t - 1]) > STEADY * Math.abs(gain[t])) {
        return false;
      }
    }
    return true;
  }

  /**
   * Gives this cell's gains to those that follow it and are like it, and says how many they are.
   */
  private int repeat(int t) {
    int end = t;
    while (end < gaps.length
        && gaps[end] == gaps[t]
        && volatility[end] == volatility[t]
        && noise[end] == noise[t]
        && shocks[NOISE][end] + shocks[LEVEL][end] + shocks[SWING][end] == 0) {
      end++;
    }
    end = Math.max(end, t + 1);
    Arrays.fill(moves, t, end, moves[t]);
    Arrays.fill(variance, t, end, variance[t]);
    for (double[] gain : gains) {
      Arrays.fill(gain, t, end, gain[t]);
    }
    return end - t - 1;
  }

  /**
   * The lower triangle of Σ innovation × innovationᵀ / variance, for a constant and two columns. It
   * is {@link #filter} with all in registers, since learning the dynamics asks hundreds of times.
   */
  double[][] products(double[] first, double[] second) {
    double levelA = 0;
    double slopeA = 0;
    double swingA = 0;
    double levelB = 0;
    double slopeB = 0;
    double swingB = 0;
    double levelC = 0;
    double slopeC = 0;
    double swingC = 0;
    double aa = 0;
    double ab = 0;
    double bb = 0;
    double ac = 0;
    double bc = 0;
    double cc = 0;
    double[] toLevel = gains[0];
    double[] toSlope = gains[1];
    double[] toSwing = gains[2];
    for (int t = 0; t < gaps.length; t++) {
      Dynamics.Move move = moves[t];
      levelA += move.carried() * slopeA;
      levelB += move.carried() * slopeB;
      levelC += move.carried() * slopeC;
      swingA *= move.swingLeft();
      swingB *= move.swingLeft();
      swingC *= move.swingLeft();
      double a = 1 - swingA - levelA;
      double b = first[t] - swingB - levelB;
      double c = second[t] - swingC - levelC;
      levelA += toLevel[t] * a;
      levelB += toLevel[t] * b;
      levelC += toLevel[t] * c;
      slopeA = move.slopeLeft() * slopeA + toSlope[t] * a;
      slopeB = move.slopeLeft() * slopeB + toSlope[t] * b;
      slopeC = move.slopeLeft() * slopeC + toSlope[t] * c;
      swingA += toSwing[t] * a;
      swingB += toSwing[t] * b;
      swingC += toSwing[t] * c;
      double weight = 1 / variance[t];
      aa += weight * a * a;
      ab += weight * a * b;
      ac += weight * a * c;
      bb += weight * b * b;
      bc += weight * b * c;
      cc += weight * c * c;
    }
    return new double[][] {{aa}, {ab, bb}, {ac, bc, cc}};
  }

  /** Writes each cell's innovations, and gives the last level, slope and swing of each column. */
  double[][] filter(double[][] data, double[][] innovations) {
    int width = data[0].length;
    double[] level = new double[width];
    double[] slope = new double[width];
    double[] swing = new double[width];
    for (int t = 0; t < gaps.length; t++) {
      Dynamics.Move move = moves[t];
      double toLevel = gains[0][t];
      double toSlope = gains[1][t];
      double toSwing = gains[2][t];
      double[] seen = data[t];
      double[] surprises = innovations[t];
      for (int k = 0; k < width; k++) {
        double rise = slope[k];
        double a = level[k] + move.carried() * rise;
        double c = move.swingLeft() * swing[k];
        double surprise = seen[k] - a - c;
        surprises[k] = surprise;
        level[k] = a + toLevel * surprise;
        slope[k] = move.slopeLeft() * rise + toSlope * surprise;
        swing[k] = c + toSwing * surprise;
      }
    }
    return new double[][] {level, slope, swing};
  }

  /**
   * Turns the innovations into each cell's posterior mean of level plus swing, and gives the score
   * of the last column for each kind of shock at each cell.
   */
  double[][] smooth(double[][] data, double[][] innovations) {
    int width = data[0].length;
    double[] level = new double[width];
    double[] slope = new double[width];
    double[] swing = new double[width];
    double[][] scores = Vectors.matrix(shocks.length, gaps.length);
    for (int t = gaps.length - 1; t >= 0; t--) {
      Dynamics.Move move = moves[t];
      double[] row = innovations[t];
      double own = noiseAt(t);
      double[] seen = data[t];
      double weight = 1 / variance[t];
      double toLevel = gains[0][t];
      double toSlope = gains[1][t];
      double toSwing = gains[2][t];
      double score = 0;
      double ofSwing = 0;
      for (int k = 0; k < width; k++) {
        double ofLevel = level[k];
        double ofSlope = slope[k];
        ofSwing = swing[k];
        score = weight * row[k] - toLevel * ofLevel - toSlope * ofSlope - toSwing * ofSwing;
        row[k] = seen[k] - own * score;
        level[k] = ofLevel + score;
        slope[k] = move.carried() * (ofLevel + score) + move.slopeLeft() * ofSlope;
        swing[k] = move.swingLeft() * (ofSwing + score);
      }
      scores[NOISE][t] = score;
      scores[SWING][t] = ofSwing + score;
      scores[LEVEL][t] = level[width - 1];
    }
    return scores;
  }

  /** Each cell's posterior mean of level plus swing, for each column. */
  double[][] smoothed(double[][] data) {
    double[][] smoothed = Vectors.matrix(data.length, data[0].length);
    filter(data, smoothed);
    smooth(data, smoothed);
    return smoothed;
  }

  /** The variance of each of the scores of {@link #smooth}. */
  double[][] informations() {
    double[][] informations = Vectors.matrix(shocks.length, gaps.length);
    double aa = 0;
    double ab = 0;
    double bb = 0;
    double ac = 0;
    double bc = 0;
    double cc = 0;
    for (int t = gaps.length - 1; t >= 0; t--) {
      double a = aa * gains[0][t] + ab * gains[1][t] + ac * gains[2][t];
      double b = ab * gains[0][t] + bb * gains[1][t] + bc * gains[2][t];
      double c = ac * gains[0][t] + bc * gains[1][t] + cc * gains[2][t];
      double own = 1 / variance[t] + a * gains[0][t] + b * gains[1][t] + c * gains[2][t];
      aa += own - 2 * a;
      ac += own - a - c;
      cc += own - 2 * c;
      ab -= b;
      bc -= b;
      informations[NOISE][t] = own;
      informations[LEVEL][t] = aa;
      informations[SWING][t] = cc;
      double carried = moves[t].carried();
      double slopeLeft = moves[t].slopeLeft();
      double swingLeft = moves[t].swingLeft();
      bb = carried * (carried * aa + 2 * slopeLeft * ab) + slopeLeft * slopeLeft * bb;
      ab = carried * aa + slopeLeft * ab;
      bc = swingLeft * (carried * ac + slopeLeft * bc);
      ac *= swingLeft;
      cc *= swingLeft * swingLeft;
    }
    return informations;
  }
}
