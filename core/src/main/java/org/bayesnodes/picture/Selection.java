package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.ControlPanel;
import org.bayesnodes.picture.Figure.CountPanel;
import org.bayesnodes.picture.Figure.CurvePanel;

/** The panels that fit on the page, out of a total. */
record Selection<T>(List<T> panels, long total) {
  static Selection<CurvePanel> ofCurves(List<CurvePanel> panels, long total, Page page) {
    Selection<CurvePanel> shown = of(panels, total, page, panel -> Stream.of(panel.x(), panel.y()));
    if (shown.any(panel -> !panel.detail().y().equals(shown.first().detail().y()))) {
      return shown;
    }
    return shown.sharing(
        CurvePanel::y,
        2.5,
        (p, y) ->
            new CurvePanel(
                p.title(),
                p.xLabel(),
                p.yLabel(),
                p.x(),
                y,
                p.observed(),
                p.band(),
                p.points(),
                p.scale(),
                p.detail()));
  }

  static Selection<ControlPanel> ofChecks(List<ControlPanel> panels, long total, Page page) {
    return of(
        panels, total, page, panel -> Stream.of(ControlChart.x(panel), ControlChart.y(panel)));
  }

  static Selection<CountPanel> ofCounts(List<CountPanel> panels, long total, Page page) {
    return of(panels, total, page, panel -> Stream.of(panel.x(), panel.counts()))
        .sharing(
            CountPanel::counts,
            4,
            (p, counts) ->
                new CountPanel(
                    p.title(),
                    p.xLabel(),
                    p.countLabel(),
                    p.x(),
                    counts,
                    p.forecast(),
                    p.points(),
                    p.scale(),
                    p.observed()));
  }

  private static <T> Selection<T> of(
      List<T> panels, long total, Page page, Function<T, Stream<Range>> ranges) {
    int capacity = page.panelCapacity(panels.stream().flatMap(ranges).anyMatch(Ticks::needOffset));
    return new Selection<>(panels.subList(0, Math.min(panels.size(), capacity)), total);
  }

  /** Gives all panels one range to compare them on, unless that would stretch any too far. */
  private Selection<T> sharing(
      Function<T, Range> range, double stretchLimit, BiFunction<T, Range, T> withRange) {
    Range all = panels.stream().map(range).reduce(Range::union).orElseThrow();
    return any(panel -> all.width() > stretchLimit * range.apply(panel).width())
        ? this
        : new Selection<>(
            panels.stream().map(panel -> withRange.apply(panel, all)).toList(), total);
  }

  T first() {
    return panels.get(0);
  }

  boolean any(Predicate<T> test) {
    return panels.stream().anyMatch(test);
  }

  /** A caption to add to, which says how many panels are shown if some are not. */
  List<String> caption() {
    List<String> caption = new ArrayList<>();
    if (panels.size() < total) {
      String first = panels.size() == 1 ? "first" : "first " + panels.size();
      caption.add("Showing the " + first + " of " + Words.count(total, "panel") + ".");
    }
    return caption;
  }
}
