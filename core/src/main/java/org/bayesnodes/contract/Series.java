package org.bayesnodes.contract;

/** The times of a fitted series, at its own spacing, such as months or working days. */
public interface Series {
  /** So many times after its end. */
  double[] next(int count);

  /** So many times up to its end, in ascending order. They may reach back before its start. */
  double[] latest(int count);
}
