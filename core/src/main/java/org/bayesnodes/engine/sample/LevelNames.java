package org.bayesnodes.engine.sample;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.base.value.Names;

/** Turns a category's codes among one list of names into those among another, sorted one. */
public final class LevelNames {
  private LevelNames() {}

  /** The name of a code, or of NaN. */
  public static String name(double code, List<String> names) {
    return Double.isNaN(code) ? Names.BLANK : names.get((int) code);
  }

  /** The sorted names of the codes that occur. */
  static List<String> occurring(double[] codes, List<String> names) {
    BitSet seen = new BitSet();
    for (double code : codes) {
      seen.set(Double.isNaN(code) ? 0 : (int) code + 1);
    }
    return seen.stream()
        .mapToObj(k -> name(k == 0 ? Double.NaN : k - 1, names))
        .distinct()
        .sorted()
        .toList();
  }

  /** Changes the codes from {@code from} up to {@code to}. */
  static void recode(double[] codes, int from, int to, List<String> names, List<String> sorted) {
    // A run's names may be far more than the rows, so each is looked up only when it is met.
    int[] known = new int[names.size() <= to - from ? names.size() : 0];
    for (int i = from; i < to; i++) {
      boolean remembered = codes[i] < known.length;
      int position = remembered ? known[(int) codes[i]] - 1 : -1;
      if (position < 0) {
        position = Collections.binarySearch(sorted, name(codes[i], names));
        if (remembered) {
          known[(int) codes[i]] = position + 1;
        }
      }
      codes[i] = position;
    }
  }
}
