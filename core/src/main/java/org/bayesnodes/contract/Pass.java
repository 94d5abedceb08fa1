package org.bayesnodes.contract;

/**
 * Sums over rows. It is immutable, small and without lambdas, so that Spark can ship it. Several
 * threads may call it.
 */
public interface Pass {
  /** The arrays of all batches have one length, and are added up. */
  double[] sums(Batch batch);
}
