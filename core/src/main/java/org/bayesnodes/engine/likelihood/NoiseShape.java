package org.bayesnodes.engine.likelihood;

import org.bayesnodes.math.distribution.Tails;

/** The first three parameters of a likelihood with a scale: its two tails, and a factor on it. */
record NoiseShape(Tails tails, double right, double left, double factor) {
  /** Beyond these powers a tail has no useful moments, or is as good as cut off. */
  private static final double HEAVIEST = 0.25;

  private static final double LIGHTEST = 3;

  /** A tail is worth a word below this power, which is about that of a Student-t(7). */
  private static final double HEAVY = 0.72;

  /** Real noise is more often heavy than light. */
  static final Parameter TAIL = new Parameter(-0.1, 0.3, 0, false);

  static NoiseShape of(double[] values) {
    double right = power(values[0]);
    double left = power(values[1]);
    return new NoiseShape(
        right == 1 && left == 1 ? Tails.NORMAL : new Tails(right, left),
        right,
        left,
        Math.exp(values[2]));
  }

  private static double power(double log) {
    return Math.max(HEAVIEST, Math.min(LIGHTEST, Math.exp(log)));
  }

  String words() {
    return Math.max(right, left) < HEAVY
        ? "with heavy tails"
        : Math.min(right, left) < HEAVY * Math.max(right, left) ? "that is skewed" : "";
  }
}
