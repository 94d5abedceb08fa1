package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.bayesnodes.picture.Figure.Curves;
import org.bayesnodes.picture.Figure.Densities;
import org.bayesnodes.picture.Figure.Scale;
import org.bayesnodes.picture.Ticks.Tick;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dates, levels and the region beyond the data. */
class AxesTest {
  private static final Ticks.Room ROOM = new Ticks.Room(700, 56, 60, label -> 6.5 * label.length());

  private static List<Tick> dateTicks(double from, double days) {
    return Ticks.along(Axis.along("day", new Range(from, from + days), Scale.DATES), ROOM);
  }

  @ParameterizedTest
  @CsvSource({
    "2024-02-27, 0.25, 2024-02-27 00:00, 2024-02-27 01:00",
    "2024-02-28, 3, 2024-02-28, 2024-02-29",
    "2024-02-28, 50, 2024-03-04, 2024-03-11",
    "1969-11-15, 700, 1970-01, 1970-03",
    "1893-06-01, 40000, 1900, 1910"
  })
  void datesGetRoundTicks(LocalDate from, double days, String first, String second) {
    assertThat(dateTicks((double) from.toEpochDay(), days))
        .extracting(Tick::label)
        .startsWith(first, second);
  }

  @Test
  void anyRangeOfDatesHasTicksWhereTheirDatesLie() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 300; trial++) {
      double from = random.nextDouble(-700_000, 100_000);
      List<Tick> ticks = dateTicks(from, Math.pow(10, random.nextDouble(-4.4, 6.4)));
      assertThat(ticks).hasSizeBetween(2, 13);
      assertThat(ticks).extracting(Tick::label).doesNotHaveDuplicates();
      for (Tick tick : ticks) {
        assertThat(LocalDate.ofEpochDay((long) Math.floor(tick.value())).toString())
            .startsWith(tick.label().split(" ", 2)[0]);
      }
    }
    assertThat(dateTicks(0, 1e12)).extracting(Tick::label).contains("0");
  }

  @Test
  void shortLogarithmicAxisHasEvenSteps() {
    Axis axis = Axis.logarithmic("", new Range(Math.log10(0.88), Math.log10(1.23)));
    assertThat(Ticks.along(axis, ROOM))
        .contains(new Tick(0, "1.00"), new Tick(Math.log10(1.2), "1.20"));
  }

  @Test
  void eachLevelHasMarksOfItsOwn() {
    Curves figure = new Curves(List.of(Examples.levels(List.of("no", "yes"), true)), 1, 0.95);
    assertThat(Drawn.chart(figure).panels().get(0).x().names()).containsExactly("no", "yes");
    Drawn drawn = Drawn.of(figure, PictureSettings.DEFAULT);
    Rectangle bands = drawn.extent(Style.PALE_BLUE);
    // The first level is the higher one, and nothing joins the two.
    assertThat(drawn.at(bands.x + 1, bands.y + 1)).isEqualTo(Style.PALE_BLUE);
    assertThat(drawn.at(bands.x + bands.width - 2, bands.y + bands.height - 2))
        .isEqualTo(Style.PALE_BLUE);
    for (int y = bands.y; y < bands.getMaxY(); y++) {
      assertThat(drawn.at((int) bands.getCenterX(), y)).isNotIn(Style.PALE_BLUE, Style.BLUE);
    }
  }

  @Test
  void curveAloneHasNoBandForObservations() {
    Figure figure = Examples.all().get("curve-effect");
    Chart chart = Drawn.chart(figure);
    assertThat(chart.legend())
        .extracting(LegendKey::label)
        .containsExactly("Observations", "Mean", "95% for the curve");
    assertThat(chart.caption()).isEmpty();
    assertThat(Drawn.of(figure, PictureSettings.DEFAULT).extent(Style.MID_BLUE).width)
        .isGreaterThan(600);
  }

  @Test
  void onlyWhatLiesBeyondTheDataIsHatched() {
    Drawn plain = Drawn.of(observedUpTo(0.99), Drawn.NO_LINES);
    Drawn hatched = Drawn.of(observedUpTo(0.6), Drawn.NO_LINES);
    Rectangle map = hatched.heatMap();
    int first = map.x;
    // Dark rows far below the band, where nothing else differs.
    while (plain.at(first, 450).equals(hatched.at(first, 450))) {
      first++;
    }
    assertThat((first - map.x) / map.getWidth()).isCloseTo(0.6, within(0.02));
    assertThat(Drawn.chart(observedUpTo(0.6)).legend())
        .extracting(LegendKey::label)
        .contains("Beyond the data");
    assertThat(Drawn.chart(observedUpTo(0.99)).legend())
        .extracting(LegendKey::label)
        .doesNotContain("Beyond the data");
  }

  private static Figure observedUpTo(double end) {
    CurvePanel panel =
        new CurvePanel(
            "",
            "x",
            "y",
            new Range(0, 1),
            new Range(-2, 2),
            new Range(0, end),
            x -> Examples.band(0, 0.1, 0),
            List.of(),
            Scale.NUMBERS);
    return new Densities(List.of(panel), 1, 0.95);
  }
}
