package org.bayesnodes.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives the title, caption, panels, colour bar and legend each a place of its own on the page. */
final class PageLayout {
  private static final double MARGIN = 16;
  private static final double GAP = 16;
  private static final double HEADING = 19;
  private static final double LEGEND_ROW = 17;
  private static final double BAR_WIDTH = 14;

  /** The shape of a panel, as width over height, that the grid of panels aims for. */
  private static final double ASPECT = 1.2;

  private final Canvas canvas;
  private final Graphics2D graphics;
  private final Page page;
  private final Lettering lettering;
  private final CancelCheck cancel;

  PageLayout(Canvas canvas, Page page, Lettering lettering, CancelCheck cancel) {
    this.canvas = canvas;
    graphics = canvas.graphics();
    this.page = page;
    this.lettering = lettering;
    this.cancel = cancel;
  }

  void draw(Chart chart) {
    graphics.setColor(Color.WHITE);
    graphics.fill(new Rectangle2D.Double(0, 0, page.width() + 2, page.height() + 2));
    graphics.addRenderingHints(
        Map.of(
            RenderingHints.KEY_ANTIALIASING,
            RenderingHints.VALUE_ANTIALIAS_ON,
            RenderingHints.KEY_STROKE_CONTROL,
            RenderingHints.VALUE_STROKE_PURE,
            RenderingHints.KEY_TEXT_ANTIALIASING,
            RenderingHints.VALUE_TEXT_ANTIALIAS_ON,
            RenderingHints.KEY_FRACTIONALMETRICS,
            RenderingHints.VALUE_FRACTIONALMETRICS_ON));
    double top = paragraph(chart.title(), lettering.title(), Style.INK, MARGIN - 6, 2);
    top = paragraph(String.join(" ", chart.caption()), lettering.label(), Style.MUTED, top, 3);
    if (!chart.panels().isEmpty()) {
      double bottom = legend(chart.legend());
      panels(chart, top + 12, bottom);
    }
  }

  /** Returns where the text ends. */
  private double paragraph(String text, Font font, Color colour, double top, int lineLimit) {
    double bottom = top;
    for (String line : Lettering.wrap(text, font, page.width() - 2 * MARGIN, lineLimit)) {
      new Text(line, font, colour).draw(graphics, MARGIN, bottom + font.getSize());
      bottom += 1.35 * font.getSize();
    }
    return bottom;
  }

  /** Fills centred rows at the foot of the page, and returns where they begin. */
  private double legend(List<LegendKey> keys) {
    Font font = lettering.small();
    List<List<LegendKey>> rows = new ArrayList<>();
    double room = 0;
    for (LegendKey key : keys) {
      if (key.width(font) > room) {
        rows.add(new ArrayList<>());
        room = page.width() - MARGIN;
      }
      rows.get(rows.size() - 1).add(key);
      room -= key.width(font) + GAP;
    }
    double top = page.height() - MARGIN / 2 - rows.size() * LEGEND_ROW;
    for (int i = 0; i < rows.size(); i++) {
      double width = rows.get(i).stream().mapToDouble(key -> key.width(font) + GAP).sum() - GAP;
      double left = (page.width() - width) / 2;
      for (LegendKey key : rows.get(i)) {
        key.draw(graphics, font, left, top + (i + 0.5) * LEGEND_ROW);
        left += key.width(font) + GAP;
      }
    }
    return rows.isEmpty() ? top : top - 4;
  }

  private void panels(Chart chart, double top, double bottom) {
    List<Chart.Panel> panels = chart.panels();
    int columns = columns(panels, page.width(), bottom - top);
    int rows = Math.floorDiv(panels.size() + columns - 1, columns);
    double heading = panels.stream().allMatch(panel -> panel.title().isBlank()) ? 0 : HEADING;

    // Heights settle the y ticks, whose labels settle the widths, which settle the x ticks.
    boolean sharedX = Ruler.shareLabel(panels.stream().map(Chart.Panel::x).toList());
    double nameLimit = Math.min(90, 0.25 * (bottom - top) / rows);
    double[] tickRows =
        panels.stream()
            .mapToDouble(
                panel ->
                    Ruler.tickRow(panel.x(), page.width() / columns - 80, nameLimit, lettering))
            .toArray();
    double below = Arrays.stream(tickRows).max().orElseThrow() + (sharedX ? 0 : Ruler.LABEL_ROW);
    double pitchY = (bottom - top - (sharedX ? Ruler.LABEL_ROW : 0) + GAP / 2) / rows;
    double height = Math.floor(pitchY - GAP / 2 - heading - below);
    double span = (rows - 1) * pitchY + height;
    double right = page.width() - MARGIN;
    Chart.Panel bar = chart.colourBar();
    if (bar != null) {
      right -= colourBar(bar, right, top + heading, span) + GAP;
    }
    List<Ruler> yRulers =
        panels.stream()
            .map(panel -> Ruler.upright(panel.y(), height, 0.3 * page.width(), lettering))
            .toList();
    boolean sharedY = Ruler.shareLabel(panels.stream().map(Chart.Panel::y).toList());
    double tickWidth = yRulers.stream().mapToDouble(Ruler::tickWidth).max().orElseThrow();
    double beside = tickWidth + Ruler.TICK_GAP + (sharedY ? 0 : Ruler.LABEL_ROW);
    double left = MARGIN - 6 + (sharedY ? Ruler.LABEL_ROW : 0);
    double pitchX = (right - left + GAP) / columns;
    double width = Math.floor(pitchX - GAP - beside);
    if (sharedY) {
      sideLabel(panels.get(0).y(), top + heading, span);
    }

    for (int i = 0; i < panels.size(); i++) {
      Chart.Panel panel = panels.get(i);
      Rectangle2D area =
          new Rectangle2D.Double(
              Math.rint(left + i % columns * pitchX + beside),
              Math.rint(top + Math.floorDiv(i, columns) * pitchY + heading),
              width,
              height);
      String title = Lettering.fit(panel.title(), lettering.heading(), width);
      new Text(title, lettering.heading(), Style.INK).draw(graphics, area.getX(), area.getY() - 7);
      Ruler.draw(
          graphics,
          area,
          Ruler.level(panel.x(), width, GAP - 1.5, tickRows[i], lettering)
              .labelled(!sharedX || i + columns >= panels.size()),
          yRulers.get(i).aligned(tickWidth).labelled(!sharedY),
          Ruler.Side.LEFT);
      mark(panel, area);
    }
  }

  /** One label for the y axes of all panels. */
  private void sideLabel(Axis axis, double top, double length) {
    new Text(Ruler.label(axis, length, lettering), lettering.label(), Style.INK)
        .draw(graphics, MARGIN + 3, top + length / 2, Text.Anchor.CENTRE, Text.Direction.UP);
  }

  /** A column for each predictor where there is room; otherwise what gives the largest panels. */
  private static int columns(List<Chart.Panel> panels, double width, double height) {
    int count = panels.size();
    int predictors = (int) panels.stream().map(panel -> panel.x().label()).distinct().count();
    double rows = Math.ceil((double) count / predictors);
    if (predictors > 1 && rows > 1 && width / predictors > 235 && height / rows > 160) {
      return predictors;
    }
    return IntStream.rangeClosed(1, count)
        .boxed()
        .max(
            Comparator.comparingDouble(
                n -> Math.min(width / n / ASPECT, height / Math.ceil((double) count / n))))
        .orElseThrow();
  }

  /** Returns the width that the bar and its labels take. */
  private double colourBar(Chart.Panel bar, double right, double top, double height) {
    Ruler ruler = Ruler.upright(bar.y(), height, page.width(), lettering);
    double width = BAR_WIDTH + Ruler.TICK_GAP + ruler.tickWidth() + Ruler.LABEL_ROW - 4;
    Rectangle2D area =
        new Rectangle2D.Double(
            Math.rint(right - width), Math.rint(top), BAR_WIDTH, Math.floor(height));
    Ruler.draw(
        graphics,
        area,
        Ruler.level(bar.x(), BAR_WIDTH, 0, Ruler.TICK_ROW, lettering),
        ruler,
        Ruler.Side.RIGHT);
    mark(bar, area);
    return width;
  }

  private void mark(Chart.Panel panel, Rectangle2D area) {
    cancel.check();
    panel.marks().accept(new Pen(canvas, area, panel.x(), panel.y(), lettering, cancel));
  }
}
