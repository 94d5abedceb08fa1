package org.bayesnodes.base.run;

/**
 * What a run has counted, and may warn of or refuse. Where a run is split, each part has such a
 * finding, and only their sum is judged.
 */
public interface Finding<F extends Finding<F>> {
  /** Findings on one topic are of one class, and add up. */
  default String topic() {
    return getClass().getName();
  }

  F plus(F other);

  /** Warns, refuses or does nothing. */
  void conclude(Monitor monitor);
}
