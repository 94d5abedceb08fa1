package org.bayesnodes.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bayesnodes.distribution.Interval;
import org.bayesnodes.plot.Figure.Estimate;
import org.bayesnodes.plot.Figure.ManyEstimates;
import org.bayesnodes.plot.Figure.Point;
import org.bayesnodes.plot.Figure.Subject;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Range;
import org.jfree.chart.LegendItem;

/** Many groups' estimates as sorted intervals, each with its raw value. */
final class RankingChart {
  private static final Style.Dot MEAN = new Style.Dot(Style.BLUE, Style.BLUE, 6.5);
  private static final Style.Dot RAW = new Style.Dot(Style.faded(Color.WHITE, 0), Style.ORANGE, 9);
  private static final Style.Line INTERVAL = new Style.Line(Style.MID_BLUE, Style.solid(4.5f));
  private static final Style.Line BREAK = new Style.Line(Style.FRAME, Style.dashed(1, 2, 3));

  /** Means that span more than this factor go on a logarithmic axis. */
  private static final double SPAN = 200;

  /** A group that is shown. Only these need an interval, which is slow to compute. */
  private record Row(String name, double mean, Interval interval, double raw) {
    static Row of(Estimate estimate, double level) {
      return new Row(
          estimate.name().get(),
          estimate.posterior().mean(),
          estimate.posterior().interval(level),
          estimate.raw());
    }

    boolean hasRaw() {
      return !Double.isNaN(raw);
    }
  }

  /** From the lowest mean up. */
  private final List<Row> rows;

  /** The row that stands for the groups left out; past the last row if there are none. */
  private final int gap;

  private final boolean logarithmic;

  private RankingChart(List<Row> rows, boolean complete) {
    this.rows = rows;
    gap = complete ? rows.size() : rows.size() / 2;
    logarithmic = rows.get(rows.size() - 1).mean() > SPAN * rows.get(0).mean();
  }

  static Chart of(ManyEstimates figure, int rowLimit, CancelCheck cancel) {
    boolean complete = figure.estimates().size() <= rowLimit;
    int each = complete ? rowLimit : (rowLimit - 1) / 2;
    List<Row> rows =
        extremes(figure.estimates(), each, cancel).stream()
            .map(estimate -> Row.of(estimate, figure.subject().level()))
            .toList();
    return new RankingChart(rows, complete).chart(figure);
  }

  private record Ranked(int index, double mean, Estimate estimate) {}

  /** So many of the lowest and of the highest means, in one pass. Ties keep the table's order. */
  private static List<Estimate> extremes(List<Estimate> estimates, int each, CancelCheck cancel) {
    Comparator<Ranked> rising =
        Comparator.comparingDouble(Ranked::mean).thenComparingInt(ranked -> -ranked.index);
    PriorityQueue<Ranked> highest = new PriorityQueue<>(rising);
    PriorityQueue<Ranked> lowest = new PriorityQueue<>(rising.reversed());
    for (int i = 0; i < estimates.size(); i++) {
      if (i % 4096 == 0) {
        cancel.check();
      }
      Estimate estimate = estimates.get(i);
      Ranked ranked = new Ranked(i, estimate.posterior().mean(), estimate);
      keep(highest, ranked, each);
      keep(lowest, ranked, each);
    }
    return Stream.concat(lowest.stream(), highest.stream())
        .distinct()
        .sorted(rising)
        .map(Ranked::estimate)
        .toList();
  }

  private static void keep(PriorityQueue<Ranked> best, Ranked ranked, int limit) {
    if (best.size() < limit) {
      best.add(ranked);
    } else if (best.comparator().compare(ranked, best.element()) > 0) {
      best.remove();
      best.add(ranked);
    }
  }

  private Chart chart(ManyEstimates figure) {
    Subject subject = figure.subject();
    String noun = subject.noun().toLowerCase(Locale.ROOT);
    int total = figure.estimates().size();
    List<String> names = new ArrayList<>(rows.stream().map(Row::name).toList());
    List<String> caption = new ArrayList<>();
    if (gap < rows.size()) {
      names.add(gap, String.format(Locale.ROOT, "(%,d more)", total - rows.size()));
      caption.add(
          "Showing the %s highest and %s lowest of %s."
              .formatted(gap, gap, Words.count(total, "group")));
    }
    double threshold = position(subject.threshold());
    Range x = range(threshold);
    List<LegendItem> legend = new ArrayList<>();
    legend.add(MEAN.key("Posterior mean"));
    legend.add(INTERVAL.key(Numerals.percent(subject.level()) + " interval"));
    if (rows.stream().anyMatch(Row::hasRaw)) {
      legend.add(RAW.key("Raw " + noun));
    }
    Threshold.explain(subject.threshold(), x.contains(threshold), legend, caption);
    if (rows.stream().anyMatch(row -> row.hasRaw() && !x.contains(raw(row)))) {
      caption.add("Arrows point to raw " + noun + "s beyond the axis.");
    }
    Chart.Panel panel =
        new Chart.Panel(
            "",
            logarithmic
                ? Axis.logarithmic(subject.label() + " (log scale)", x)
                : Axis.linear(subject.label(), x),
            Axis.rows(figure.groupLabel(), names),
            pen -> draw(pen, x, threshold));
    return new Chart(
        subject.noun() + " of " + subject.label() + " by " + figure.groupLabel(),
        caption,
        List.of(panel),
        legend,
        null);
  }

  private double position(double value) {
    return logarithmic ? Math.log10(value) : value;
  }

  private double raw(Row row) {
    return position(row.raw());
  }

  /** The intervals, and those raw values and the threshold that lie near enough. */
  private Range range(double threshold) {
    double lowest = rows.get(0).mean();
    Range own = new Range(position(lowest), position(rows.get(rows.size() - 1).mean()));
    // Under a small shape, an interval reaches down through hundreds of decades.
    double floor = logarithmic ? lowest / 100 : 0;
    for (Row row : rows) {
      own =
          own.union(
              new Range(
                  position(Math.max(floor, row.interval().lower())),
                  position(Math.max(floor, row.interval().upper()))));
    }
    double width = own.width() > 0 ? own.width() : own.to();
    Range limit = new Range(own.from() - width, own.to() + width);
    Range all =
        DoubleStream.concat(rows.stream().mapToDouble(this::raw), DoubleStream.of(threshold))
            .filter(limit::contains)
            .mapToObj(at -> new Range(at, at))
            .reduce(own, Range::union);
    return new Range(all.from() - width / 40, all.to() + width / 40);
  }

  private void draw(Pen pen, Range x, double threshold) {
    if (gap < rows.size()) {
      pen.line(new double[] {x.from(), x.to()}, i -> gap, BREAK);
    }
    Threshold.mark(threshold, pen);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      int place = i < gap ? i : i + 1;
      pen.line(
          new double[] {position(row.interval().lower()), position(row.interval().upper())},
          end -> place,
          INTERVAL);
      pen.dots(List.of(new Point(position(row.mean()), place)), MEAN);
      if (x.contains(raw(row))) {
        pen.dots(List.of(new Point(raw(row), place)), RAW);
      } else if (row.hasRaw()) {
        pen.beyond(raw(row), place, Style.ORANGE);
      }
    }
  }
}
