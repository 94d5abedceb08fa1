package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.math.distribution.Interval;

/**
 * The groups that have room in a picture with a row for each.
 *
 * @param rows from the bottom up
 * @param gap the place that stands for the groups left out; past the last row if there are none
 */
record Ranking(List<Row> rows, int gap, int total) {
  /**
   * A group that is shown.
   *
   * @param raw NaN for none
   */
  record Row(String name, double value, Interval interval, double raw) {
    boolean hasRaw() {
      return !Double.isNaN(raw);
    }
  }

  private record Ranked(int index, double value) {}

  /** Asks only the groups that are shown for their row, since an interval is slow to compute. */
  static <T> Ranking of(
      List<T> groups,
      ToDoubleFunction<T> value,
      Function<T, Row> row,
      GroupOrder order,
      int room,
      CancelCheck cancel) {
    int total = groups.size();
    boolean complete = total <= room;
    int each = complete ? room : (room - 1) / 2;
    int first = complete ? total : room - 1;
    IntStream shown =
        order == GroupOrder.VALUE
            ? extremes(groups, value, each, cancel)
            : IntStream.range(0, first).map(i -> first - 1 - i);
    int gap = order == GroupOrder.VALUE ? each : 0;
    return new Ranking(
        shown.mapToObj(groups::get).map(row).toList(), complete ? total : gap, total);
  }

  /** So many of the lowest and of the highest values, in one pass. Ties keep the table's order. */
  private static <T> IntStream extremes(
      List<T> groups, ToDoubleFunction<T> value, int each, CancelCheck cancel) {
    Comparator<Ranked> rising =
        Comparator.comparingDouble(Ranked::value).thenComparingInt(ranked -> -ranked.index);
    PriorityQueue<Ranked> highest = new PriorityQueue<>(rising);
    PriorityQueue<Ranked> lowest = new PriorityQueue<>(rising.reversed());
    for (int i = 0; i < groups.size(); i++) {
      if (i % 4096 == 0) {
        cancel.check();
      }
      Ranked ranked = new Ranked(i, value.applyAsDouble(groups.get(i)));
      keep(highest, ranked, each);
      keep(lowest, ranked, each);
    }
    return Stream.concat(lowest.stream(), highest.stream())
        .distinct()
        .sorted(rising)
        .mapToInt(Ranked::index);
  }

  private static void keep(PriorityQueue<Ranked> best, Ranked ranked, int limit) {
    if (best.size() < limit) {
      best.add(ranked);
    } else if (best.comparator().compare(ranked, best.element()) > 0) {
      best.remove();
      best.add(ranked);
    }
  }

  boolean isComplete() {
    return rows.size() == total;
  }

  /** Where a row lies on the axis. */
  int place(int row) {
    return row < gap ? row : row + 1;
  }

  Axis axis(String label) {
    List<String> names = new ArrayList<>(rows.stream().map(Row::name).toList());
    if (!isComplete()) {
      names.add(gap, String.format(Locale.ROOT, "(%,d more)", total - rows.size()));
    }
    return Axis.rows(label, names);
  }

  /** A caption to add to, which says which groups are shown if some are not. */
  List<String> caption() {
    List<String> caption = new ArrayList<>();
    if (!isComplete()) {
      String which = gap == 0 ? "first " + rows.size() : gap + " highest and " + gap + " lowest";
      caption.add("Showing the " + which + " of " + Words.count(total, "group") + ".");
    }
    return caption;
  }
}
