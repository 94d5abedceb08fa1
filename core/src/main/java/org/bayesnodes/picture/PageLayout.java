package org.bayesnodes.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;

/** Gives the title, caption, panels, colour bar and legend each a place of its own on the page. */
final class PageLayout {
  private static final double MARGIN = 16;
  private static final double GAP = 16;
  private static final double HEADING = 19;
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
      write(line, font, colour, MARGIN, bottom + font.getSize());
      bottom += 1.35 * font.getSize();
    }
    return bottom;
  }

  private void write(String text, Font font, Color colour, double x, double baseline) {
    if (text.isEmpty()) {
      return;
    }
    graphics.setFont(font);
    graphics.setColor(colour);
    graphics.drawString(text, (float) x, (float) baseline);
  }

  /** Returns where the legend begins. */
  private double legend(List<LegendItem> keys) {
    double bottom = page.height() - MARGIN / 2;
    if (keys.isEmpty()) {
      return bottom;
    }
    LegendItemCollection items = new LegendItemCollection();
    keys.forEach(items::add);
    LegendTitle legend = new LegendTitle(() -> items);
    legend.setItemFont(lettering.small());
    legend.setItemPaint(Style.INK);
    legend.setItemLabelPadding(new RectangleInsets(1, 3, 1, 12));
    Size2D size =
        legend.arrange(
            graphics,
            new RectangleConstraint(
                new org.jfree.data.Range(0, page.width() - MARGIN),
                new org.jfree.data.Range(0, page.height())));
    double top = bottom - size.height;
    legend.draw(
        graphics,
        new Rectangle2D.Double((page.width() - size.width) / 2, top, size.width, size.height));
    return top - 4;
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
      write(title, lettering.heading(), Style.INK, area.getX(), area.getY() - 7);
      Ruler.draw(
          graphics,
          area,
          Ruler.level(panel.x(), width, GAP - 1.5, tickRows[i], lettering)
              .labelled(!sharedX || i + columns >= panels.size()),
          yRulers.get(i).aligned(tickWidth).labelled(!sharedY),
          AxisLocation.BOTTOM_OR_LEFT);
      mark(panel, area);
    }
  }

  /** One label for the y axes of all panels. */
  private void sideLabel(Axis axis, double top, double length) {
    String label = Ruler.label(axis, length, lettering);
    double start = top + (length + Lettering.width(label, lettering.label())) / 2;
    graphics.transform(AffineTransform.getQuadrantRotateInstance(-1));
    write(label, lettering.label(), Style.INK, -start, MARGIN + 7);
    graphics.transform(AffineTransform.getQuadrantRotateInstance(1));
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
        AxisLocation.TOP_OR_RIGHT);
    mark(bar, area);
    return width;
  }

  private void mark(Chart.Panel panel, Rectangle2D area) {
    cancel.check();
    panel.marks().accept(new Pen(canvas, area, panel.x(), panel.y(), lettering, cancel));
  }
}
