package org.bayesnodes.data.table;

/** What to do with a row that lacks a value, or holds NaN, in a column that is used. */
public enum MissingValues {
  /** Keep a row that lacks only predictors, where the model can take that. Skip any other. */
  KEEP,
  /** Leave the row out, and warn with the count. */
  SKIP,
  /** Refuse the table. */
  FAIL;

  public static final MissingValues DEFAULT = KEEP;
}
