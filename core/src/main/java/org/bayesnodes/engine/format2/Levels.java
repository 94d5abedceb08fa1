package org.bayesnodes.engine.format2;

import java.util.Collections;
import java.util.List;
import org.bayesnodes.base.value.Names;

/** A category's stored levels under today's spelling, in which 7.0 and 7 are one. */
final class Levels {
  static final int UNSEEN = -1;

  private final List<String> stored;
  private final List<String> names;

  /** For each name, its first stored code. */
  private final int[] codes;

  Levels(List<String> spelled) {
    stored = spelled.stream().map(Names::level).toList();
    names = stored.stream().distinct().sorted().toList();
    codes = names.stream().mapToInt(stored::indexOf).toArray();
  }

  /** They are sorted. */
  List<String> names() {
    return names;
  }

  /** Where a stored code lies among the names. */
  int position(int code) {
    return position(stored.get(code));
  }

  /** Below 0 for a name that was not seen. */
  int position(String name) {
    return Collections.binarySearch(names, name);
  }

  /** The stored code of a position among the names. */
  int code(int position) {
    return position >= 0 && position < codes.length ? codes[position] : UNSEEN;
  }
}
