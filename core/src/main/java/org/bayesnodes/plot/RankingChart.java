package org.bayesnodes.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bayesnodes.plot.Figure.ManyRates;
import org.bayesnodes.plot.Figure.Point;
import org.bayesnodes.plot.Figure.Rate;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Range;
import org.jfree.chart.LegendItem;

/** Many groups' rates as sorted intervals, each with its raw rate. */
final class RankingChart {
  private static final Style.Dot MEAN = new Style.Dot(Style.BLUE, Style.BLUE, 6.5);
  private static final Style.Dot RAW = new Style.Dot(Style.faded(Color.WHITE, 0), Style.ORANGE, 9);
  private static final Style.Line INTERVAL = new Style.Line(Style.MID_BLUE, Style.solid(4.5f));
  private static final Style.Line BREAK = new Style.Line(Style.FRAME, Style.dashed(1, 2, 3));

  /** Means that span more than this factor go on a logarithmic axis. */
  private static final double SPAN = 200;

  /** From the lowest mean up. */
  private final List<Rate> rates;

  /** The row that stands for the groups left out; past the last row if there are none. */
  private final int gap;

  private final boolean logarithmic;

  private RankingChart(List<Rate> rates, boolean complete) {
    this.rates = rates;
    gap = complete ? rates.size() : rates.size() / 2;
    logarithmic = rates.get(rates.size() - 1).mean() > SPAN * rates.get(0).mean();
  }

  static Chart of(ManyRates figure, int rowLimit, Pulse pulse) {
    boolean complete = figure.rates().size() <= rowLimit;
    int each = complete ? rowLimit : (rowLimit - 1) / 2;
    return new RankingChart(extremes(figure.rates(), each, pulse), complete).chart(figure);
  }

  private record Ranked(int index, double mean, Rate rate) {}

  /** So many of the lowest and of the highest means, in one pass. Ties keep the table's order. */
  private static List<Rate> extremes(List<Rate> rates, int each, Pulse pulse) {
    Comparator<Ranked> rising =
        Comparator.comparingDouble(Ranked::mean).thenComparingInt(ranked -> -ranked.index);
    PriorityQueue<Ranked> highest = new PriorityQueue<>(rising);
    PriorityQueue<Ranked> lowest = new PriorityQueue<>(rising.reversed());
    for (int i = 0; i < rates.size(); i++) {
      if (i % 4096 == 0) {
        pulse.beat();
      }
      Rate rate = rates.get(i);
      Ranked ranked = new Ranked(i, rate.mean(), rate);
      keep(highest, ranked, each);
      keep(lowest, ranked, each);
    }
    return Stream.concat(lowest.stream(), highest.stream())
        .distinct()
        .sorted(rising)
        .map(Ranked::rate)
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

  private Chart chart(ManyRates figure) {
    int total = figure.rates().size();
    List<String> names = new ArrayList<>(rates.stream().map(rate -> rate.name().get()).toList());
    List<String> caption = new ArrayList<>();
    if (gap < rates.size()) {
      names.add(gap, String.format(Locale.ROOT, "(%,d more)", total - rates.size()));
      caption.add(
          "Showing the %s highest and %s lowest of %s."
              .formatted(gap, gap, Words.count(total, "group")));
    }
    double threshold = position(figure.threshold());
    Range x = range(threshold);
    List<LegendItem> legend = new ArrayList<>();
    legend.add(MEAN.key("Posterior mean"));
    legend.add(INTERVAL.key(Numerals.percent(figure.level()) + " interval"));
    if (rates.stream().anyMatch(rate -> rate.exposure() > 0)) {
      legend.add(RAW.key("Raw rate"));
    }
    Threshold.explain(figure.threshold(), x.contains(threshold), legend, caption);
    if (rates.stream().anyMatch(rate -> rate.exposure() > 0 && !x.contains(raw(rate)))) {
      caption.add("Arrows point to raw rates beyond the axis.");
    }
    Chart.Panel panel =
        new Chart.Panel(
            "",
            logarithmic
                ? Axis.logarithmic(figure.label() + " (log scale)", x)
                : Axis.linear(figure.label(), x),
            Axis.rows(figure.groupLabel(), names),
            pen -> draw(pen, x, threshold));
    return new Chart(
        "Rate of " + figure.label() + " by " + figure.groupLabel(),
        caption,
        List.of(panel),
        legend,
        null);
  }

  private double position(double rate) {
    return logarithmic ? Math.log10(rate) : rate;
  }

  private double raw(Rate rate) {
    return position(rate.events() / rate.exposure());
  }

  /** The intervals, and those raw rates and the threshold that lie near enough. */
  private Range range(double threshold) {
    double lowest = rates.get(0).mean();
    Range own = new Range(position(lowest), position(rates.get(rates.size() - 1).mean()));
    // Under a small shape, an interval reaches down through hundreds of decades.
    double floor = logarithmic ? lowest / 100 : 0;
    for (Rate rate : rates) {
      own =
          own.union(
              new Range(
                  position(Math.max(floor, rate.lower())),
                  position(Math.max(floor, rate.upper()))));
    }
    double width = own.width() > 0 ? own.width() : own.to();
    Range limit = new Range(own.from() - width, own.to() + width);
    Range all =
        DoubleStream.concat(rates.stream().mapToDouble(this::raw), DoubleStream.of(threshold))
            .filter(limit::contains)
            .mapToObj(at -> new Range(at, at))
            .reduce(own, Range::union);
    return new Range(all.from() - width / 40, all.to() + width / 40);
  }

  private void draw(Pen pen, Range x, double threshold) {
    if (gap < rates.size()) {
      pen.line(new double[] {x.from(), x.to()}, i -> gap, BREAK);
    }
    Threshold.mark(threshold, pen);
    for (int i = 0; i < rates.size(); i++) {
      Rate rate = rates.get(i);
      int row = i < gap ? i : i + 1;
      pen.line(new double[] {position(rate.lower()), position(rate.upper())}, end -> row, INTERVAL);
      pen.dots(List.of(new Point(position(rate.mean()), row)), MEAN);
      if (x.contains(raw(rate))) {
        pen.dots(List.of(new Point(raw(rate), row)), RAW);
      } else if (rate.exposure() > 0) {
        pen.beyond(raw(rate), row, Style.ORANGE);
      }
    }
  }
}
