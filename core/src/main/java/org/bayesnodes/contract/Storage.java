package org.bayesnodes.contract;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/**
 * How a model's summaries come back from a posterior table, and how they merge.
 *
 * @param <S> a group's summary: immutable, and of a bounded size for any number of rows
 */
public interface Storage<S> {
  /** The columns that {@link #restore} reads. */
  List<Output> stored();

  /** Further columns that it reads, and that a posterior may lack. */
  default List<Output> storedIfPresent() {
    return List.of();
  }

  S restore(StoredRow row);

  /** The summary of no rows. */
  S empty();

  /** Whether any observation went into the summary. A typed-in prior has none. */
  boolean hasData(S summary);

  /** The summary of both sets of rows. Several threads may call this. */
  S merge(S first, S second);

  /** Refuses a further stored row of a group, if it cannot be merged with those before it. */
  default void requireMergeable(S known, S next, StoredRow row) {}

  /** How a half-life weighs a summary; null where the model has none. */
  default @Nullable Fading<S> fading() {
    return null;
  }

  /**
   * Where the days are {@linkplain EmptyDays#FILLED filled}, a summary of daily totals together
   * with a 0 for each other day of the span. Some of those zeros may be in it already.
   */
  default S filled(S summary, EmptyDays.Span span, List<EmptyDays.SplitDay> splits) {
    return summary;
  }

  /** How many groups take a few milliseconds to fit. */
  int groupsAtOnce();

  /** Weighs all the rows in a summary. */
  @FunctionalInterface
  interface Fading<S> {
    S faded(S summary, double weight);
  }
}
