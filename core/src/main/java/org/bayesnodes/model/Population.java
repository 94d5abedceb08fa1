package org.bayesnodes.model;

/**
 * All the groups' summaries. A model sees them only through sums, so they need not lie in one
 * place.
 */
public interface Population<S> {
  /** The number of groups. */
  long size();

  /** One pass over the groups. The result does not depend on the number of threads. */
  double[] sum(int length, Term<S> term);

  /** Tells the user something that concerns all groups. */
  void warn(String message);

  /** One group's part of a sum. Several threads may call it, each with sums of its own. */
  @FunctionalInterface
  interface Term<S> {
    void add(S summary, double[] sums);
  }
}
