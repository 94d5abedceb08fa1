package org.bayesnodes.counts;

import org.bayesnodes.posterior.Learning;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Require;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Gamma-Poisson Update.
 *
 * @param exposure the column of time at risk; without one, each row has exposure 1
 * @param threshold a rate, to get the probability that a group's rate is above it
 * @param halfLife the age at which a row counts half, in the time column's units or in days
 */
public record CountSettings(
    String count,
    @Nullable String exposure,
    RatePrior prior,
    @Nullable Double threshold,
    @Nullable Double halfLife,
    Learning learning) {
  public CountSettings {
    if (threshold != null) {
      Require.notNegative("threshold", threshold);
    }
    if (halfLife != null) {
      Require.positive("half-life", halfLife);
      if (learning.time() == null) {
        throw new InputException("A half-life needs a time column. Choose one.");
      }
    }
  }
}
