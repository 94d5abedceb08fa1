package org.bayesnodes.model.rateregression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

/** Continuing, merging, and what follows from a posterior. */
class MonitoringTest {
  private static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);
  private static final int WARDS = 6;
  private static final MemoryTable NO_HISTORY = MemoryTable.of();

  /** Sundays have half the cases, and January twice those of July. */
  private static MemoryTable cases(int fromDay, int toDay) {
    var draws = new Draws(fromDay);
    var table = MemoryTable.of("date:DATE", "ward:TEXT", "n");
    for (int day = fromDay; day < toDay; day++) {
      double season =
          (day % 7 == 6 ? 0.5 : 1) * Math.exp(0.35 * Math.cos(2 * Math.PI * day / 365.25));
      for (int ward = 0; ward < WARDS; ward++) {
        table.row(
            MONDAY.plusDays(day), "w" + ward, Rates.count(draws, (10 + 6 * ward) * season, 20));
      }
    }
    return table;
  }

  @Test
  void aContinuedSeriesRaisesFewFalseAlarmsAndCatchesAnOutbreak() {
    Rates rates = Rates.on("date", "ward").with("year week");
    MemoryTable posterior = rates.fit(cases(0, 420), NO_HISTORY).first();
    double alarms = 0;
    double scored = 0;
    int day = 420;
    for (; day < 720; day += 60) {
      MemoryTable next = cases(day, day + 60);
      alarms +=
          Arrays.stream(rates.score(posterior, next).numbers("P(At Least)"))
              .filter(p -> p < 0.01)
              .count();
      scored += next.size();
      posterior = rates.fit(next, posterior).first();
    }
    assertThat(alarms / scored).isBetween(0.003, 0.017);
    MemoryTable outbreak = cases(day, day + 1).with("n", n -> 100).slice(2, 3);
    assertThat(rates.score(posterior, outbreak).number(0, "P(At Least)")).isLessThan(1e-3);
  }

  @Test
  void keptRowsContinueAndMergeAsOneBatch() {
    Rates rates = Policies.rates();
    MemoryTable data = Policies.of(390, 2, 1).table();
    MemoryTable first = rates.fit(data.slice(0, 150), NO_HISTORY).first();
    MemoryTable second = rates.fit(data.slice(150, 390), NO_HISTORY).first();
    Runs.Pair whole = rates.fit(data);
    rates.fit(data.slice(150, 390), first).second().assertSameAs(whole.second(), 1e-9);
    rates.fit(data.slice(0, 0), second.plus(first)).second().assertSameAs(whole.second(), 1e-9);
    // A stored covariance has the 7 digits of a float, and one that is fitted on merging has all.
    rates.score(first.plus(second), data).assertSameAs(rates.score(whole.first(), data), 1e-7);
  }

  @Test
  void theCurvesIntervalIsThatOfTheRowsExpectedCount() {
    Rates rates = Policies.rates();
    MemoryTable data = Policies.of(300, 2, 1).table();
    MemoryTable posterior = rates.fit(data).first();
    MemoryTable scores = rates.score(posterior, data.slice(0, 1).with("e", e -> 1000));
    assertThat(scores.number(0, "Prediction"))
        .isStrictlyBetween(scores.number(0, "Curve Lower"), scores.number(0, "Curve Upper"));
    Runs.Pair grid = rates.runs().grid(GridSettings.DEFAULT, posterior, data);
    assertClose(
        Arrays.stream(grid.first().numbers("Probability")).sum(), grid.second().size(), 0.01);
  }

  @Test
  void thePictureShowsTheTrendTheWeekdaysAndTheLevelsWithTheirObservedRates() {
    Rates rates = Rates.on("date", "ward").with("year week");
    rates.fit(cases(0, 400));
    var noted = (Figure.Noted) rates.runs().figure.get();
    List<Figure.CurvePanel> panels = ((Figure.Curves) noted.figure()).panels();
    assertThat(panels)
        .allMatch(panel -> panel.yLabel().equals("n per row"))
        .extracting(Figure.CurvePanel::xLabel)
        .containsExactly("ward", "date (trend)", "date (weekday)", "date (time of year)");
    Figure.CurvePanel week = panels.get(2);
    assertThat(week.scale().levels()).hasSize(7).endsWith("Sun");
    assertClose(week.band().apply(6).mean() / week.band().apply(2).mean(), 0.5, 0.1);
    assertClose(week.points().get(6).y() / week.points().get(2).y(), 0.5, 0.1);
    assertThat(panels.get(0).points()).hasSize(WARDS);
    for (Figure.CurvePanel panel : panels) {
      panel
          .points()
          .forEach(point -> assertClose(point.y(), panel.band().apply(point.x()).mean(), 0.25));
    }
  }
}
