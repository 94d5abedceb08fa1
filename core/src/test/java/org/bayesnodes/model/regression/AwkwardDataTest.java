package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

/** Data on which a fit can go wrong gives a right answer, or a message that names the cause. */
class AwkwardDataTest {
  private static final PolynomialSettings AUTOMATIC =
      model(Degree.DEFAULT, new CoefficientPrior.Automatic());
  private static final PolynomialSettings OPEN =
      model(Degree.exactly(2), new CoefficientPrior.Manual(null, null));
  private final Runs runs = new Runs();

  private static PolynomialSettings model(Degree degree, CoefficientPrior prior) {
    return new PolynomialSettings(List.of("x"), "y", null, degree, prior);
  }

  private static PolynomialSettings flat(int degree) {
    return model(Degree.exactly(degree), new CoefficientPrior.Flat());
  }

  private static MemoryTable data(DoubleUnaryOperator y, double... x) {
    var table = MemoryTable.of("x", "y");
    Arrays.stream(x).forEach(at -> table.row(at, y.applyAsDouble(at)));
    return table;
  }

  private static DoubleUnaryOperator noisy(DoubleUnaryOperator curve) {
    var random = new Random(1);
    return x -> curve.applyAsDouble(x) + 0.1 * random.nextGaussian();
  }

  private MemoryTable predict(PolynomialSettings model, MemoryTable data, double... x) {
    return runs.predict(runs.regression(model, data).first(), data(unused -> 0, x));
  }

  @Test
  void constantTarget() {
    for (PolynomialSettings model : List.of(AUTOMATIC, flat(1))) {
      var predicted = predict(model, data(x -> 7, 1, 2, 3, 4), 2.5);
      assertThat(predicted.numbers("Prediction")).containsExactly(7);
      assertThat(predicted.cell(0, "Upper")).isNull();
      assertThat(runs.warnings.remove(0)).contains("constant");
    }
    var manual = model(Degree.exactly(0), new CoefficientPrior.Manual(1.0, 1.0));
    assertClose(predict(manual, data(x -> 7, 1, 2, 3, 4), 2).number(0, "Prediction"), 5.6, 1e-14);
    assertClose(
        predict(manual, data(x -> 0, 1, 2, 3, 4), 2).number(0, "Prediction SD"),
        Math.sqrt(1.2),
        1e-14);
    assertClose(predict(OPEN, data(x -> 7, 1, 2, 3, 4, 5, 6), 2).number(0, "Prediction"), 7, 1e-13);
  }

  @Test
  void constantPredictor() {
    assertRefused(
        () -> runs.regression(AUTOMATIC, data(noisy(x -> 1), 5, 5, 5)), "'x' is constant");
  }

  @Test
  void fewRows() {
    assertRefused(() -> runs.regression(AUTOMATIC, data(x -> x)), "no usable rows");
    assertRefused(() -> runs.regression(AUTOMATIC, data(x -> x, 1)), "one row");
    assertRefused(() -> runs.regression(flat(2), data(Math::exp, 1, 2, 3)), "more rows", "3 terms");
    for (var few : List.of(data(Math::exp, 1, 2), data(Math::exp, 1, 2, 3))) {
      var predicted = predict(AUTOMATIC, few, 1.5);
      assertThat(Math.exp(1.5))
          .isBetween(predicted.number(0, "Lower"), predicted.number(0, "Upper") - 5);
      assertThat(predicted.cell(0, "Prediction SD"))
          .as("a t with so few degrees of freedom has no SD")
          .isNull();
    }
  }

  @Test
  void repeatedX() {
    var data = data(noisy(x -> x * x), IntStream.range(0, 30).mapToDouble(i -> i % 3).toArray());
    var predicted = predict(AUTOMATIC, data, 1, 0.5);
    assertClose(predicted.number(0, "Prediction"), 1, 0.1);
    assertThat(predicted.number(1, "Prediction SD"))
        .as("nothing is known between the levels")
        .isGreaterThan(3 * predicted.number(0, "Prediction SD"));
    assertRefused(() -> runs.regression(flat(3), data), "4 distinct values of 'x'");
  }

  @Test
  void exactFit() {
    var data = data(x -> 1 + 2 * x - x * x / 4, IntStream.range(0, 15).asDoubleStream().toArray());
    for (PolynomialSettings model : List.of(AUTOMATIC, flat(2), OPEN)) {
      var predicted = predict(model, data, 2.5);
      assertClose(predicted.number(0, "Prediction"), 4.4375, 1e-13);
      assertThat(predicted.number(0, "Prediction SD")).isBetween(1e-17, 1e-12);
      assertThat(runs.warnings.remove(0)).contains("exactly");
    }
  }

  @Test
  void identicalPredictors() {
    var points = Points.of(1, 40, 1, 0, 1);
    var data = MemoryTable.of("x", "v", "y");
    points.rows().forEach(row -> data.row(row[0], row[0], row[2]));
    var both =
        runs.regression(
            new PolynomialSettings(List.of("x", "v"), "y", null, Degree.DEFAULT, AUTOMATIC.prior()),
            data);
    var predicted =
        runs.predict(both.first(), MemoryTable.of("x", "v").row(0.5, 0.5).row(0.1, 0.9));
    assertClose(
        predicted.number(0, "Prediction"),
        predict(AUTOMATIC, data, 0.5).number(0, "Prediction"),
        1e-3);
    assertThat(predicted.number(1, "Prediction SD"))
        .isGreaterThan(3 * predicted.number(0, "Prediction SD"));
    assertRefused(
        () ->
            runs.regression(
                new PolynomialSettings(
                    List.of("x", "v"), "y", null, Degree.exactly(2), flat(2).prior()),
                data),
        "'v'",
        "identical");
  }

  @Test
  void tightClusterWithDistantPoints() {
    double[] x =
        IntStream.range(0, 62).mapToDouble(i -> i < 60 ? i / 60.0 : 1e4 * (i - 59)).toArray();
    var data = data(noisy(at -> at < 2 ? 3 * at * at : 5), x);
    var predicted = predict(AUTOMATIC, data, 0.5, 1e4, 5e3);
    assertThat(0.75).isBetween(predicted.number(0, "Lower"), predicted.number(0, "Upper"));
    assertThat(5.0).isBetween(predicted.number(1, "Lower"), predicted.number(1, "Upper"));
    assertThat(predicted.number(0, "Prediction SD")).isLessThan(0.5);
    assertThat(predicted.number(2, "Prediction SD")).isGreaterThan(10);
    assertRefused(() -> runs.regression(flat(9), data), "too close together");
  }

  @Test
  void evidenceThatDrivesAVarianceToZero() {
    assertRefused(
        () ->
            runs.regression(
                OPEN,
                data(x -> x % 2 == 0 ? 1 : -1, 0, 1, 1, 0, 2, 3, 3, 2)
                    .with("x", x -> Math.floor(x / 2))),
        "prior variance to zero");
    assertRefused(() -> runs.regression(OPEN, data(x -> 0, 1, 2, 3, 4)), "noise variance to zero");
    var given = model(Degree.exactly(5), new CoefficientPrior.Manual(null, 100.0));
    for (int i = 0; i < 20; i++) {
      var few = data(Math::sin, 1, 2 + i / 40.0, 3);
      assertRefused(() -> runs.regression(given, few), "noise variance to zero");
    }
  }

  @Test
  void aGroupWithoutAnEstimateKeepsItsRowAndItsData() {
    var byGroup = LearnerSettings.DEFAULT.groupedBy("g");
    var data =
        MemoryTable.of("g:TEXT", "x", "y")
            .row("a", 1, 1)
            .row("a", 2, 3)
            .row("b", 1, 5)
            .row("c", null, 1);
    var first = runs.regression(AUTOMATIC, byGroup, data, null);
    assertThat(first.first().numbers("Rows")).containsExactly(2, 1, 0);
    assertThat(first.first().cell(1, "Noise SD")).isNull();
    assertThat(first.second().cell(10, "Mean")).isNull();
    assertThat(runs.warnings).hasSize(3).anyMatch(w -> w.contains("group 'b'"));
    var second =
        runs.regression(AUTOMATIC, byGroup, data.slice(0, 0).row("b", 2, 7), first.first()).first();
    assertClose(second.number(1, "Noise SD"), second.number(0, "Noise SD"), 1e-12);
  }

  @Test
  void weightsAndImpossibleValues() {
    var points = Points.of(1, 20, 1, 0, 1);
    var model = points.model(Degree.DEFAULT, AUTOMATIC.prior());
    runs.regression(model, points.table().row(99, 0, 99, 0))
        .first()
        .assertSameAs(runs.regression(model, points.table()).first(), 0);
    assertRefused(
        () -> runs.regression(model, points.table().row(1, 0, 1, -1)), "'w'", "row 21", "negative");
    assertRefused(
        () -> runs.regression(model, points.table().row(1, 0, -1 / 0.0, 1)), "'y'", "infinite");
    assertRefused(
        () -> runs.regression(model, points.table().row(1, 0, 1, 1e-300)), "'w'", "1e-150");
  }

  @Test
  void limits() {
    assertRefused(() -> Degree.exactly(31), "degree", "30");
    assertRefused(
        () ->
            new PolynomialSettings(
                IntStream.range(0, 23).mapToObj(i -> "x" + i).toList(),
                "y",
                null,
                Degree.DEFAULT,
                AUTOMATIC.prior()),
        "208 terms",
        "200");
    assertRefused(() -> model(Degree.DEFAULT, new CoefficientPrior.Flat()), "Fix the degree");
    var huge = model(Degree.exactly(30), new CoefficientPrior.Manual(1.0, 1.0));
    assertRefused(() -> runs.regression(huge, data(x -> x, 1e12, 2e12)), "raw powers");
  }
}
