package org.bayesnodes.engine.curves;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.contract.PredictorKind;

/**
 * The rows laid out on a line, which is then cut into clusters of about the same length. They are
 * sorted by stratum, and within it by the leading predictor, which is the first that is no
 * category. A row's stratum is the rarest of its levels and of the other predictors' tails. The
 * extremes of every column stay alone, as does a row of each level that has no stratum.
 */
final class Ordering {
  /** The lengths that the rows' multiplicities, the gaps between them and their recency make up. */
  private static final double MASS = 1;

  private static final double GAPS = 0.3;
  private static final double RECENCY = 0.8;

  /** In a series, a row's length falls as 1/(this + the number of later rows). */
  private static final double RECENT_ROWS = 30;

  /** No cluster is this long, so none spans two strata. */
  private static final double APART = 4;

  /** A tail is the outermost of this many parts of the rows. */
  private static final int PARTS = 50;

  /** Besides its strata and lone rows, a cut has at least this many clusters. */
  private static final int LEAST_FREE = 250;

  private final KeptRows rows;
  private final int lead;
  private final boolean series;
  private final int[] strata;
  private final BitSet alone = new BitSet();

  /** The rows that stay alone for their y, which may be wild. */
  private final BitSet extremeInY = new BitSet();

  /** The rows in order, and then those that stay alone. */
  private final int[] members;

  /** Where on the line each of the ordered rows starts and ends. */
  private final double[] from;

  private final double[] to;
  private int breaks;

  Ordering(KeptRows unsorted) {
    rows = unsorted.sorted();
    CurveSettings settings = rows.settings();
    lead =
        IntStream.range(0, settings.width())
            .filter(j -> !settings.isCategory(j))
            .findFirst()
            .orElse(-1);
    series =
        lead == 0
            && (settings.variables().kind(0) == PredictorKind.DATE
                || !settings.seasons().isEmpty());
    strata = new int[rows.size()];
    stratify();
    for (int sign : new int[] {-1, 1}) {
      int row = KeptRows.extreme(rows.responses(), sign);
      // A y of 0 or less rules the log scale out, so every sample must show one.
      extremeInY.set(row, sign > 0 || rows.y(row) > 0);
      alone.set(row);
    }
    members = sorted();
    from = new double[rows.size() - alone.cardinality()];
    to = new double[from.length];
    measure();
  }

  private void keepExtremes(double[] values) {
    alone.set(KeptRows.extreme(values, -1));
    alone.set(KeptRows.extreme(values, 1));
  }

  private void stratify() {
    CurveSettings settings = rows.settings();
    double[] masses = new double[1 + KeptRows.MOST_LEVELS + 2 * settings.width()];
    masses[0] = Double.POSITIVE_INFINITY;
    int[] examples = new int[masses.length];
    BitSet levels = new BitSet();
    int[] classes = new int[rows.size()];
    for (int j = 0, first = 1; j < settings.width(); j++) {
      if (settings.isCategory(j)) {
        levels.set(first, first + rows.levels(j).size());
      } else {
        keepExtremes(rows.column(j));
      }
      if (j == lead) {
        continue;
      }
      first = classify(j, first, classes);
      for (int i = 0; i < classes.length; i++) {
        masses[classes[i]] += rows.multiplicity(i);
        examples[classes[i]] = i;
      }
      for (int i = 0; i < classes.length; i++) {
        strata[i] = masses[classes[i]] < masses[strata[i]] ? classes[i] : strata[i];
      }
    }
    for (int i = 0; i < strata.length && !levels.isEmpty(); i++) {
      levels.clear(strata[i]);
    }
    levels.stream().forEach(level -> alone.set(examples[level]));
  }

  /** Numbers each row's level or tail from {@code first}, and gives the next free number. */
  private int classify(int predictor, int first, int[] classes) {
    double[] x = rows.column(predictor);
    if (rows.settings().isCategory(predictor)) {
      Arrays.setAll(classes, i -> first + (int) x[i]);
      return first + rows.levels(predictor).size();
    }
    double[] quantiles = rows.quantiles(predictor, PARTS + 1);
    Arrays.setAll(
        classes, i -> x[i] < quantiles[1] ? first : x[i] > quantiles[PARTS - 1] ? first + 1 : 0);
    return first + 2;
  }

  private int[] sorted() {
    double[] places = new double[rows.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = strata[i];
    }
    // Within a stratum the rows keep their order, which goes by the first predictor.
    int[] all =
        RowOrder.of(
            lead > 0 ? new double[][] {places, rows.column(lead)} : new double[][] {places},
            places.length);
    int[] order = new int[all.length];
    int count = 0;
    int firstOfTies = 0;
    SplittableRandom random = new SplittableRandom(all.length);
    for (int row : all) {
      if (!alone.get(row)) {
        // Rows with the same predictors are shuffled, or each cluster would be a slice of their y.
        firstOfTies = count > 0 && ties(row, order[count - 1]) ? firstOfTies : count;
        int place = firstOfTies == count ? count : random.nextInt(firstOfTies, count + 1);
        order[count++] = order[place];
        order[place] = row;
      }
    }
    System.arraycopy(alone.stream().toArray(), 0, order, count, order.length - count);
    return order;
  }

  private boolean ties(int row, int other) {
    for (int j = 0; j < rows.settings().width(); j++) {
      if (rows.column(j)[row] != rows.column(j)[other]) {
        return false;
      }
    }
    return true;
  }

  private void measure() {
    double[] x = lead < 0 ? new double[rows.size()] : rows.column(lead);
    double gaps = Double.MIN_NORMAL;
    double recency = Double.MIN_NORMAL;
    double later = 0;
    for (int k = from.length - 1; k >= 0; k--) {
      boolean starts = startsStratum(k);
      from[k] = starts ? 0 : Math.abs(x[members[k]] - x[members[k - 1]]);
      gaps += from[k];
      if (series) {
        double multiplicity = rows.multiplicity(members[k]);
        to[k] = multiplicity / (RECENT_ROWS + later + multiplicity / 2);
        recency += to[k];
        later = starts ? 0 : later + multiplicity;
      }
    }
    double perRow = MASS / rows.total();
    double perGap = GAPS / gaps;
    double perRecency = RECENCY / recency;
    double end = 0;
    for (int k = 0; k < from.length; k++) {
      boolean starts = startsStratum(k);
      breaks += starts ? 1 : 0;
      from[k] = end + (starts ? APART : perGap * from[k]);
      end = from[k] + (perRow * rows.multiplicity(members[k]) + perRecency * to[k]);
      to[k] = end;
    }
  }

  private boolean startsStratum(int k) {
    return k == 0 || strata[members[k]] != strata[members[k - 1]];
  }

  /**
   * About this many rows, with every level. The extremes of y are left out where they can be: among
   * so few they would pass for heavy tails, or for a reason to take logarithms.
   */
  KeptRows sample(int count) {
    int[] all = cut(count).representatives();
    int[] fair = Arrays.stream(all).filter(row -> !extremeInY.get(row)).toArray();
    boolean hasLevels =
        IntStream.range(0, rows.settings().width())
            .filter(rows.settings()::isCategory)
            .allMatch(
                j ->
                    Arrays.stream(fair).mapToDouble(row -> rows.column(j)[row]).distinct().count()
                        == rows.levels(j).size());
    return rows.select(hasLevels ? fair : all);
  }

  /** This many clusters, of which the longest is as short as can be. Many levels need more. */
  Clusters cut(int count) {
    int lone = members.length - from.length;
    int[] starts =
        new int[Math.min(from.length, Math.max(count - lone, breaks + LEAST_FREE)) + lone + 1];
    int most = starts.length - 1 - lone;
    double tooShort = 0.1 / members.length;
    double enough = MASS + GAPS + RECENCY + 1;
    while (enough > 1.02 * tooShort) {
      double length = Math.sqrt(tooShort * enough);
      if (fill(starts, most, length)) {
        enough = length;
      } else {
        tooShort = length;
      }
    }
    fill(starts, most, enough);
    for (int k = 0; k <= lone; k++) {
      starts[most + k] = from.length + k;
    }
    return new Clusters(rows, members, starts);
  }

  /** Fills each cluster up to this length, but leaves a row for each later one. True if all fit. */
  private boolean fill(int[] starts, int most, double length) {
    int next = 0;
    for (int c = 0; c < most; c++) {
      starts[c] = next;
      // Clusters are short, so the search first closes in on the end from nearby.
      int limit = from.length - (most - 1 - c);
      double end = from[next] + length;
      int reach = 1;
      while (next + reach < limit && to[next + reach] <= end) {
        reach *= 2;
      }
      int found = Arrays.binarySearch(to, next + 1 + reach / 2, Math.min(limit, next + reach), end);
      next = found < 0 ? -found - 1 : found + 1;
    }
    return next == from.length;
  }
}
