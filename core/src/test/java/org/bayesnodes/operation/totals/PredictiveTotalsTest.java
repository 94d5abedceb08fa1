package org.bayesnodes.operation.totals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.means.Means;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.SizeChoice;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PredictiveTotalsTest {
  private static final MemoryTable GEOMETRIC = MemoryTable.of("Alpha", "Beta").row(1, 2);

  private final Runs runs = new Runs();

  private MemoryTable totals(
      MemoryTable posterior, MemoryTable data, String multiplier, String observed, String... by) {
    var settings =
        new TotalsSettings(
            List.of(by),
            multiplier,
            observed,
            0.9,
            SizeChoice.AS_LEARNED,
            0.95,
            MissingValues.SKIP);
    var node = new PredictiveTotals(settings, PosteriorLayout.read(posterior), data.schema());
    var out = new MemoryTable(node.schema());
    runs.figure = node.run(posterior, data, out, runs);
    return out;
  }

  private MemoryTable rates(MemoryTable rows, String... groups) {
    var learning = LearnerSettings.DEFAULT.groupedBy(groups);
    return runs.counts(
        Runs.Counting.of("n", null, new RatePrior.Automatic(), null, null, learning), rows, null);
  }

  private MemoryTable line(MemoryTable rows, String weight, String... groups) {
    var settings =
        new PolynomialSettings(
            List.of("x"), "y", weight, Degree.exactly(1), new CoefficientPrior.Flat());
    return runs.regression(settings, LearnerSettings.DEFAULT.groupedBy(groups), rows, null).first();
  }

  private static boolean holds(MemoryTable totals, int row) {
    double observed = totals.number(row, "Observed");
    return observed >= totals.number(row, "Lower") && observed <= totals.number(row, "Upper");
  }

  private static double coverage(MemoryTable totals) {
    return IntStream.range(0, totals.size()).filter(i -> holds(totals, i)).count()
        / (double) totals.size();
  }

  /** Two rows under Gamma(1, 2) sum to k with the probability 2^−(k + 1). */
  @Test
  void countsOfOneRateSumToANegativeBinomial() {
    var data = MemoryTable.of("week:INT", "n").row(1, 2).row(2, null).row(1, 1).row(1, null);
    var expected =
        MemoryTable.of(
                "week:INT",
                "Rows:LONG",
                "Prediction",
                "Prediction SD",
                "Lower:LONG",
                "Upper:LONG",
                "Quantile:LONG",
                "Observed:LONG",
                "Observed / Predicted",
                "P(At Most)",
                "P(At Least)")
            .row(1, 2L, 1.0, Math.sqrt(2), 0L, 5L, 3L, 3L, 3.0, 15 / 16.0, 1 / 8.0)
            .row(2, 0L, null, null, null, null, null, null, null, null, null);

    totals(GEOMETRIC, data, null, "n", "week").assertSameAs(expected, 1e-14);

    assertThat(runs.warnings).singleElement().asString().contains("leave out 2 rows", "'n'");
    assertThat(((Figure.Totals) runs.figure.get()).totals()).hasSize(1);
  }

  @Test
  void onePriceKeepsTheTotalExactAndRowsOfNoValueAddNothing() {
    var data = MemoryTable.of("n", "price").row(7, 0).row(2, 0.1).row(1, 0.1);

    var total = totals(GEOMETRIC, data, "price", "n");

    assertClose(total.number(0, "Upper"), 0.5, 1e-15);
    assertClose(total.number(0, "P(At Least)"), 1 / 8.0, 1e-14);
    assertThat(totals(GEOMETRIC, data.slice(0, 1), "price", "n").numbers("Upper")).containsOnly(0);
  }

  /** With n = 10 and Sxx = 20, Σmy has the variance s² (Σm²/w + (Σm)²/n + (Σmx)²/Sxx). */
  @Test
  void aLineGivesTheTextbooksInterval() {
    var rows = MemoryTable.of("x", "y", "w");
    for (double x = -2; x <= 2; x++) {
      rows.row(x, 1 + 3 * x + 0.5, 1).row(x, 1 + 3 * x - 0.5, 1);
    }
    var data = MemoryTable.of("x", "w", "m").row(1, 1, 2).row(4, 2, -1).row(5, 4, 3);

    var total = totals(line(rows, "w"), data, "m", null);

    double scale = Math.sqrt(2.5 / 8 * (6.75 + 16 / 10.0 + 169 / 20.0));
    assertClose(total.number(0, "Prediction"), 43, 1e-13);
    assertClose(total.number(0, "Upper"), 43 + 2.306004135204166 * scale, 1e-12);
    assertClose(total.number(0, "Prediction SD"), scale * Math.sqrt(8 / 6.0), 1e-12);
  }

  @Test
  void aTotalOfOneRowIsThePredictorsForecast() {
    var draws = new Draws(1);
    var history = MemoryTable.of("g:INT", "n", "trials");
    var data = MemoryTable.of("g:INT", "trials");
    for (int i = 0; i < 300; i++) {
      history.row(i % 10, draws.lumpy(5 + i % 10, 4), 200);
    }
    IntStream.range(0, 11).forEach(g -> data.row(g, 1 + 30 * g));
    var shares = BetaBinomialModel.learner(ShareSettings.of("n", "trials"));

    for (var posterior :
        List.of(
            rates(history, "g"),
            runs.learn(shares, LearnerSettings.DEFAULT.groupedBy("g"), history, null))) {
      var columns = List.of("Prediction", "Prediction SD", "Lower", "Upper");
      totals(posterior, data, null, null, "g")
          .select(columns)
          .assertSameAs(runs.predict(posterior, data).select(columns), 1e-12);
    }
  }

  /** Each trial has five lumpy groups. The prices are all 1, or differ, or differ in sign too. */
  @ParameterizedTest
  @CsvSource({"0, 1", "3, 1", "3, -1"})
  void totalsAcrossGroupsHold(int spread, int sign) {
    var draws = new Draws(spread + 2 + sign);
    var history = MemoryTable.of("trial:INT", "g:INT", "n");
    var data = MemoryTable.of("trial:INT", "g:INT", "n", "price");
    for (int i = 0; i < 1000 * 5; i++) {
      double rate = 2 * draws.gamma(2);
      for (int row = 0; row < 20; row++) {
        history.row(i / 5, i % 5, draws.lumpy(rate, 3));
        double price = (1 + spread * (i % 5) + spread * (row % 2)) * (i % 2 == 0 ? 1 : sign);
        data.row(i / 5, i % 5, draws.lumpy(rate, 3), price);
      }
    }

    var totals = totals(rates(history, "trial", "g"), data, "price", "n", "trial");

    assertThat(coverage(totals)).isBetween(0.93, 0.97);
  }

  /**
   * Next year's total of many small groups, old or new, is uncertain mostly through the level that
   * the learned prior gives them all.
   */
  @ParameterizedTest
  @CsvSource({"0, 0", "0.5, 0", "0.5, 1000"})
  void aPortfolioSharesTheErrorOfItsLearnedPrior(double spread, int firstNew) {
    var draws = new Draws(7);
    int held = 0;
    for (int trial = 0; trial < 300; trial++) {
      var history = MemoryTable.of("policy:INT", "n");
      var data = MemoryTable.of("policy:INT", "n");
      for (int policy = 0; policy < 200; policy++) {
        double rate = 0.5 * draws.logNormal(spread);
        history.row(policy, draws.poisson(rate));
        double next = firstNew == 0 ? rate : 0.5 * draws.logNormal(spread);
        data.row(firstNew + policy, draws.poisson(next))
            .row(firstNew + policy, draws.poisson(next));
      }
      held += holds(totals(rates(history, "policy"), data, null, "n"), 0) ? 1 : 0;
    }

    assertThat(held / 300.0).isBetween(0.92, 0.99);
  }

  @Test
  void totalsAcrossLinesWithFewRowsHold() {
    var random = new Random(1);
    var history = MemoryTable.of("trial:INT", "g:INT", "x", "y");
    var data = MemoryTable.of("trial:INT", "g:INT", "x", "y");
    for (int i = 0; i < 1500 * 3; i++) {
      for (int x = 0; x < 12; x++) {
        (x < 6 ? history : data).row(i / 3, i % 3, x, x + (1 + i % 3) * random.nextGaussian());
      }
    }

    var totals = totals(line(history, null, "trial", "g"), data, null, "y", "trial");

    assertThat(coverage(totals)).isBetween(0.935, 0.97);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void totalsAddUpToThePredictionsInAnyOrderOfRows(int seed) {
    var random = new Random(seed);
    var rows = MemoryTable.of("g:INT", "x", "y", "month:INT");
    for (int i = 0; i < 10_000; i++) {
      double x = random.nextDouble();
      rows.row(i / 2500, x, 5 + x + random.nextGaussian(), i % 7);
    }
    var posterior = line(rows, null, "g");

    var all = totals(posterior, rows, null, null);

    double predicted = Arrays.stream(runs.predict(posterior, rows).numbers("Prediction")).sum();
    var months = totals(posterior, rows, null, null, "month");
    assertThat(Arrays.stream(months.numbers("Prediction")).sum())
        .isCloseTo(predicted, within(1e-7));
    assertClose(all.number(0, "Prediction"), predicted, 1e-12);
    totals(posterior, rows.shuffled(seed), null, null).assertSameAs(all, 1e-12);
  }

  /** Few totals take their rows a block at a time, and many let the rows of several blocks wait. */
  @ParameterizedTest
  @ValueSource(ints = {1, 100, 5000})
  void eachTotalGetsItsOwnRowsAndLevelsWhereverTheyLie(int count) {
    var random = new Random(count);
    var rows = MemoryTable.of("kind:TEXT", "y", "owner:INT", "m");
    for (int i = 0; i < 20_000; i++) {
      int kind = random.nextInt(3) + i / 4000;
      Double m = i % 50 == 7 ? null : (Double) (random.nextInt(4) - 1.0);
      rows.row("kind " + kind, kind * kind + random.nextGaussian(), i % count, m);
    }
    var settings = RegressionSettings.of(new Variables(List.of("kind"), "y", null), Seasons.NONE);
    var posterior =
        runs.learn(
            Polynomial.learner(settings), LearnerSettings.DEFAULT, rows.slice(0, 12_000), null);
    double[] predictions = runs.predict(posterior, rows).numbers("Prediction");
    double[] multipliers = rows.numbers("m");
    double[] expected = new double[count];
    for (int i = 0; i < predictions.length; i++) {
      expected[i % count] += Double.isNaN(multipliers[i]) ? 0 : multipliers[i] * predictions[i];
    }

    var totals = totals(posterior, rows, "m", null, "owner");

    for (int owner = 0; owner < count; owner++) {
      double found = totals.number(owner, "Rows") == 0 ? 0 : totals.number(owner, "Prediction");
      assertThat(found).isCloseTo(expected[owner], within(1e-7));
    }
  }

  /** Each trial learns an automatic curve from 120 rows, and sums 100 new ones. */
  @ParameterizedTest
  @ValueSource(strings = {"measurements", "claims", "counts"})
  void totalsAlongAutomaticCurvesHoldAndAddUp(String kind) {
    var draws = new Draws(kind.length());
    var random = new Random(1);
    var history = MemoryTable.of("trial:INT", "x", "y");
    var data = MemoryTable.of("trial:INT", "x", "y");
    for (int i = 0; i < 200 * 220; i++) {
      double x = random.nextDouble();
      double y =
          switch (kind) {
            case "claims" -> random.nextDouble() < 0.2 ? 100 * (1 + x) * draws.logNormal(1) : 0;
            case "counts" -> draws.lumpy(Math.exp(1 + x), 3);
            default -> Math.sin(3 * x) + random.nextGaussian();
          };
      (i % 220 < 120 ? history : data).row(i / 220, x, y);
    }
    var variables = new Variables(List.of("x"), "y", null);
    var learner =
        kind.equals("counts")
            ? RateRegression.learner(new CurveSettings(variables, Seasons.NONE))
            : Polynomial.learner(RegressionSettings.of(variables, Seasons.NONE));
    var posterior = runs.learn(learner, LearnerSettings.DEFAULT.groupedBy("trial"), history, null);

    var totals = totals(posterior, data, null, "y", "trial");

    assertThat(coverage(totals)).isBetween(0.9, 0.99);
    for (int rows : new int[] {1, 20, 100}) {
      var some = data.slice(0, rows);
      var predicted = runs.predict(posterior, some);
      var total = totals(posterior, some, null, null);
      assertClose(
          total.number(0, "Prediction"),
          Arrays.stream(predicted.numbers("Prediction")).sum(),
          1e-9);
      assertThat(total.number(0, "Upper") == predicted.number(0, "Upper")).isEqualTo(rows == 1);
    }
  }

  /** A tenth of the visitors buy. Each trial learns its mean from 400 of them. */
  @ParameterizedTest
  @ValueSource(ints = {1, 30, 600})
  void totalsOfAMeanRevenueHold(int visitors) {
    var draws = new Draws(visitors);
    var random = new Random(2);
    var history = MemoryTable.of("trial:INT", "y");
    var data = MemoryTable.of("trial:INT", "y");
    for (int trial = 0; trial < 400; trial++) {
      for (int i = 0; i < 400 + visitors; i++) {
        (i < 400 ? history : data).row(trial, random.nextDouble() < 0.1 ? draws.logNormal(1.2) : 0);
      }
    }
    var learner = Means.learner(new Variables(List.of(), "y", null));
    var posterior = runs.learn(learner, LearnerSettings.DEFAULT.groupedBy("trial"), history, null);

    assertThat(coverage(totals(posterior, data, null, "y", "trial"))).isBetween(0.92, 0.995);
  }

  @Test
  void aRowOfUnknownNoiseLeavesItsTotalWithoutAnInterval() {
    var rows = MemoryTable.of("x", "y", "w").row(0, 1, 1).row(1, 3, 1).row(2, 4, 1);

    var total = totals(line(rows, "w"), MemoryTable.of("x", "y", "w").row(1, 3, 0), null, "y");

    assertClose(total.number(0, "Prediction"), 8 / 3.0, 1e-14);
    assertThat(total.cell(0, "Upper")).isNull();
    assertThat(total.cell(0, "P(At Most)")).isNull();
    assertThat(runs.warnings).last().asString().contains("missing for 1 total");
  }

  @Test
  void theFirstNightHasNoPosteriorAndSumsNothing() {
    var total = totals(MemoryTable.of(), MemoryTable.of("n").row(1), null, "n");

    assertThat(total.numbers("Rows")).containsExactly(0);
    assertThat(runs.figure.get()).isInstanceOf(Figure.Empty.class);
  }

  @Test
  void badSettingsAndValuesAreRefused() {
    var data = MemoryTable.of("n", "price", "shop:TEXT").row(1.5, Double.POSITIVE_INFINITY, "A");

    assertRefused(() -> totals(GEOMETRIC, data, null, null, "week"), "sum-by column 'week'");
    assertRefused(() -> totals(GEOMETRIC, data, null, null, "shop", "shop"), "named twice");
    assertRefused(() -> totals(GEOMETRIC, data, "shop", null), "multiplier column 'shop'");
    assertRefused(() -> totals(GEOMETRIC, data, "n", "n"), "both the observed");
    assertRefused(() -> totals(GEOMETRIC, data, null, "n", "n"), "both the observed");
    assertRefused(() -> totals(GEOMETRIC, data, "price", null), "'price'", "row 1", "infinite");
    assertRefused(() -> totals(GEOMETRIC, data, null, "n"), "'n'", "whole number");
  }
}
