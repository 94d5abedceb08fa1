package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.CountPanel;
import org.bayesnodes.picture.Figure.Counts;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.bayesnodes.picture.Figure.Densities;
import org.bayesnodes.picture.Figure.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeatMapTest {
  private static final Range Y = new Range(-2, 2);

  /** One heat map, whose x runs from 0 to 1 and whose y from -2 to 2. */
  static Densities densities(DoubleFunction<Band> band, Point... points) {
    CurvePanel panel =
        new CurvePanel(
            "",
            "x",
            "y",
            new Range(0, 1),
            Y,
            new Range(0, 1),
            band,
            List.of(points),
            Figure.Scale.NUMBERS);
    return new Densities(List.of(panel), 1, 0.95);
  }

  private static double row(Rectangle map, Range range, double value) {
    return map.y + map.height * (range.to() - value) / range.width();
  }

  private static double[] column(Drawn drawn, Rectangle map, int column) {
    return IntStream.range(0, map.height)
        .mapToDouble(row -> drawn.at(map.x + column, map.y + row).getGreen())
        .toArray();
  }

  /** The middle of the brightest rows of a column. */
  private static double ridge(Drawn drawn, Rectangle map, int column) {
    double[] green = column(drawn, map, column);
    double top = Arrays.stream(green).max().orElseThrow();
    return map.y
        + 0.5
        + IntStream.range(0, green.length).filter(row -> green[row] == top).average().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"0.3, 1, 1", "1e-9, 1, 1", "1e-20, 1, 1", "1e-4, 6, 1", "1e-4, 2, 2.5"})
  void ridgeFollowsTheMeanAsOneEvenLine(double scale, int waves, double density) {
    DoubleUnaryOperator mean = x -> 1.5 * Math.sin(2 * Math.PI * waves * x);
    Drawn drawn =
        Drawn.of(
            densities(x -> Examples.band(mean.applyAsDouble(x), scale, 0)),
            new PictureSettings(800, 600, density, "", Palette.VIRIDIS, false));
    Rectangle map = drawn.heatMap();
    for (int column = 0; column < map.width; column++) {
      double here = ridge(drawn, map, column);
      assertThat(here)
          .isCloseTo(row(map, Y, mean.applyAsDouble((column + 0.5) / map.width)), within(1.0));
      assertThat(drawn.shade(map.x + column, (int) here)).as("no beads").isGreaterThan(0.85);
      if (column > 0) {
        double before = ridge(drawn, map, column - 1);
        for (int y = (int) Math.min(before, here); y <= Math.max(before, here); y++) {
          assertThat(Math.max(drawn.shade(map.x + column - 1, y), drawn.shade(map.x + column, y)))
              .as("no gap between columns")
              .isGreaterThan(0.75);
        }
      }
    }
  }

  @Test
  void colourBarTellsTheDensity() {
    StudentT noise = new StudentT(3);
    Densities figure = densities(x -> Examples.band(x - 0.5, 0.2 + x, 0, noise));
    double highest = Drawn.chart(figure).colourBar().y().range().to();
    // Student's t with 3 degrees of freedom peaks at 2 / (π√3).
    assertThat(highest).isCloseTo(2 / (Math.PI * Math.sqrt(3)) / 0.2, within(1e-9));
    Drawn drawn = Drawn.of(figure, Drawn.NO_LINES);
    Rectangle map = drawn.heatMap();
    for (int column = 0; column < map.width; column += 37) {
      for (int row = 0; row < map.height; row += 23) {
        double x = (column + 0.5) / map.width;
        double y = 2 - 4 * (row + 0.5) / map.height;
        double density = noise.density((y - x + 0.5) / (0.2 + x)) / (0.2 + x);
        assertThat(drawn.shade(map.x + column, map.y + row))
            .isCloseTo(Math.sqrt(density / highest), within(0.015));
      }
    }
  }

  @Test
  void skewThatChangesAlongXIsDrawnAsItIs() {
    CurvePanel panel = Examples.skewed();
    Densities figure = new Densities(List.of(panel), 1, 0.95);
    double highest = Drawn.chart(figure).colourBar().y().range().to();
    // A log-normal peaks at exp(σ²/2 − μ) / (σ√(2π)).
    assertThat(highest).isCloseTo(Math.exp(0.045) / 0.3 / Math.sqrt(2 * Math.PI), within(1e-4));
    Drawn drawn = Drawn.of(figure, Drawn.NO_LINES);
    Rectangle map = drawn.heatMap();
    for (int column = 0; column < map.width; column += 37) {
      Band band = panel.band().apply((column + 0.5) / map.width);
      for (int row = 0; row < map.height; row += 3) {
        double density = band.observation().density(9 - 10 * (row + 0.5) / map.height);
        assertThat(drawn.shade(map.x + column, map.y + row))
            .isCloseTo(Math.sqrt(density / highest), within(0.015));
      }
    }
  }

  @Test
  void observationsAndLinesLieOnTop() {
    Densities figure = densities(x -> Examples.band(0.5, 0.4, 0), new Point(0.25, -1));
    Drawn plain = Drawn.of(figure, Drawn.NO_LINES);
    Drawn lined = Drawn.of(figure, PictureSettings.DEFAULT);
    Rectangle map = plain.heatMap();
    assertThat(plain.at(map.x + map.width / 4, (int) row(map, Y, -1))).isEqualTo(Color.WHITE);
    int[] changed =
        IntStream.range(map.y, map.y + map.height)
            .filter(y -> !plain.at(map.x + 2, y).equals(lined.at(map.x + 2, y)))
            .toArray();
    double[] lines = DoubleStream.of(-0.3, 0.5, 1.3).map(y -> row(map, Y, y)).toArray();
    for (double line : lines) {
      assertThat(Arrays.stream(changed)).anyMatch(y -> Math.abs(y + 0.5 - line) < 1);
    }
    for (int y : changed) {
      assertThat(Arrays.stream(lines)).anyMatch(line -> Math.abs(y + 0.5 - line) < 2);
    }
  }

  @ParameterizedTest
  @CsvSource({"25, 7, 40", "40, 1e-4, 4e6", "1e12, 1, 7e12"})
  void likeliestCountIsBrightest(double shape, double rate, double most) {
    CountPanel panel =
        new CountPanel(
            "",
            "e",
            "count",
            new Range(1, 6),
            new Range(0, most),
            e -> NegativeBinomial.of(shape, rate, e),
            List.of(),
            Figure.Scale.NUMBERS,
            null);
    Drawn drawn = Drawn.of(new Counts(List.of(panel), 1, 0.95), Drawn.NO_LINES);
    Rectangle map = drawn.heatMap();
    for (int column = 0; column < map.width; column++) {
      double mode = Math.floor((shape - 1) * (1 + 5 * (column + 0.5) / map.width) / rate);
      int y = (int) row(map, new Range(-0.5, most + 0.5), mode);
      assertThat(drawn.shade(map.x + column, y)).isGreaterThan(0.85);
      assertThat(ridge(drawn, map, column)).isCloseTo(y, within(1.5 + map.height / most));
    }
  }
}
