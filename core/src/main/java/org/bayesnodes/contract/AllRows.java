package org.bayesnodes.contract;

/** All the rows that this run has brought for one group, without the previous posterior's. */
public interface AllRows {
  /** The sums of all batches, added in a fixed order. The array is empty if there is no row. */
  double[] sum(Pass pass);
}
