package org.bayesnodes.math.distribution;

/** A distribution whose two tails and density come from one computation. */
public interface ScoredTogether extends Distribution {
  @Override
  Score score(double x);

  @Override
  default double atMost(double x) {
    return score(x).atMost();
  }

  @Override
  default double atLeast(double x) {
    return score(x).atLeast();
  }
}
