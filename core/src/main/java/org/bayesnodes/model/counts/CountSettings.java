package org.bayesnodes.model.counts;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Gamma-Poisson Update, beside those of all learners.
 *
 * @param count null where each row is one event, which needs {@code fillDays}
 * @param exposure the column of time at risk; without one, each row has exposure 1
 * @param threshold a rate, to get the probability that a group's rate is above it
 * @param fillDays whether each group's exposure is all the days that the table spans
 */
public record CountSettings(
    @Nullable String count,
    @Nullable String exposure,
    RatePrior prior,
    @Nullable Double threshold,
    DispersionChoice dispersion,
    boolean fillDays) {
  public CountSettings {
    if (threshold != null) {
      Require.notNegative("threshold", threshold);
    }
    if (count == null && !fillDays) {
      throw new InputException(
          "Choose the column of counts. A table with one row for each event needs none, but then"
              + " choose to fill in the days without rows (--fill-days).");
    }
    if (exposure != null && fillDays) {
      throw new InputException(
          "Where the days without rows are filled in, they are the exposure. Choose no exposure"
              + " column, or do not fill them in.");
    }
  }

  /** With the default dispersion, and without filling in days. */
  public CountSettings(
      String count, @Nullable String exposure, RatePrior prior, @Nullable Double threshold) {
    this(count, exposure, prior, threshold, DispersionChoice.DEFAULT, false);
  }
}
