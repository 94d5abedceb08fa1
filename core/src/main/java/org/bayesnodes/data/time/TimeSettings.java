package org.bayesnodes.data.time;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.jspecify.annotations.Nullable;

/**
 * How a learner uses the time of each row.
 *
 * @param column the column that guards against counting rows twice
 * @param acceptJumps whether times may leap far ahead of all the earlier ones
 * @param halfLife the age at which a row counts half, in the column's units or in days
 */
public record TimeSettings(
    String column, Repeats repeats, boolean acceptJumps, @Nullable Double halfLife) {

  public TimeSettings {
    if (halfLife != null) {
      Require.positive("half-life", halfLife);
    }
  }

  /** The settings as a host has them; null where there is no time column. */
  public static @Nullable TimeSettings of(
      @Nullable String column, Repeats repeats, boolean acceptJumps, @Nullable Double halfLife) {
    if (column == null && halfLife != null) {
      throw new InputException("A half-life needs a time column. Choose one.");
    }
    return column == null ? null : new TimeSettings(column, repeats, acceptJumps, halfLife);
  }
}
