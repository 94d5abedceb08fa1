package org.bayesnodes.contract;

import java.util.function.Function;

/**
 * All the groups' summaries. A model sees them only through sums, so they need not lie in one
 * place.
 */
public interface Population<S> {
  /** The number of groups. */
  long size();

  /** One pass over the groups. The result does not depend on the number of threads. */
  double[] sum(int length, Term<S> term);

  /** The same groups, each with a value that many passes will need. A host may keep the values. */
  default <T> Population<T> map(Function<S, T> value) {
    Population<S> source = this;
    return new Population<>() {
      @Override
      public long size() {
        return source.size();
      }

      @Override
      public double[] sum(int length, Term<T> term) {
        return source.sum(length, (summary, sums) -> term.add(value.apply(summary), sums));
      }

      @Override
      public void warn(String message) {
        source.warn(message);
      }
    };
  }

  /** Tells the user something that concerns all groups. */
  void warn(String message);

  /** One group's part of a sum. Several threads may call it, each with sums of its own. */
  @FunctionalInterface
  interface Term<S> {
    void add(S summary, double[] sums);
  }
}
