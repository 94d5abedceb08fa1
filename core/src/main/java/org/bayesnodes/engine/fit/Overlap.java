package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Combinations;
import org.jspecify.annotations.Nullable;

/**
 * The coefficients that a design shares with earlier {@link Sums}. New sums put those first, and so
 * need only the lower rows of their triangle.
 */
final class Overlap {
  /** Where each coefficient, and last the residual, stands while the rows are added. */
  final int[] slots;

  /** How many are shared. */
  final int shared;

  /** Where each stood in the earlier sums; −1 for a new one. */
  private final int[] earlier;

  private final double[][] known;

  Overlap(Design design, @Nullable Sums sums) {
    known = sums == null ? new double[0][] : sums.gram;
    earlier = new int[design.solvedSize() + 1];
    Arrays.fill(earlier, -1);
    List<Term> terms = design.solvedTerms();
    for (int t = 0; sums != null && t < terms.size(); t++) {
      int before = sums.design.solvedTerms().indexOf(terms.get(t));
      for (int k = 0; before >= 0 && k < terms.get(t).size(); k++) {
        earlier[design.offset(t) + k] = sums.design.offset(before) + k;
      }
    }
    shared = (int) Arrays.stream(earlier).filter(position -> position >= 0).count();
    slots = new int[earlier.length];
    for (int a = 0, old = 0, fresh = shared; a < slots.length; a++) {
      slots[a] = earlier[a] >= 0 ? old++ : fresh++;
    }
  }

  /** The whole triangle in the design's order, from the rows that were added up. */
  double[][] completed(double[][] added) {
    if (shared == 0) {
      return added;
    }
    double[][] gram = Combinations.triangle(slots.length);
    for (int a = 0; a < gram.length; a++) {
      for (int b = 0; b <= a; b++) {
        gram[a][b] =
            earlier[a] >= 0 && earlier[b] >= 0
                ? entry(known, earlier[a], earlier[b])
                : entry(added, slots[a], slots[b]);
      }
    }
    return gram;
  }

  private static double entry(double[][] lower, int a, int b) {
    return lower[Math.max(a, b)][Math.min(a, b)];
  }
}
