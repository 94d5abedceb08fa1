package org.bayesnodes.math.distribution;

/** A distribution of the whole numbers from 0 on, each of whose probabilities gives the next. */
interface CountDistribution extends Distribution {
  /** The highest count that can occur; it may be infinite. */
  double most();

  /** P(k + 1) / P(k), for a k below the most. */
  double ratio(double k);

  /** The probabilities of so many counts in a row, from the one nearest the mean outwards. */
  default double[] masses(double from, int length) {
    double[] masses = new double[length];
    int middle = (int) Math.max(0, Math.min(length - 1, mean() - from));
    masses[middle] = density(from + middle);
    for (int i = middle; i < Math.min(length - 1, most() - from); i++) {
      masses[i + 1] = masses[i] * ratio(from + i);
    }
    for (int i = middle - 1; i >= 0; i--) {
      masses[i] = masses[i + 1] * (1 / ratio(from + i));
    }
    return masses;
  }
}
