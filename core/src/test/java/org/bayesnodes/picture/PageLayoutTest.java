package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.stubbing.Answer;

class PageLayoutTest {
  private record Label(String text, Rectangle2D ink) {}

  /** Every string that is drawn, with the pixels that it covers. */
  private static List<Label> labels(Figure figure, PictureSettings settings) {
    Page page = Page.of(settings);
    CancelCheck cancel = new CancelCheck(new Drawn.Host());
    Chart chart = Chart.of(figure, settings, page, cancel);
    Graphics2D real = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    List<Label> labels = new ArrayList<>();
    Answer<Object> recorder =
        call -> {
          if (call.getMethod().getName().equals("drawString")) {
            String text = call.getArgument(0);
            GlyphVector glyphs =
                real.getFont().createGlyphVector(real.getFontRenderContext(), text);
            Shape outline =
                glyphs.getOutline(call.<Float>getArgument(1), call.<Float>getArgument(2));
            labels.add(
                new Label(text, real.getTransform().createTransformedShape(outline).getBounds2D()));
          }
          return delegatesTo(real).answer(call);
        };
    Graphics2D recording =
        mock(Graphics2D.class, withSettings().stubOnly().defaultAnswer(recorder));
    List<Chart.Panel> bare =
        chart.panels().stream()
            .map(panel -> new Chart.Panel(panel.title(), panel.x(), panel.y(), pen -> {}))
            .toList();
    real.scale(page.scale(), page.scale());
    Canvas canvas = mock(Canvas.class);
    when(canvas.graphics()).thenReturn(recording);
    new PageLayout(canvas, page, Lettering.covering(chart.text(), cancel), cancel)
        .draw(new Chart(chart.title(), chart.caption(), bare, chart.legend(), chart.colourBar()));
    return labels.stream().filter(label -> !label.text.isEmpty()).toList();
  }

  private static List<String> texts(String example, PictureSettings settings) {
    return labels(Examples.all().get(example), settings).stream().map(Label::text).toList();
  }

  @ParameterizedTest
  @CsvSource({"800, 600, 1, 0", "200, 200, 1, 250", "200, 900, 2, 0", "1500, 200, 0.5, 250"})
  void labelsLieInsideTheImageAndApart(int width, int height, double density, int titleLength) {
    PictureSettings settings =
        new PictureSettings(
            width, height, density, Examples.LONG.substring(0, titleLength), Palette.HEAT, true);
    Rectangle2D image = new Rectangle2D.Double(0, 0, width * density, height * density);
    Examples.all()
        .forEach(
            (name, figure) -> {
              List<Label> labels = labels(figure, settings);
              assertThat(labels).hasSizeGreaterThan(1);
              for (int i = 0; i < labels.size(); i++) {
                Label label = labels.get(i);
                assertThat(image.contains(label.ink)).as("%s: %s", name, label).isTrue();
                assertThat(labels.subList(0, i))
                    .as("%s: %s", name, label)
                    .noneMatch(other -> other.ink.intersects(label.ink));
              }
            });
  }

  @Test
  void axesCarryNamesAndReadableTicks() {
    assertThat(texts("curve-crowd", PictureSettings.DEFAULT))
        .contains("time", "1.70e9", "m", "1.0e−9", "−1.0e−9", "Observations", "90% for the curve");
    assertThat(texts("density-thin", PictureSettings.DEFAULT))
        .contains("0", "30", "60", "Density")
        .anyMatch(text -> text.startsWith("Number of") && text.endsWith("ones − 1.7e9"));
  }

  @Test
  void tickLabelsStandBesideTheirValues() {
    Figure figure = HeatMapTest.densities(x -> Examples.band(0, 0.3, 0));
    Rectangle2D map = Drawn.of(figure, Drawn.NO_LINES).heatMap();
    Map<String, Rectangle2D> inks = new HashMap<>();
    labels(figure, Drawn.NO_LINES).forEach(label -> inks.put(label.text, label.ink));
    Rectangle2D x = inks.get("0.3");
    assertThat(x.getCenterX()).isCloseTo(map.getMinX() + 0.3 * map.getWidth(), within(1.0));
    assertThat(x.getMinY() - map.getMaxY()).isBetween(5.0, 10.0);
    Rectangle2D y = inks.get("−1.5");
    assertThat(y.getCenterY()).isCloseTo(map.getMaxY() - map.getHeight() / 8, within(1.0));
    assertThat(map.getMinX() - y.getMaxX()).isBetween(5.0, 10.0);
  }

  @Test
  void legendShowsASampleBeforeEachLabel() {
    Figure figure = Examples.all().get("curve");
    Drawn drawn = Drawn.of(figure, PictureSettings.DEFAULT);
    Map<String, Color> samples = new HashMap<>();
    for (Label label : labels(figure, PictureSettings.DEFAULT)) {
      int left = (int) label.ink.getMinX() - 10;
      samples.put(label.text, drawn.at(Math.max(0, left), (int) label.ink.getCenterY()));
    }
    assertThat(samples)
        .containsEntry("Observations", Style.INK)
        .containsEntry("Mean", Style.BLUE)
        .containsEntry("95% for the curve", Style.MID_BLUE);
  }

  @Test
  void captionSaysHowManyPanelsFit() {
    assertThat(texts("curves-twelve", PictureSettings.DEFAULT))
        .contains("Showing the first 12 of 40 panels.", "Sensor 11");
    assertThat(
            texts("densities-five", new PictureSettings(200, 200, 1, "Drift", Palette.HEAT, true)))
        .contains("Drift", "Showing the first of 5 panels.", "Sensor 0")
        .doesNotContain("Sensor 1");
  }

  @Test
  void offsetsAreNeverCut() {
    assertThat(texts("densities-awkward", PictureSettings.DEFAULT))
        .anyMatch(text -> text.startsWith("Showing the first 6 of 100,000 panels."))
        .anyMatch(text -> text.endsWith(" − 1,700,005,000"));
  }

  @Test
  void longNamesKeepBothEndsAndWholeCharacters() {
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    String cut = Lettering.fit("Start\n" + "𠮷".repeat(100_000) + " end", font, 300);
    assertThat(cut).matches("Start (𠮷)+…(𠮷)+ end");
    assertThat(Lettering.width(cut, font)).isBetween(250.0, 300.0);
  }
}
