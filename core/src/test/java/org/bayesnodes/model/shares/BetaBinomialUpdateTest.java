package org.bayesnodes.model.shares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.InMemory;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.ShareProposals;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.engine.conjugate.PriorChoice;
import org.bayesnodes.math.distribution.Beta;
import org.bayesnodes.math.distribution.BetaBinomial;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BetaBinomialUpdateTest {
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");
  private final Runs runs = new Runs();
  private final ShareDraws random = new ShareDraws(new Draws(1));

  private MemoryTable learn(
      ShareSettings model, LearnerSettings learning, MemoryTable data, MemoryTable previous) {
    return runs.learn(BetaBinomialModel.learner(model), learning, data, previous);
  }

  private MemoryTable learn(ShareSettings model, MemoryTable data) {
    return learn(model, LearnerSettings.DEFAULT, data, null);
  }

  private static ShareSettings with(PriorChoice prior) {
    return new ShareSettings("k", "n", null, prior, 0.5, DispersionChoice.AUTOMATIC);
  }

  private static ShareSettings outcome(String success) {
    return new ShareSettings(
        "k", null, success, new PriorChoice.Jeffreys(), null, DispersionChoice.AUTOMATIC);
  }

  private static PredictorSettings scoring() {
    return new PredictorSettings(null, null, "k", null, 0.95, MissingValues.SKIP);
  }

  private MemoryTable sites(int groups, int rows, double dispersion) {
    var data = MemoryTable.of("site:INT", "k", "n");
    double[] shares = IntStream.range(0, groups).mapToDouble(g -> random.beta(6, 24)).toArray();
    for (int i = 0; i < groups * rows; i++) {
      int trials = 20 + i * 37 % 400;
      data.row(i % groups, random.lumpy(trials, shares[i % groups], dispersion), trials);
    }
    return data;
  }

  /** Beta(4, 1) has the distribution function x⁴. */
  @Test
  void aUniformPriorAndOnlySuccessesGiveTheClosedForms() {
    var posterior =
        learn(with(SharePriors.of(1, 1)), MemoryTable.of("k", "n").row(1, 1).row(0, 0).row(2, 2));
    Map.of(
            "Mean",
            0.8,
            "Lower",
            Math.pow(0.025, 0.25),
            "Upper",
            Math.pow(0.975, 0.25),
            "Mode",
            1.0,
            "Variance",
            2.0 / 75,
            "Credibility",
            0.6,
            "Trials",
            3.0,
            "Rows",
            2.0,
            "Log Evidence",
            Math.log(0.25),
            "P(Above Threshold)",
            15.0 / 16)
        .forEach((column, value) -> assertClose(posterior.number(0, column), value, 1e-14));
    var next = runs.predict(scoring(), posterior, MemoryTable.of("k", "n").row(1, 2));
    assertClose(next.number(0, "Prediction"), 1.6, 1e-15);
    assertClose(next.number(0, "P(At Most)"), 1.0 / 3, 1e-14);
    assertClose(next.number(0, "Log Density"), Math.log(4.0 / 15), 1e-14);
    assertThat(next.cell(0, "Upper")).isEqualTo(2L);
  }

  @Test
  void theEvidenceIsTheProductOfEachRowsForecast() {
    var data = MemoryTable.of("k", "n").row(3, 10).row(0, 4).row(700, 2000).row(3e8, 1e9).row(5, 9);
    double alpha = 2;
    double beta = 3;
    double expected = 0;
    for (int i = 0; i < data.size(); i++) {
      expected +=
          new BetaBinomial(data.number(i, "n"), alpha, beta).logDensity(data.number(i, "k"));
      alpha += data.number(i, "k");
      beta += data.number(i, "n") - data.number(i, "k");
    }
    var settings =
        new ShareSettings("k", "n", null, SharePriors.of(2, 3), null, DispersionChoice.NONE);
    assertClose(learn(settings, data).number(0, "Log Evidence"), expected, 1e-12);
  }

  @Test
  void eachWayToStateAPriorGivesItsBeta() {
    Parameters range =
        SharePriors.ofInterval(Math.pow(0.025, 0.25), Math.pow(0.975, 0.25)).parameters();
    Parameters moments = SharePriors.ofMoments(0.8, Math.sqrt(2.0 / 75)).parameters();
    for (Parameters prior : List.of(range, moments)) {
      assertClose(prior.alpha(), 4, 1e-12);
      assertClose(prior.beta(), 1, 1e-12);
    }
    for (double[] ends :
        new double[][] {{1e-9, 1e-6}, {0.5, 0.500001}, {1e-9, 1 - 1e-9}, {0.999, 0.99999}}) {
      Parameters prior = SharePriors.ofInterval(ends[0], ends[1]).parameters();
      assertClose(new Beta(prior.alpha(), prior.beta()).atMost(ends[0]), 0.025, 1e-7);
      assertClose(new Beta(prior.alpha(), prior.beta()).atLeast(ends[1]), 0.025, 1e-7);
    }
    assertRefused(() -> SharePriors.ofMoments(0.5, 0.5), "prior SD", "below 0.5");
    assertRefused(() -> SharePriors.ofInterval(0.3, 0.2), "clearly above");
    assertRefused(() -> SharePriors.ofInterval(2, 5), "lower bound", "below 1");
  }

  /** More than 200 groups take another search than fewer. */
  @ParameterizedTest
  @CsvSource({
    "6, 6, 24",
    "150, 0.5, 300",
    "400, 6, 24",
    "400, 300, 0.7",
    "400, 1e7, 1e7",
    "400, 0.01, 0.01"
  })
  void theLearnedPriorIsTheMostProbableWithinItsBounds(int groups, double alpha, double beta) {
    List<Observed> totals =
        IntStream.range(0, groups)
            .map(g -> 1 + g * 131 % 900)
            .mapToObj(n -> new Observed(random.binomial(n, random.beta(alpha, beta)), n, 1))
            .toList();
    ToDoubleFunction<Parameters> evidence =
        prior ->
            totals.stream()
                .mapToDouble(g -> new Binomial().logTotal(prior, g.count(), g.size()))
                .sum();
    Parameters best = SharePriorLearner.learn(new InMemory<>(totals));
    double trials = totals.stream().mapToDouble(Observed::size).sum();
    double strength = best.alpha() + best.beta();
    double logOdds = Math.log(best.alpha() / best.beta());
    assertThat(strength).isBetween(1 - 1e-12, trials * (1 + 1e-12));
    for (double step : new double[] {-3, -1e-3, 1e-3, 3}) {
      for (Beta other :
          List.of(
              SharePriors.at(logOdds + step / 10, strength),
              SharePriors.at(logOdds, Math.max(1, Math.min(strength * Math.exp(step), trials))))) {
        assertThat(evidence.applyAsDouble(new Parameters(other.alpha(), other.beta())))
            .isLessThan(evidence.applyAsDouble(best) + 1e-10);
      }
    }
  }

  @Test
  void groupsAtZeroOrOneKeepIntervalsOfSomeWidth() {
    for (int trials : new int[] {1, 2, 50}) {
      for (int succeeding : new int[] {0, 1, 3, 6}) {
        var data = MemoryTable.of("site:INT", "k", "n");
        IntStream.range(0, 6).forEach(g -> data.row(g, g < succeeding ? trials : 0, trials));
        var posterior = learn(ShareSettings.of("k", "n"), BY_SITE, data, null);
        for (int g = 0; g < 6; g++) {
          assertThat(posterior.number(g, "Upper"))
              .isBetween(posterior.number(g, "Lower") + 0.5 / (trials + 1), 1.0);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "2, 5", "30, 1", "30, 5"})
  void continuingAndMergingGiveThePosteriorOfAllRows(int groups, double dispersion) {
    var data = sites(groups, 24, dispersion);
    var model = ShareSettings.of("k", "n");
    var all = learn(model, BY_SITE, data, null);
    var first = learn(model, BY_SITE, data.slice(0, 10 * groups), null);
    var rest = data.slice(10 * groups, data.size());
    String[] texts = {"Model", "Scatter", "New Group"};
    learn(model, BY_SITE, rest, first).assertSameAs(all, 1e-7, texts);
    learn(model, BY_SITE, data.slice(0, 0), first.plus(learn(model, BY_SITE, rest, null)))
        .assertSameAs(all, 1e-7, texts);
    assertThat(all.number(0, "Dispersion Used"))
        .isCloseTo(dispersion, within(0.6 * (dispersion - 1)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 6})
  void forecastsOfHeldOutRowsHoldTheirLevel(double dispersion) {
    // The test for dispersion errs in one data set of twenty, so this takes several.
    long inside = 0;
    MemoryTable posterior = null;
    for (int set = 0; set < 10; set++) {
      var data = sites(100, 20, dispersion);
      posterior = learn(ShareSettings.of("k", "n"), BY_SITE, data.slice(0, 1000), null);
      var scores = runs.predict(scoring(), posterior, data.slice(1000, 2000));
      // Whole numbers hold more than an interval's level, unless each counts half in both tails.
      inside +=
          IntStream.range(0, 1000)
              .filter(
                  i ->
                      Math.abs(scores.number(i, "P(At Most)") - scores.number(i, "P(At Least)"))
                          < 0.95)
              .count();
    }
    assertThat(inside / 10_000.0).isBetween(0.94, 0.965);
    var unseen = runs.predict(posterior, MemoryTable.of("site:INT", "n").row(-1, 1000));
    assertThat(unseen.number(0, "Prediction")).isBetween(170.0, 230.0);
  }

  @Test
  void aHalfLifeFadesSuccessesAndFailuresAlike() {
    var timed = LearnerSettings.DEFAULT.timedBy(new TimeSettings("t", Repeats.FAIL, false, 1.0));
    var data = MemoryTable.of("k", "n", "t").row(4, 8, 0).row(1, 2, 2);
    var first = learn(with(new PriorChoice.Jeffreys()), timed, data.slice(0, 1), null);
    var posterior = learn(with(new PriorChoice.Jeffreys()), timed, data.slice(1, 2), first);
    assertThat(posterior.numbers("Alpha")).containsExactly(2.5);
    assertThat(posterior.numbers("Beta")).containsExactly(2.5);
    assertRefused(() -> learn(with(new PriorChoice.Jeffreys()), timed, data, posterior), "already");
  }

  @Test
  void aRowMayBeOneTrialWithAnOutcome() {
    var words = MemoryTable.of("k:TEXT").row("Yes").row(" no").row("NA").row("yes");
    var flags = MemoryTable.of("k:BOOLEAN").row(true).row(false).row(true);
    for (var data : List.of(words, flags)) {
      var posterior = learn(outcome(null), data);
      assertThat(posterior.numbers("Alpha")).containsExactly(2.5);
      assertThat(posterior.numbers("Trials")).containsExactly(3);
      assertThat(learn(outcome("no"), data).numbers("Alpha")).containsExactly(1.5);
    }
    assertThat(runs.warnings)
        .hasSize(2)
        .allMatch(warning -> warning.contains("1 row with a missing"));
  }

  @Test
  void aNamedOutcomeIsRememberedByThePosterior() {
    var data = MemoryTable.of("k:TEXT").row("stayed").row("churned").row("stayed");
    assertRefused(
        () -> learn(outcome(null), data), "row 1", "'stayed'", "which value is a success");
    assertRefused(() -> learn(outcome("churnd"), data), "row 2", "'churnd'", "two values");
    var posterior = learn(outcome("Churned"), data);
    assertClose(
        runs.predict(scoring(), posterior, data).number(1, "Log Density"),
        Math.log(1.5 / 4),
        1e-14);
    assertRefused(
        () -> learn(outcome("stayed"), LearnerSettings.DEFAULT, data, posterior),
        "k = Churned",
        "k = stayed");
    assertThat(runs.predict(scoring(), MemoryTable.of(), data).numbers("Log Density"))
        .containsOnly(Double.NaN);
  }

  @Test
  void impossibleRowsAndOtherPosteriorsAreRefused() {
    var model = ShareSettings.of("k", "n");
    var good = MemoryTable.of("k", "n").row(3, 10);
    var bad = good.slice(0, 1).row(12, 10);
    assertRefused(() -> learn(model, bad), "row 2", "successes (12)", "trials (10)");
    assertRefused(
        () -> runs.predict(scoring(), learn(model, good), bad), "row 2", "successes (12)");
    assertRefused(() -> learn(outcome(null), good), "'k'", "each row is one trial");
    assertRefused(() -> learn(model, MemoryTable.of("k", "n").row(1, 2.5)), "'n'", "whole number");
    var typed = MemoryTable.of("Alpha", "Beta").row(2, 5);
    assertRefused(() -> learn(model, LearnerSettings.DEFAULT, good, typed), "Gamma-Poisson");
    var ofShares = typed.beside(MemoryTable.of("Trials").row(0));
    assertThat(learn(model, LearnerSettings.DEFAULT, good, ofShares).numbers("Beta"))
        .containsExactly(12);
  }

  /** The mean of Jeffreys' prior is ½, which would beat most real shares. */
  @Test
  void aGroupWithoutTrialsIsNotCompared() {
    var data =
        MemoryTable.of("site:TEXT", "k", "n").row("new", 0, 0).row("A", 5, 100).row("B", 5, 100);
    var posterior = learn(ShareSettings.of("k", "n"), BY_SITE, data, null);
    var result = runs.compare(CompareSettings.DEFAULT, posterior);
    assertThat(result.numbers("P(Best)"))
        .containsExactly(new double[] {Double.NaN, 0.5, 0.5}, within(1e-12));
    assertThat(runs.warnings).singleElement().asString().contains("'new'", "no data");
  }

  @Test
  void theGridListsTheSuccessesOfWholeTrials() {
    var posterior = learn(with(SharePriors.of(1, 1)), MemoryTable.of("k", "n").row(0, 0));
    var settings = new GridSettings(new Range(1, 4), null, 100, 100, null, 1, null, null, 0.95);
    var tables = runs.grid(settings, posterior, null);
    assertThat(tables.second().numbers("Trials")).containsExactly(1, 2, 3, 4);
    var grid = tables.first();
    for (int i = 0; i < grid.size(); i++) {
      double trials = grid.number(i, "Trials");
      assertClose(
          grid.number(i, "Probability"),
          grid.number(i, "Count") > trials ? 0 : 1 / (trials + 1),
          1e-14);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Variant:TEXT Conversions:INT Visitors:INT Revenue, Conversions, Visitors",
    "id:INT Converted:BOOLEAN Visits:INT Age:INT, Converted,",
    "Outcome:TEXT Site:TEXT Age:INT, Outcome,",
    "good:INT n:INT Day:INT, good, n"
  })
  void aNewNodeProposesItsColumns(String columns, String successes, String trials) {
    Schema schema = MemoryTable.of(columns.split(" ")).schema();
    assertThat(ShareProposals.successes(schema)).contains(successes);
    assertThat(ShareProposals.trials(schema)).isEqualTo(Optional.ofNullable(trials));
  }
}
