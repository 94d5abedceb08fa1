package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

/** Dates, categories and booleans, from the learner through Predictor and Grid. */
class PredictorKindsTest {
  private static final LocalDate START = LocalDate.of(2025, 1, 1);
  private static final List<String> COLOURS = List.of("red", "blue", "blue", "green");

  private final Automatic model = Automatic.on("day", "colour", "on");
  private final Runs runs = model.runs();

  private static MemoryTable none() {
    return MemoryTable.of("day:DATE", "colour:TEXT", "on:BOOLEAN", "y");
  }

  /** y = −day/10 + 3 if red + 5 if on, with noise of 0.2. */
  private static MemoryTable rows() {
    var random = new Random(5);
    var table = none();
    for (int day = 0; day < 121; day++) {
      String colour = COLOURS.get(random.nextInt(4));
      boolean on = random.nextInt(3) == 0;
      table.row(
          START.plusDays(day),
          colour,
          on,
          -day / 10.0
              + (colour.equals("red") ? 3 : 0)
              + (on ? 5 : 0)
              + 0.2 * random.nextGaussian());
    }
    return table;
  }

  private static GridSettings along(String predictor) {
    return new GridSettings(null, null, 500, 2, predictor, 1, null, null, 0.95);
  }

  @Test
  void coefficientsArePerDayAndAgainstTheCommonestLevel() {
    MemoryTable table = model.both(rows(), null).second();
    assertThat(IntStream.range(0, table.size()).mapToObj(i -> table.cell(i, "Term")))
        .containsExactly(
            "Intercept", "day", "colour = blue", "colour = green", "colour = red", "on");
    assertThat(table.number(1, "Mean")).isCloseTo(-0.1, within(0.002));
    assertThat(Arrays.copyOfRange(table.numbers("Mean"), 2, 6))
        .containsExactly(new double[] {0, 0, 3, 5}, within(0.15));
    assertClose(table.number(5, "Cov on"), Math.pow(table.number(5, "SD"), 2), 1e-9);
  }

  @Test
  void anUnseenLevelGetsAWiderIntervalAndAFlag() {
    var predicted =
        runs.predict(
            model.fit(rows()),
            none()
                .row(START, "pink", false, 0.0)
                .row(START, "red", false, 0.0)
                .row(START, " ", false, 0.0));
    assertThat(predicted.number(1, "Prediction")).isCloseTo(3, within(0.2));
    assertThat(predicted.number(0, "Prediction SD"))
        .isGreaterThan(4 * predicted.number(1, "Prediction SD"));
    assertThat(predicted.numbers("Extrapolated")).containsExactly(1, 0, 1);
  }

  @Test
  void theGridRunsAlongDaysOrLevelsAndHoldsValuesThatOccur() {
    MemoryTable posterior = model.fit(rows());
    MemoryTable levels = runs.grid(along("colour"), posterior, rows()).second();
    assertThat(levels.numbers("Prediction"))
        .containsExactly(new double[] {-6, -6, -3}, within(0.15));
    assertThat(levels.cell(2, "X Label")).isEqualTo("red");
    var panel = ((Figure.Densities) runs.figure.get()).panels().get(0);
    assertThat(panel.scale().levels()).containsExactly("blue", "green", "red");
    assertThat(panel.points())
        .hasSize(121)
        .allMatch(point -> Math.abs(point.y() - (point.x() == 2 ? -3 : -6)) < 0.9);
    MemoryTable days = runs.grid(along("day"), posterior, null).second();
    assertThat(days.size()).isEqualTo(121);
    assertThat(days.cell(31, "X Label")).isEqualTo("2025-02-01");
  }

  @Test
  void theKindIsRememberedWhateverTypeComesLater() {
    MemoryTable coded =
        rows().with("colour", ColumnType.TEXT, colour -> "" + COLOURS.indexOf(colour));
    MemoryTable later =
        coded
            .with("colour", ColumnType.INT, code -> Integer.valueOf((String) code))
            .with("day", ColumnType.TEXT, Object::toString);
    MemoryTable continued =
        model.fit(later.slice(50, 121), model.fit(coded.slice(0, 50), MemoryTable.of()));
    runs.predict(continued, later).assertSameAs(runs.predict(model.fit(coded), coded), 1e-12);
    assertRefused(
        () -> runs.predict(continued, coded.with("day", ColumnType.INT, day -> 1)),
        "'day'",
        "is a date");
    assertRefused(
        () -> runs.predict(continued, later.with("day", ColumnType.TEXT, day -> "soon")),
        "row 1",
        "'soon'");
  }

  @Test
  void aFirstNightWithoutValuesSettlesNothing() {
    MemoryTable first = model.fit(none(), MemoryTable.of());
    assertThat(model.fit(rows(), first).cell(0, "State"))
        .isEqualTo(model.fit(rows()).cell(0, "State"));
  }

  @Test
  void manyDatesThatHideTheirOrderAreRefusedAndAFewAreLabels() {
    var table = MemoryTable.of("day:TEXT", "y");
    for (int i = 0; i < 120; i++) {
      table.row("1/%d/2026".formatted(1 + i / 4), Math.sin(i));
    }
    assertRefused(() -> Automatic.on("day").fit(table), "'day'", "'1/1/2026'", "Convert it");
    assertThat(Automatic.on("day").fit(table.slice(0, 48)).cell(0, "Model"))
        .asString()
        .contains("category=day");
  }

  @Test
  void idsAndNumbersWithAStrayWordAreRefused() {
    var ids = MemoryTable.of("key:TEXT", "x:TEXT", "y");
    for (int i = 0; i < 5100; i++) {
      ids.row("K" + i, i == 7 ? "n/a" : "" + i % 50, 1.0 * i);
    }
    assertRefused(() -> Automatic.on("key").fit(ids.slice(0, 40)), "'key'", "an id");
    Automatic job = Automatic.on("key");
    job.fit(ids.slice(0, 120), MemoryTable.of());
    assertThat(job.runs().warnings).anyMatch(warning -> warning.contains("an id"));
    assertRefused(() -> Automatic.on("key").fit(ids), "'key'", "limit", "5,000");
    assertRefused(() -> Automatic.on("x").fit(ids), "'x'", "'n/a'");
  }

  @Test
  void aPolynomialTakesDatesButNoCategories() {
    var line =
        new PolynomialSettings(
            List.of("day", "on"), "y", null, Degree.exactly(1), new CoefficientPrior.Flat());
    var fit = runs.regression(line, rows());
    var asNumbers =
        runs.regression(
            line, rows().with("day", ColumnType.LONG, day -> ((LocalDate) day).toEpochDay()));
    fit.second().assertSameAs(asNumbers.second(), 0);
    assertClose(
        runs.grid(along("day"), fit.first(), null).second().number(0, "Prediction"),
        runs.predict(fit.first(), none().row(START, "", false, 0.0)).number(0, "Prediction"),
        1e-12);
    assertRefused(
        () ->
            runs.regression(
                new PolynomialSettings(List.of("colour"), "y", null, line.degree(), line.prior()),
                rows()),
        "'colour'",
        "category");
  }

  @Test
  void aSeasonNeedsASuitablePredictor() {
    assertRefused(() -> Automatic.on("on").with("year").fit(rows()), "'year'", "needs dates");
    assertRefused(() -> Automatic.on("colour").with("12").fit(rows()), "'colour'", "category");
    assertRefused(() -> Seasons.parse("moon"), "'moon'");
    assertRefused(() -> Seasons.parse("0"), "period");
  }

  @Test
  void movedPointsScatterAsTheBandBesideThemSays() {
    var rows = MemoryTable.of("x", "side:TEXT", "y");
    var random = new Random(1);
    for (int i = 0; i < 600; i++) {
      double x = 6 * random.nextDouble();
      rows.row(x, i % 2 == 0 ? "left" : "right", Math.exp(x + i % 2 + 0.2 * random.nextGaussian()));
    }
    Automatic growth = Automatic.on("x", "side");
    growth.fit(rows);
    var panel =
        ((Figure.Curves) ((Figure.Noted) growth.runs().figure.get()).figure()).panels().get(1);
    long inside =
        panel.points().stream()
            .filter(
                point -> {
                  Interval band = panel.band().apply(point.x()).interval();
                  return point.y() >= band.lower() && point.y() <= band.upper();
                })
            .count();
    assertThat(inside).isBetween(555L, 585L);
    assertThat(panel.y().to()).isLessThan(200);
  }

  @Test
  void tooManyPredictorsOrSeasonsAndASingleRowAreRefused() {
    var rows = MemoryTable.of("c:TEXT", "x", "y").row("a", 1.0, 2.0).row("b", 2.0, 3.0);
    String[] many = IntStream.range(0, 201).mapToObj(j -> "x" + j).toArray(String[]::new);
    assertRefused(() -> Automatic.on(many).fit(rows), "201 predictors", "200");
    assertRefused(() -> Automatic.on("x").with("2 3 5 7 11"), "at most 4 seasons");
    assertRefused(() -> Automatic.on("x").fit(rows.slice(0, 1)), "one row");
  }
}
