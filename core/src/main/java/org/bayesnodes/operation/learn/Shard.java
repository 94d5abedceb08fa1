package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some of a split run's groups, each with its whole summary. A host only keeps it. */
public final class Shard<S> {
  final List<@Nullable Object[]> keys = new ArrayList<>();
  final List<GroupTimes> times = new ArrayList<>();
  final List<S> summaries = new ArrayList<>();

  Shard() {}

  /** The number of groups. */
  public int size() {
    return keys.size();
  }
}
