package org.bayesnodes.model.counts;

import java.util.SplittableRandom;

/** Seeded random counts. */
public final class Draws {
  private final SplittableRandom random;

  public Draws(long seed) {
    random = new SplittableRandom(seed);
  }

  /** With a mean of 1, and this SD of its logarithm. */
  public double logNormal(double sd) {
    return sd == 0 ? 1 : Math.exp(sd * random.nextGaussian() - sd * sd / 2);
  }

  /** With a scale of 1, by Marsaglia and Tsang. */
  public double gamma(double shape) {
    if (shape < 1) {
      return gamma(shape + 1) * Math.pow(random.nextDouble(), 1 / shape);
    }
    double d = shape - 1.0 / 3;
    while (true) {
      double z = random.nextGaussian();
      double root = 1 + z / Math.sqrt(9 * d);
      double v = root * root * root;
      if (v > 0 && -random.nextExponential() < z * z / 2 + d * (1 - v + Math.log(v))) {
        return d * v;
      }
    }
  }

  /** The number of arrivals by this time. Most of a long wait is drawn at once. */
  public double poisson(double mean) {
    double count = Math.max(0, Math.floor(mean - 8 * Math.sqrt(mean)));
    double time = count > 0 ? gamma(count) : 0;
    for (time += random.nextExponential(); time < mean; time += random.nextExponential()) {
      count++;
    }
    return count;
  }

  /** A negative binomial count whose variance is this many times its mean. */
  public double lumpy(double mean, double dispersion) {
    return poisson(dispersion == 1 ? mean : gamma(mean / (dispersion - 1)) * (dispersion - 1));
  }
}
