package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Comparison;
import org.bayesnodes.picture.Figure.ManyEstimates;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Ratio;
import org.bayesnodes.picture.Figure.Subject;
import org.bayesnodes.picture.Figure.Total;
import org.bayesnodes.picture.Figure.Totals;
import org.bayesnodes.picture.Ranking.Row;

/** Groups' estimates, ratios or totals as a row of intervals each, against any line they share. */
final class RankingChart {
  static final Style.Line REFERENCE = new Style.Line(new Color(0x6e7781), Style.solid(2));
  private static final Style.Dot VALUE = new Style.Dot(Style.BLUE, Style.BLUE, 6.5);
  private static final Style.Dot RAW = new Style.Dot(Style.faded(Color.WHITE, 0), Style.ORANGE, 9);
  private static final Style.Line INTERVAL = new Style.Line(Style.MID_BLUE, Style.solid(4.5f));
  private static final Style.Line BREAK = new Style.Line(Style.FRAME, Style.dashed(1, 2, 3));

  /** Means that span more than this factor go on a logarithmic axis. */
  private static final double SPAN = 200;

  /** Under a small shape an interval spans hundreds of decades, of which so many are shown. */
  private static final double DECADES = 2;

  private final Ranking ranking;
  private final boolean logarithmic;
  private final double reference;
  private final double threshold;
  private final Range x;

  private RankingChart(Ranking ranking, boolean logarithmic, double reference, double threshold) {
    this.ranking = ranking;
    this.logarithmic = logarithmic;
    this.reference = position(reference);
    this.threshold = position(threshold);
    x = range();
  }

  static Chart of(ManyEstimates figure, GroupOrder order, int room, CancelCheck cancel) {
    Subject subject = figure.subject();
    Ranking ranking =
        Ranking.of(
            figure.estimates(),
            each -> each.posterior().mean(),
            each ->
                new Row(
                    each.name().get(),
                    each.posterior().mean(),
                    each.posterior().interval(subject.level()),
                    each.raw()),
            order,
            room,
            cancel);
    DoubleSummaryStatistics means =
        ranking.rows().stream().mapToDouble(Row::value).summaryStatistics();
    RankingChart chart =
        new RankingChart(
            ranking,
            means.getMin() > 0 && means.getMax() > SPAN * means.getMin(),
            figure.overall(),
            subject.threshold());
    String noun = subject.noun().toLowerCase(Locale.ROOT);
    List<String> caption = ranking.caption();
    List<LegendKey> legend = legend("Posterior mean", subject.level());
    if (ranking.rows().stream().anyMatch(Row::hasRaw)) {
      legend.add(RAW.key("Raw " + noun));
    }
    if (chart.x.contains(chart.reference)) {
      legend.add(REFERENCE.key("Overall " + noun + " " + Numerals.apart(figure.overall(), 0)));
    }
    Threshold.explain(subject.threshold(), chart.x.contains(chart.threshold), legend, caption);
    if (ranking.rows().stream()
        .anyMatch(row -> row.hasRaw() && !chart.x.contains(chart.position(row.raw())))) {
      caption.add("Arrows point to raw " + noun + "s beyond the axis.");
    }
    return new Chart(
        subject.noun()
            + " of "
            + subject.label()
            + (figure.groupLabel().isEmpty() ? "" : " by " + figure.groupLabel()),
        caption,
        List.of(chart.panel(subject.label(), figure.groupLabel())),
        legend,
        null);
  }

  static Chart of(Comparison figure, GroupOrder order, int room, CancelCheck cancel) {
    Ranking ranking =
        Ranking.of(
            figure.ratios(),
            Ratio::value,
            each -> new Row(each.name(), each.value(), each.interval(), Double.NaN),
            order,
            room,
            cancel);
    List<String> caption = ranking.caption();
    boolean ratios = !figure.differences();
    List<LegendKey> legend = legend(ratios ? "Ratio" : "Difference", figure.level());
    legend.add(REFERENCE.key("No difference"));
    return new Chart(
        "Comparison of " + figure.label() + " by " + figure.groupLabel(),
        caption,
        List.of(
            new RankingChart(ranking, ratios, ratios ? 1 : 0, Double.NaN)
                .panel(
                    (ratios ? "Ratio to " : "Difference from ") + figure.baseline(),
                    figure.groupLabel())),
        legend,
        null);
  }

  static Chart of(Totals figure, GroupOrder order, int room, CancelCheck cancel) {
    Ranking ranking =
        Ranking.of(
            figure.totals(),
            Total::prediction,
            each -> new Row(each.name().get(), each.prediction(), each.interval(), Double.NaN),
            order,
            room,
            cancel);
    String by = figure.groupLabel().isEmpty() ? "" : " by " + figure.groupLabel();
    return new Chart(
        "Predicted total of " + figure.label() + by,
        ranking.caption(),
        List.of(
            new RankingChart(ranking, false, Double.NaN, Double.NaN)
                .panel(figure.label(), figure.groupLabel())),
        legend("Prediction", figure.level()),
        null);
  }

  private static List<LegendKey> legend(String value, double level) {
    return new ArrayList<>(
        List.of(VALUE.key(value), INTERVAL.key(Numerals.percent(level) + " interval")));
  }

  private Chart.Panel panel(String label, String groupLabel) {
    return new Chart.Panel(
        "",
        logarithmic ? Axis.logarithmic(label + " (log scale)", x) : Axis.linear(label, x),
        ranking.axis(groupLabel),
        this::draw);
  }

  private double position(double value) {
    return logarithmic ? Math.log10(value) : value;
  }

  /** The intervals and the line, and those raw values and the threshold that lie near enough. */
  private Range range() {
    List<Row> rows = ranking.rows();
    Range values =
        Axis.extent(
                DoubleStream.concat(
                        rows.stream().mapToDouble(row -> position(row.value())),
                        DoubleStream.of(reference))
                    .filter(Double::isFinite))
            .orElseThrow();
    double reach = logarithmic ? DECADES : Double.POSITIVE_INFINITY;
    Range own =
        stretched(
            values,
            rows.stream()
                .flatMapToDouble(
                    row -> DoubleStream.of(row.interval().lower(), row.interval().upper()))
                .map(
                    end ->
                        Math.max(
                            values.from() - reach, Math.min(values.to() + reach, position(end))))
                .filter(Double::isFinite));
    // Doubles cannot tell apart the ticks of a range that is only a few of their steps wide.
    double size = logarithmic || own.to() == 0 ? 1 : Math.abs(own.to());
    double width = own.width() > 1e-12 * size ? own.width() : size;
    Range limit = new Range(own.from() - width, own.to() + width);
    Range all =
        stretched(
            own,
            DoubleStream.concat(
                    rows.stream().mapToDouble(row -> position(row.raw())),
                    DoubleStream.of(threshold))
                .filter(limit::contains));
    return new Range(all.from() - width / 40, all.to() + width / 40);
  }

  private static Range stretched(Range range, DoubleStream positions) {
    return Axis.extent(positions).map(range::union).orElse(range);
  }

  private void draw(Pen pen) {
    if (!ranking.isComplete()) {
      pen.line(new double[] {x.from(), x.to()}, i -> ranking.gap(), BREAK);
    }
    if (x.contains(reference)) {
      pen.upright(reference, REFERENCE);
    }
    Threshold.mark(threshold, pen);
    for (int i = 0; i < ranking.rows().size(); i++) {
      Row row = ranking.rows().get(i);
      int place = ranking.place(i);
      double[] ends = {position(row.interval().lower()), position(row.interval().upper())};
      pen.line(ends, end -> place, INTERVAL);
      mark(pen, position(row.value()), place, VALUE);
      mark(pen, position(row.raw()), place, RAW);
    }
  }

  private void mark(Pen pen, double position, int place, Style.Dot dot) {
    if (x.contains(position)) {
      pen.dots(List.of(new Point(position, place)), dot);
    } else if (!Double.isNaN(position)) {
      pen.beyond(position, place, dot.rim());
    }
  }
}
