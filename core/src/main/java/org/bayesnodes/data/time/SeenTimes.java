package org.bayesnodes.data.time;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the guard must know of the times in some parts of a table, in order to judge the whole. */
public final class SeenTimes {
  final TimeJumps jumps;

  /** The first row on each clock. */
  final Map<Moment.Clock, Sighting> firsts = new TreeMap<>();

  SeenTimes(TimeJumps jumps) {
    this.jumps = jumps;
  }

  void add(Sighting first) {
    firsts.merge(first.time().clock(), first, (a, b) -> a.row() <= b.row() ? a : b);
  }

  /** The result does not depend on the order in which parts are added up. */
  public SeenTimes plus(SeenTimes other) {
    SeenTimes sum = new SeenTimes(jumps.emptyCopy());
    for (SeenTimes part : List.of(this, other)) {
      sum.jumps.addAll(part.jumps, row -> row);
      part.firsts.values().forEach(sum::add);
    }
    return sum;
  }
}
