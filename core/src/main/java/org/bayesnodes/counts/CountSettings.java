package org.bayesnodes.counts;

import org.bayesnodes.run.Require;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the Gamma-Poisson model.
 *
 * @param exposure the column of time at risk; without one, each row has exposure 1
 * @param threshold a rate, to get the probability that a group's rate is above it
 */
public record CountSettings(
    String count, @Nullable String exposure, RatePrior prior, @Nullable Double threshold) {
  public CountSettings {
    if (threshold != null) {
      Require.notNegative("threshold", threshold);
    }
  }
}
