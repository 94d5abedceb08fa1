package org.bayesnodes.operation.compare;

/** What each group is compared with. */
public enum Against {
  /** One of the groups, such as the control. */
  BASELINE,
  /** All the groups together, itself included, each weighted by its size. */
  AVERAGE
}
