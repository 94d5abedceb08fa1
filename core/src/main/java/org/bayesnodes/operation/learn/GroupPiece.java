package org.bayesnodes.operation.learn;

import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.Sighting;
import org.jspecify.annotations.Nullable;

/** What one part of a split run has made of one group's rows. A host only carries it. */
public final class GroupPiece {
  final @Nullable Object[] key;
  private final int hash;

  /** As an {@link Accumulator} hands them on. */
  final Object sums;

  final @Nullable Sighting earliest;
  final @Nullable Moment last;
  final QuietDays.@Nullable Group days;

  GroupPiece(
      @Nullable Object[] key,
      int hash,
      Object sums,
      @Nullable Sighting earliest,
      @Nullable Moment last,
      QuietDays.@Nullable Group days) {
    this.key = key;
    this.hash = hash;
    this.sums = sums;
    this.earliest = earliest;
    this.last = last;
    this.days = days;
  }

  /** The {@linkplain Groups#hash hash code} of its group. */
  public int hash() {
    return hash;
  }

  /** How many rows it carries; none where it holds their summary. */
  public long rows() {
    return sums instanceof CarriedRows carried ? carried.rows() : 0;
  }

  GroupPiece with(Object summary) {
    return new GroupPiece(key, hash, summary, earliest, last, days);
  }
}
