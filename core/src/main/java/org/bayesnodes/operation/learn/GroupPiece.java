package org.bayesnodes.operation.learn;

import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.Sighting;
import org.jspecify.annotations.Nullable;

/** What one part of a split run has made of one group's rows. A host only carries it. */
public final class GroupPiece {
  final @Nullable Object[] key;

  /** As an {@link Accumulator} hands them on. */
  final Object sums;

  final @Nullable Sighting earliest;
  final @Nullable Moment last;
  final QuietDays.@Nullable Group days;

  GroupPiece(
      @Nullable Object[] key,
      Object sums,
      @Nullable Sighting earliest,
      @Nullable Moment last,
      QuietDays.@Nullable Group days) {
    this.key = key;
    this.sums = sums;
    this.earliest = earliest;
    this.last = last;
    this.days = days;
  }
}
