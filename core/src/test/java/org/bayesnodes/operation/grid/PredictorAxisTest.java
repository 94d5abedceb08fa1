package org.bayesnodes.operation.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

class PredictorAxisTest {
  private static final LocalDate START = LocalDate.parse("2024-01-01");

  private final Runs runs = new Runs();
  private final MemoryTable posterior;

  PredictorAxisTest() {
    MemoryTable data = MemoryTable.of("store:TEXT", "day:DATE", "Y", "sales");
    for (int i = 0; i < 60; i++) {
      double price = 40 + i * 7 % 61;
      data.row(i % 2 == 0 ? "a" : "b", START.plusDays(i), price, 200 + i - price + Math.sin(5 * i));
    }
    Variables variables = new Variables(List.of("store", "day", "Y"), "sales", null);
    posterior =
        runs.learn(
            Polynomial.learner(RegressionSettings.of(variables, Seasons.NONE)),
            LearnerSettings.DEFAULT,
            data,
            null);
    runs.warnings.clear();
  }

  private Runs.Pair grid(String predictor, XRange x) {
    GridSettings settings =
        new GridSettings(
            x == null ? null : x.range(),
            null,
            3,
            2,
            predictor,
            0,
            null,
            null,
            0.95,
            x != null && x.dates(),
            true,
            0);
    MemoryTable[] tables = new MemoryTable[2];
    new PredictiveGrid(settings, PosteriorLayout.read(posterior), null)
        .write(
            posterior,
            null,
            columns -> tables[0] = new MemoryTable(columns),
            columns -> tables[1] = new MemoryTable(columns),
            runs);
    return new Runs.Pair(tables[0], tables[1]);
  }

  private static void assertEndsIn(Runs.Pair tables, String name, ColumnType type, Object last) {
    for (MemoryTable table : List.of(tables.first(), tables.second())) {
      assertThat(table.schema().columns()).last().isEqualTo(new Column(name, type));
      assertThat(table.cell(table.size() - 1, name)).isEqualTo(last);
    }
  }

  @Test
  void anObservationIsDrawnUnlessItLacksTheValueOnTheAxis() {
    MemoryTable observations =
        MemoryTable.of("store:TEXT", "day:DATE", "Y", "sales")
            .row("a", START.plusDays(3), 50.0, 153.0)
            .row("a", START.plusDays(4), null, 140.0)
            .row("b", null, 60.0, 150.0);
    GridSettings settings =
        new GridSettings(null, null, 3, 2, "day", 0, null, null, 0.95, false, false, 0);
    Figure figure =
        new PredictiveGrid(settings, PosteriorLayout.read(posterior), observations.schema())
            .run(posterior, observations, block -> {}, block -> {}, runs)
            .get();
    double start = (double) START.toEpochDay();
    assertThat(((Figure.Densities) figure).panels().get(0).points())
        .extracting(Figure.Point::x)
        .containsExactly(start + 3, start + 4);
    assertThat(runs.warnings)
        .containsExactly("The picture leaves out 1 row with a missing value in 'day'.");
  }

  @Test
  void bothTablesEndInThePredictorWithItsOwnType() {
    assertEndsIn(grid("store", null), "store", ColumnType.TEXT, "b");
    assertEndsIn(grid("Y", null), "Y (#1)", ColumnType.DOUBLE, 100.0);
    assertEndsIn(
        grid("day", XRange.parse("2024-03-01", "2024-03-31")),
        "day",
        ColumnType.DATE,
        LocalDate.parse("2024-03-31"));
    assertEndsIn(
        grid("day", XRange.parse("2024-03-01", "2024-03-02 06:00")),
        "day",
        ColumnType.DATE_TIME,
        LocalDateTime.parse("2024-03-02T06:00"));
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void xStaysBesideIt() {
    MemoryTable bands = grid("day", null).second();
    assertThat(bands.cell(0, "day")).isEqualTo(START);
    assertThat(bands.number(0, "X")).isEqualTo((double) START.toEpochDay());
  }

  @Test
  void yearsAreNotTakenForDaysSince1970() {
    assertRefused(
        () -> grid("day", XRange.parse("2024", "2026")),
        "2024 to 2026",
        "'day' was learned from 2024-01-01 to 2024-02-29",
        "as dates");
    assertEndsIn(
        grid("day", XRange.parse("19723", "19730")), "day", ColumnType.DATE, START.plusDays(7));
    assertThat(runs.warnings).singleElement().asString().contains("2024-01-01 to 2024-01-08");
  }

  @Test
  void aRangeOfAnotherPredictorNeverPassesUnremarked() {
    assertRefused(
        () -> grid("Y", XRange.parse("2024-01-01", "2024-02-01")), "is of dates", "40 to 100");
    assertRefused(() -> grid("store", XRange.parse("40", "100")), "category 'store'");
    grid("Y", XRange.parse("20", "150"));
    assertThat(runs.warnings).isEmpty();
    grid("Y", XRange.parse("0", "30"));
    grid("Y", XRange.parse("0", "50000"));
    grid("Y", XRange.parse("50", "51"));
    assertThat(runs.warnings)
        .hasSize(3)
        .allMatch(text -> text.contains("meant for this predictor"));
  }

  @Test
  void endsThatAreNoRangeAreRefused() {
    assertRefused(() -> XRange.parse("2024-01-01", "2026"), "two dates, or two numbers");
    assertRefused(() -> XRange.parse("2024-02-01", "2024-01-01"), "earlier date");
    assertRefused(() -> XRange.parse("1", "1,5"), "'1,5'");
    assertRefused(() -> XRange.parse("", "1"), "empty");
  }
}
