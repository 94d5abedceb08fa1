package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.BitSet;
import org.bayesnodes.engine.term.Dynamics;

/**
 * Finds the rare steps of a series that are far larger than its dynamics allow: one odd cell, a
 * lasting step, or a swing that fades. Each gets a variance of its own, so it neither passes for a
 * trend nor makes the whole series look restless. The tests are de Jong and Penzer's.
 */
final class Shocks {
  /** The χ² that suffices beside another shock. */
  private static final double BESIDE = 9;

  /** A shock's χ² must exceed twice the log of the cells by so much. */
  private static final double MARGIN = 5;

  /** What each kind must gain on top. Where they look alike, as in the last cell, noise wins. */
  private static final double[] COSTS = {0, 2, 4};

  /** Shocks are rare: at most one cell in so many has one. */
  private static final int CELLS_A_SHOCK = 6;

  private static final int MOST = 100;

  private Shocks() {}

  /** Puts them in the chain, in place of those that it had. Says whether there were or are any. */
  static boolean find(Chain chain, Dynamics dynamics, Memory.Evidence rows, double widest) {
    int cells = chain.noise.length;
    boolean any = chain.hasShocks();
    for (double[] shocks : chain.shocks) {
      Arrays.fill(shocks, 0);
    }
    // An episode often takes a few steps to build up.
    BitSet near = new BitSet();
    for (int left = Math.min(MOST, cells / CELLS_A_SHOCK); left > 0; left--) {
      rows.of(dynamics);
      double[][] scores = rows.scores();
      double[][] informations = chain.informations();
      double best = 0;
      double bestSquare = 0;
      int bestKind = -1;
      int bestCell = -1;
      for (int kind = 0; kind < scores.length; kind++) {
        for (int t = kind == 0 ? 0 : 1; t < cells; t++) {
          double explained = scores[kind][t] * scores[kind][t] / informations[kind][t];
          double square = explained / rows.dispersionWithout(explained);
          double strength =
              square - COSTS[kind] - (near.get(t) ? BESIDE : 2 * Math.log(cells) + MARGIN);
          if (strength > best && chain.noise[t] * rows.dispersionWithout(explained) < widest) {
            best = strength;
            bestSquare = square;
            bestKind = kind;
            bestCell = t;
          }
        }
      }
      if (bestKind < 0) {
        break;
      }
      any = true;
      if (bestKind != Chain.NOISE) {
        near.set(Math.max(0, bestCell - 2), bestCell + 3);
      }
      chain.shocks[bestKind][bestCell] +=
          Math.min(1e9, bestSquare) / informations[bestKind][bestCell];
    }
    return any;
  }
}
