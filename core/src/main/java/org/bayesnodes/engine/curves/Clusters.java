package org.bayesnodes.engine.curves;

import java.util.SplittableRandom;
import org.bayesnodes.base.value.Hashes;

/** Rows in clusters of neighbours. Cluster c holds the members from start(c) up to start(c + 1). */
final class Clusters {
  private final KeptRows rows;
  private final int[] members;
  private final int[] starts;

  /** Takes over the arrays. The last of the starts is the number of rows. */
  Clusters(KeptRows rows, int[] members, int[] starts) {
    this.rows = rows;
    this.members = members;
    this.starts = starts;
  }

  /** The rows, in the order that the members' numbers refer to. */
  KeptRows rows() {
    return rows;
  }

  int count() {
    return starts.length - 1;
  }

  int start(int cluster) {
    return starts[cluster];
  }

  /** The row at a position. */
  int member(int position) {
    return members[position];
  }

  double multiplicity(int cluster) {
    double sum = 0;
    for (int at = starts[cluster]; at < starts[cluster + 1]; at++) {
      sum += rows.multiplicity(members[at]);
    }
    return sum;
  }

  /** A row of each cluster, drawn by its multiplicity, so that the real y stay a fair sample. */
  int[] representatives() {
    SplittableRandom random = new SplittableRandom(Hashes.next((long) rows.total(), count()));
    int[] chosen = new int[count()];
    for (int c = 0; c < chosen.length; c++) {
      double left = random.nextDouble() * multiplicity(c);
      for (int at = starts[c]; at < starts[c + 1] && left >= 0; at++) {
        chosen[c] = members[at];
        left -= rows.multiplicity(chosen[c]);
      }
    }
    return chosen;
  }
}
