package org.bayesnodes.contract;

import java.util.Iterator;
import java.util.List;

/** Turns checked rows, whose sizes are above 0, into summaries. A model offers one of two ways. */
public sealed interface Summariser<S> {
  /** Running sums for all groups, for a model without predictors. One thread adds the rows. */
  non-sealed interface Tally<S> extends Summariser<S> {
    /** Adds a row, which counts {@code weight} times. */
    void add(int group, double response, double size, double weight);

    /** Weighs all that the group has so far. */
    void fade(int group, double weight);

    /** This changes nothing, so several threads may ask. */
    S summary(int group);
  }

  /** Summarises a batch of one group's rows at a time. Several threads may call it. */
  non-sealed interface Batches<S> extends Summariser<S> {
    /** The most rows that a batch should have. */
    int rowsAtOnce();

    /** Under a half-life, the summary stands as of the batch's newest time. */
    S summarise(Batch batch);
  }

  /**
   * Summaries that hold rows: all of a small group's, and a sample of a large one's. They merge
   * exactly and in any order, and a half-life fades the rows by their own times. Such a model
   * learns nothing across its groups.
   */
  interface Sampling<S> extends Batches<S> {
    /** The summary of some batches together, which is quicker than merging those of each. */
    S summarise(Iterator<Batch> batches);

    @Override
    default S summarise(Batch batch) {
      return summarise(List.of(batch).iterator());
    }

    /** Whether the group's whole summary must be {@link #fitted} before the fitter sees it. */
    boolean needsRows(S summary);

    /**
     * The summary with its fit to all rows. Unlike any other, it is never sent to another machine.
     */
    S fitted(S summary, AllRows rows);
  }
}
