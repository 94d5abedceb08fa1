package org.bayesnodes.engine.dispersion;

/** How counts vary by chance alone, as Poisson or binomial counts do. */
public interface Chance {
  /** The variance of a count of size 1 with this mean: λ for a rate, p(1 − p) for a share. */
  double variance(double mean);

  /** An unbiased estimate of {@link #variance} from the mean that a total of this size had. */
  default double estimatedVariance(double mean, double size) {
    return variance(mean);
  }

  /** The most that a count of this size can vary, as a multiple of chance. */
  default double mostDispersion(double size) {
    return Double.POSITIVE_INFINITY;
  }
}
