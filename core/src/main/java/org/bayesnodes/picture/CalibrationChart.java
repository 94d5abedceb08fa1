package org.bayesnodes.picture;

import java.awt.Color;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Calibration;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Share;

/** Observed shares against predicted probabilities. Right ones lie along the diagonal. */
final class CalibrationChart {
  private static final Style.Dot OBSERVED = new Style.Dot(Style.INK, Color.WHITE, 9);
  private static final Style.Line INTERVAL = new Style.Line(Style.MID_BLUE, Style.solid(4));
  private static final Style.Line DIAGONAL = new Style.Line(Style.BLUE, Style.solid(1.3f));

  private CalibrationChart() {}

  static Chart of(Calibration figure) {
    double highest =
        figure.shares().stream()
            .mapToDouble(share -> Math.max(share.predicted(), share.interval().upper()))
            .max()
            .orElseThrow();
    Range range = new Range(0, Math.min(1, 1.05 * highest));
    return new Chart(
        "Calibration of " + figure.label(),
        List.of(
            "A dot is a bin of rows with like probabilities. Above the line, the model predicts too few successes."),
        List.of(
            new Chart.Panel(
                "",
                Axis.linear("Predicted probability", range),
                Axis.linear("Observed share", range),
                pen -> draw(figure.shares(), range, pen))),
        List.of(
            OBSERVED.key("Observed share"),
            INTERVAL.key(Numerals.percent(figure.level()) + " interval"),
            DIAGONAL.key("As predicted")),
        null);
  }

  private static void draw(List<Share> shares, Range range, Pen pen) {
    for (Share share : shares) {
      pen.upright(share.predicted(), share.interval().lower(), share.interval().upper(), INTERVAL);
    }
    double[] ends = {range.from(), range.to()};
    pen.line(ends, i -> ends[i], DIAGONAL);
    pen.dots(
        shares.stream().map(share -> new Point(share.predicted(), share.observed())).toList(),
        OBSERVED);
  }
}
