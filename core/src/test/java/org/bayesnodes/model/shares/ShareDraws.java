package org.bayesnodes.model.shares;

import org.bayesnodes.model.counts.Draws;

/** Seeded random shares and successes. */
public record ShareDraws(Draws draws) {
  public double beta(double alpha, double beta) {
    double first = draws.gamma(alpha);
    return first / (first + draws.gamma(beta));
  }

  /** Halves the trials at the middle one's uniform number, which is Beta-distributed. */
  public double binomial(int trials, double share) {
    if (trials == 0) {
      return 0;
    }
    int rank = (trials + 1) / 2;
    double middle = beta(rank, trials + 1 - rank);
    return middle < share
        ? rank + binomial(trials - rank, (share - middle) / (1 - middle))
        : binomial(rank - 1, share / middle);
  }

  /** Successes whose variance is this many times the binomial one. */
  public double lumpy(int trials, double share, double dispersion) {
    double strength = (trials - dispersion) / (dispersion - 1);
    return binomial(
        trials, dispersion == 1 ? share : beta(strength * share, strength * (1 - share)));
  }
}
