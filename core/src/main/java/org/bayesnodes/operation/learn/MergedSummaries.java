package org.bayesnodes.operation.learn;

import java.util.Objects;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/** Merges each group's summaries, after a half-life has faded them to the newest of their times. */
final class MergedSummaries<S> {
  private final Storage<S> storage;
  private final @Nullable HalfLife halfLife;
  private final PerGroup<S> summaries = new PerGroup<>();
  private final PerGroup<Moment> times = new PerGroup<>();

  MergedSummaries(Storage<S> storage, @Nullable HalfLife halfLife) {
    this.storage = storage;
    this.halfLife = halfLife;
  }

  /** Adds a summary that stands as of this time. */
  @SuppressWarnings("unchecked") // A piece from another part is a summary of this model.
  void add(int group, Object summary, @Nullable Moment asOf) {
    Moment now = asOf == null ? times.get(group) : Moment.latest(times.get(group), asOf);
    summaries.set(group, followedBy(group, (S) summary, asOf, now));
    times.set(group, now);
  }

  /** The group's summary as of now; null if it has none. Several threads may ask. */
  @Nullable S of(int group, @Nullable Moment now) {
    S known = summaries.get(group);
    return known == null ? null : faded(known, times.get(group), now);
  }

  /** The same together with a further summary, which is not added. */
  S followedBy(int group, S later, @Nullable Moment asOf, @Nullable Moment now) {
    S earlier = of(group, now);
    S next = faded(later, asOf, now);
    return earlier == null ? next : storage.merge(earlier, next);
  }

  private S faded(S summary, @Nullable Moment from, @Nullable Moment to) {
    if (halfLife == null) {
      return summary;
    }
    return Objects.requireNonNull(storage.fading())
        .faded(summary, from == null || to == null ? 1 : halfLife.weight(from, to));
  }
}
