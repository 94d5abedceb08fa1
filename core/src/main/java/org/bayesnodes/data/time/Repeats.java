package org.bayesnodes.data.time;

/**
 * What to do with rows that the previous posterior has counted: those no later than their group's
 * last time or, without times, a batch that comes again.
 */
public enum Repeats {
  /** Refuse the table. */
  FAIL,
  /** Leave the row out, and warn with the count. */
  SKIP,
  /** Count the row, for data that arrives late. */
  ACCEPT;

  public static final Repeats DEFAULT = FAIL;
}
