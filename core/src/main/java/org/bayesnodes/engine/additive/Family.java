package org.bayesnodes.engine.additive;

/**
 * How observations scatter about the curve, as the fitting loop needs to know it. One instance
 * serves one fit, and learns its own parameters as the loop goes round.
 *
 * @param <N> what it has learned in the end
 */
public interface Family<N extends Noise> {
  /** Whether the loop estimates φ. Otherwise the weights are precisions, and φ is 1. */
  boolean learnsDispersion();

  /** Whether the curve is the logarithm of what is predicted. */
  boolean isExponentiated();

  /** Whether coefficients describe the exponential of such a curve, rather than the curve. */
  default boolean isReadExponentiated() {
    return false;
  }

  /** The loop works on (response − origin)/unit, which should spread by about 1 around 0. */
  default double origin() {
    return 0;
  }

  default double unit() {
    return 1;
  }

  /** The precision of the intercept's prior about zero. By default that prior is flat. */
  default double interceptPrecision() {
    return 0;
  }

  /** By how much the curve's variance exceeds what the working weights suggest. */
  default double inflation() {
    return 1;
  }

  /** The most rounds that the loop takes. It ends sooner where nothing changes any more. */
  int rounds();

  /** Gives up learning the noise's shape, for a fit that starts again. False if it has none. */
  default boolean simplify() {
    return false;
  }

  /** Sets each row's first response and weight, from y alone. */
  void start(WorkingRows rows);

  /** Learns from the curve at the rows, and sets each row's response and weight anew. */
  void update(WorkingRows rows);

  /** The noise for predictions, given the loop's last φ. */
  N noise(double dispersion);
}
