package org.bayesnodes.operation.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.contract.Rows;
import org.jspecify.annotations.Nullable;

/** Copies of rows that are yet to be summed. One thread adds and sorts; then several may pick. */
final class WaitingRows {
  /** Some rows, each with its total, its group in the posterior, and any of the two numbers. */
  @SuppressWarnings("ArrayRecordComponent") // Only read.
  record Entries(
      int[] owners,
      int[] members,
      Rows rows,
      double @Nullable [] multipliers,
      double @Nullable [] observed) {}

  /** The sizes, the multipliers and the observed values follow the predictors. */
  private static final int OPTIONAL = 3;

  private static final double[] ABSENT = {};

  /** Each block has numbered its levels in its own way, so their lists are joined. */
  private final List<List<String>> levels = new ArrayList<>();

  private double[][] columns = {};
  private int[] owners = {};
  private int[] members = {};
  private int size;
  private int totals;
  private int groups;
  private int[] order = {};
  private int[] starts = {0};

  /** Adds those rows whose group is not -1. */
  void add(Entries block) {
    int predictors = block.rows.predictors().length;
    double[][] source = Arrays.copyOf(block.rows.predictors(), predictors + OPTIONAL);
    source[predictors] = Objects.requireNonNullElse(block.rows.sizes(), ABSENT);
    source[predictors + 1] = Objects.requireNonNullElse(block.multipliers, ABSENT);
    source[predictors + 2] = Objects.requireNonNullElse(block.observed, ABSENT);
    int count = block.members.length;
    makeRoom(source, size + count);
    for (int c = 0; c < source.length; c++) {
      if (source[c].length > 0) {
        System.arraycopy(source[c], 0, columns[c], size, count);
      }
    }
    for (int j = 0; j < predictors; j++) {
      if (levels.size() == j) {
        levels.add(new ArrayList<>());
      }
      int earlier = levels.get(j).size();
      for (int i = size; earlier > 0 && i < size + count; i++) {
        columns[j][i] += earlier;
      }
      levels.get(j).addAll(block.rows.levels().get(j));
    }
    for (int i = 0; i < count; i++) {
      owners[size + i] = block.members[i] < 0 ? -1 : block.owners[i];
      totals = Math.max(totals, block.owners[i] + 1);
      groups = Math.max(groups, block.members[i] + 1);
    }
    System.arraycopy(block.members, 0, members, size, count);
    size += count;
  }

  private void makeRoom(double[][] source, int rows) {
    if (rows > owners.length) {
      int capacity = Math.max(rows, 2 * owners.length);
      owners = Arrays.copyOf(owners, capacity);
      members = Arrays.copyOf(members, capacity);
      columns =
          Arrays.stream(columns.length == 0 ? source : columns)
              .map(column -> column.length == 0 ? ABSENT : Arrays.copyOf(column, capacity))
              .toArray(double[][]::new);
    }
  }

  int size() {
    return size;
  }

  /** How many bytes a row takes here, with its place in the order. */
  long bytesOfRow() {
    return 4 * Integer.BYTES
        + Double.BYTES * Arrays.stream(columns).filter(c -> c.length > 0).count();
  }

  /** How many pairs of a total and a group the rows so far can form. */
  long pairs() {
    return (long) totals * groups;
  }

  /** Orders the rows by total, then by group, and then as they came. Gives the number of totals. */
  int sort() {
    int[] byGroup = groups > 1 ? sortedBy(members, null, new int[groups + 1]) : null;
    starts = new int[totals + 1];
    order = sortedBy(owners, byGroup, starts);
    return totals;
  }

  /** A counting sort, which leaves out the key -1, and leaves each key's start in {@code first}. */
  private int[] sortedBy(int[] keys, int @Nullable [] rows, int[] first) {
    for (int i = 0; i < size; i++) {
      if (keys[i] >= 0) {
        first[keys[i]]++;
      }
    }
    for (int key = 1; key < first.length; key++) {
      first[key] += first[key - 1];
    }
    int[] sorted = new int[first[first.length - 1]];
    for (int k = (rows == null ? size : rows.length) - 1; k >= 0; k--) {
      int row = rows == null ? k : rows[k];
      if (keys[row] >= 0) {
        sorted[--first[keys[row]]] = row;
      }
    }
    return sorted;
  }

  /** Where a total's rows start in the order. */
  int start(int total) {
    return starts[Math.min(total, starts.length - 1)];
  }

  /** The rows at these places in the order. */
  Entries pick(int from, int to) {
    int[] rows = Arrays.copyOfRange(order, from, to);
    int predictors = levels.size();
    double[][] x = new double[predictors][];
    Arrays.setAll(x, j -> RowOrder.pick(columns[j], rows));
    return new Entries(
        pick(owners, rows),
        pick(members, rows),
        new Rows(x, optional(predictors, rows), levels),
        optional(predictors + 1, rows),
        optional(predictors + 2, rows));
  }

  private double @Nullable [] optional(int column, int[] rows) {
    return columns[column].length == 0 ? null : RowOrder.pick(columns[column], rows);
  }

  private static int[] pick(int[] column, int[] rows) {
    int[] picked = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = column[rows[i]];
    }
    return picked;
  }

  void clear() {
    size = 0;
    levels.clear();
  }
}
