package org.bayesnodes.data.time;

/** What to do with a row that is no later than its group's last time in the previous posterior. */
public enum Repeats {
  /** Refuse the table. */
  FAIL,
  /** Leave the row out, and warn with the count. */
  SKIP,
  /** Count the row, for data that arrives late. */
  ACCEPT;

  public static final Repeats DEFAULT = FAIL;
}
