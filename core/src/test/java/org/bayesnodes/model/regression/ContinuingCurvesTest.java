package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

class ContinuingCurvesTest {
  private static final CoefficientPrior AUTOMATIC = new CoefficientPrior.Automatic();
  private final Runs runs = new Runs();

  private MemoryTable fit(PolynomialSettings model, MemoryTable data, MemoryTable previous) {
    return runs.regression(model, LearnerSettings.DEFAULT, data, previous).first();
  }

  private void assertSameFit(MemoryTable actual, MemoryTable expected, MemoryTable at) {
    actual.assertSameAs(expected, 1e-9, "Formula", "State", "Model");
    runs.predict(actual, at).assertSameAs(runs.predict(expected, at), 1e-9);
  }

  @Test
  void anySplitAndOrderGiveTheFitOfOneBatch() {
    var random = new SplittableRandom(9);
    for (int trial = 0; trial < 48; trial++) {
      var points =
          Points.of(
              trial,
              trial == 0 ? 40_000 : random.nextInt(30, 300),
              1 + trial % 2,
              trial % 3 == 0 ? 1.7e9 : 0,
              3);
      var data = points.table();
      if (trial % 5 == 1) {
        data = data.plus(Points.of(1, 20, 1, points.x(0)[0] + 300, 100).table());
      }
      PolynomialSettings model =
          switch (trial / 2 % 4) {
            case 0, 1 -> points.model(Degree.DEFAULT, AUTOMATIC);
            case 2 -> points.model(Degree.exactly(4), new CoefficientPrior.Flat());
            default -> points.model(Degree.upTo(3), new CoefficientPrior.Manual(null, null));
          };
      // With both variances given, even one row has an estimate. Only its sums are passed on.
      var lenient = points.model(model.degree(), new CoefficientPrior.Manual(1.0, 1.0));
      MemoryTable continued = null;
      MemoryTable parts = null;
      for (int from = 0, to; from < data.size(); from = to) {
        to =
            Math.min(
                data.size(), from + 1 + random.nextInt(random.nextBoolean() ? 3 : data.size() / 2));
        continued = fit(lenient, data.slice(from, to), continued);
        var part = fit(lenient, data.slice(from, to), null);
        parts = parts == null ? part : parts.plus(part);
      }
      var whole = fit(model, data, null);
      var at = data.shuffled(1).slice(0, 20);
      assertSameFit(fit(model, data.slice(0, 0), continued), whole, at);
      assertSameFit(fit(model, data.slice(0, 0), parts), whole, at);
      assertSameFit(fit(model, data.shuffled(2), null), whole, at);
    }
  }

  @Test
  void interleavedGroupsAreFittedAsIfAlone() {
    var model = new PolynomialSettings(List.of("x"), "y", null, Degree.DEFAULT, AUTOMATIC);
    var data = MemoryTable.of("g:INT", "x", "y");
    IntStream.range(0, 3)
        .forEach(
            g -> Points.of(g, 20_000, 1, g, 1).rows().forEach(row -> data.row(g, row[0], row[2])));
    var mixed = data.shuffled(3);
    var grouped =
        runs.regression(model, LearnerSettings.DEFAULT.groupedBy("g"), mixed, null).first();
    var last = data.slice(40_000, 60_000);
    runs.predict(grouped, last.slice(0, 50))
        .assertSameAs(runs.predict(fit(model, last, null), last.slice(0, 50)), 1e-9);
    assertThat(((Figure.Curves) runs.figure.get()).panels().get(0).points())
        .hasSize(2000)
        .anyMatch(p -> p.x() > 2.99)
        .anyMatch(p -> p.x() < 2.01);
  }

  @Test
  void aPreviousPosteriorServesALowerDegreeAndAnotherOrderOfPredictors() {
    var points = Points.of(1, 60, 2, 0, 1);
    var data = points.table();
    var previous = fit(points.model(Degree.DEFAULT, AUTOMATIC), data.slice(0, 30), null);
    var swapped =
        new PolynomialSettings(
            List.of("v", "x"), "y", "w", Degree.exactly(3), new CoefficientPrior.Flat());
    assertSameFit(fit(swapped, data.slice(30, 60), previous), fit(swapped, data, null), data);
    assertRefused(
        () -> fit(points.model(Degree.upTo(10), AUTOMATIC), data, previous),
        "degree 9",
        "degree 10");
    assertRefused(
        () ->
            fit(
                new PolynomialSettings(List.of("x"), "y", "w", Degree.DEFAULT, AUTOMATIC),
                data,
                previous),
        "other columns",
        "'v'");
    assertRefused(
        () ->
            fit(
                new PolynomialSettings(List.of("x", "v"), "y", null, Degree.DEFAULT, AUTOMATIC),
                data,
                previous),
        "other columns",
        "'w'");
  }

  @Test
  void theTimeGuardApplies() {
    var points = Points.of(1, 20, 1, 0, 1);
    var model = points.model(Degree.DEFAULT, AUTOMATIC);
    var timed = LearnerSettings.DEFAULT.timedBy(new TimeSettings("x", Repeats.FAIL, false, null));
    var previous = runs.regression(model, timed, points.table().slice(0, 10), null).first();
    assertThat(
            runs.regression(model, timed, points.table().slice(10, 20), previous)
                .first()
                .cell(0, "Rows"))
        .isEqualTo(20L);
    assertRefused(() -> runs.regression(model, timed, points.table(), previous), "already");
  }
}
