package org.bayesnodes.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bayesnodes.operation.learn.GroupPiece;

/**
 * How many rows the pieces carry.
 *
 * @param large those in large pieces, by the hash code of their group
 */
record RowCounts(long all, Map<Integer, Long> large) {
  static final RowCounts NONE = new RowCounts(0, Map.of());

  /** Smaller pieces are not counted by group, which keeps the counts small. */
  private static final int LARGE_PIECE = 1024;

  /** One task fits a group of so many rows sooner than a job for each pass would. */
  private static final int FEW_ROWS = 200_000;

  /** The driver holds the fits of so many groups at once. */
  private static final int MOST_SPREAD = 32;

  static RowCounts of(List<GroupPiece> pieces) {
    return new RowCounts(
        pieces.stream().mapToLong(GroupPiece::rows).sum(),
        pieces.stream()
            .filter(piece -> piece.rows() >= LARGE_PIECE)
            .collect(Collectors.toMap(GroupPiece::hash, GroupPiece::rows, Long::sum)));
  }

  RowCounts plus(RowCounts other) {
    Map<Integer, Long> both = new HashMap<>(large);
    other.large.forEach((hash, rows) -> both.merge(hash, rows, Long::sum));
    return new RowCounts(all + other.all, both);
  }

  /** The groups that would keep one of so many cores busy long after the others. */
  Set<Integer> tooLargeForOne(int cores) {
    long most = Math.max(FEW_ROWS, all / Math.min(MOST_SPREAD, 2 * cores));
    return large.entrySet().stream()
        .filter(group -> group.getValue() > most)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }
}
