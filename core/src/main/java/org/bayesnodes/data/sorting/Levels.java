package org.bayesnodes.data.sorting;

import java.util.Collections;
import java.util.List;

/**
 * A category's names in the order of the alphabet, which unlike that of their codes does not tell
 * which came first. A column of numbers has none.
 *
 * @param ranks each code's position among the sorted names
 */
@SuppressWarnings("ArrayRecordComponent") // It is only read, once for each row.
record Levels(List<String> sorted, int[] ranks) {
  static final Levels NONE = of(List.of());

  static Levels of(List<String> names) {
    List<String> sorted = names.stream().sorted().toList();
    return new Levels(
        sorted, names.stream().mapToInt(name -> Collections.binarySearch(sorted, name)).toArray());
  }

  /** These levels or, if names have been added since, the new ones. */
  Levels updated(List<String> names) {
    return names.size() == ranks.length ? this : of(names);
  }

  /** What the first rows of a column are sorted by. */
  double[] keys(double[] column, int count) {
    if (ranks.length == 0) {
      return column;
    }
    double[] keys = new double[count];
    for (int i = 0; i < count; i++) {
      keys[i] = ranks[(int) column[i]];
    }
    return keys;
  }
}
