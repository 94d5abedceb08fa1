package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.InMemory;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class AutomaticRatePriorTest {
  private static final RatePrior AUTOMATIC = new RatePrior.Automatic();

  private final Runs runs = new Runs();
  private final MemoryTable data =
      MemoryTable.of("site:TEXT", "n", "e")
          .row("a", 3, 20)
          .row("b", 0, 0.01)
          .row("c", 17, 31)
          .row("d", 9, 2.25)
          .row("e", 120, 88);

  private MemoryTable learn(RatePrior prior, MemoryTable rows, MemoryTable previous) {
    var learning = LearnerSettings.DEFAULT.groupedBy("site");
    return runs.counts(Runs.Counting.of("n", "e", prior, null, null, learning), rows, previous);
  }

  @Test
  void isLearnedFromFiveGroupsUpAndOtherwiseJeffreys() {
    var four = learn(AUTOMATIC, data.slice(0, 4), null);
    four.assertSameAs(learn(new RatePrior.Jeffreys(), data.slice(0, 4), null), 0, "Model");
    learn(AUTOMATIC, data.slice(4, 5), four)
        .assertSameAs(learn(new RatePrior.Learned(), data, null), 0, "Model", "Log Evidence");
    assertThat(learn(AUTOMATIC, data.with("n", n -> 0), null).numbers("Alpha")).containsOnly(0.5);
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void givenAndTypedPriorsStay() {
    var given = learn(new RatePrior.Given(2, 1), data.slice(0, 1), null);
    assertThat(learn(AUTOMATIC, data.slice(1, 5), given).number(0, "Alpha")).isEqualTo(5);
    var typed = MemoryTable.of("site:TEXT", "Alpha", "Beta").row("a", 30, 10);
    var first = learn(AUTOMATIC, data, typed);
    var second = learn(AUTOMATIC, data.slice(0, 1), first);
    assertThat(second.number(0, "Alpha")).isEqualTo(36);
    assertThat(second.number(1, "Prior Uncertainty")).isGreaterThan(1);
  }

  @Test
  void itsUncertaintyWidensTheIntervalAndLeavesTheMean() {
    var posterior = learn(AUTOMATIC, data, null);
    double alpha = posterior.number(1, "Prior Alpha");
    double beta = posterior.number(1, "Prior Beta") + 0.01;
    double factor = posterior.number(1, "Prior Uncertainty");
    assertThat(factor).isGreaterThan(1.2);
    assertClose(posterior.number(1, "Mean"), alpha / beta, 1e-14);
    assertClose(posterior.number(1, "Variance"), factor * alpha / beta / beta, 1e-14);
    assertThat(posterior.number(4, "Prior Uncertainty")).isBetween(1.0, 1.05);
  }

  /** The weights of a half-life leave it alone too, so it is the prior of the faded totals. */
  @Test
  void withoutDispersionAPriorThatIsChosenToBeLearnedIsTheTextbooks() {
    var model =
        new CountSettings("n", "e", new RatePrior.Learned(), null, DispersionChoice.NONE, false);
    var learning = LearnerSettings.DEFAULT.groupedBy("site");
    var posterior = runs.counts(new Runs.Counting(model, learning), data, null);
    assertThat(posterior.numbers("Prior Uncertainty")).containsOnly(1);
    assertThat(posterior.number(0, "Alpha")).isEqualTo(posterior.number(0, "Prior Alpha") + 3);

    var old = MemoryTable.of("site:TEXT", "n", "e", "t").row("a", 0, 0, 1);
    for (int row = 0; row < data.size(); row++) {
      old.row(data.cell(row, "site"), 2 * data.number(row, "n"), 2 * data.number(row, "e"), 0);
    }
    var fading = learning.timedBy(new TimeSettings("t", Repeats.FAIL, false, 1.0));
    var faded = runs.counts(new Runs.Counting(model, fading), old, null);
    assertClose(faded.number(0, "Lower"), posterior.number(0, "Lower"), 1e-6);
  }

  @Test
  void onlyALearnedPriorPredictsAnUnseenGroup() {
    var unseen = MemoryTable.of("site:TEXT", "e").row("z", 10);
    var posterior = learn(AUTOMATIC, data, null);
    assertClose(
        runs.predict(posterior, unseen).number(0, "Prediction"),
        10 * posterior.number(0, "Prior Alpha") / posterior.number(0, "Prior Beta"),
        1e-14);
    assertThat(runs.warnings).singleElement().asString().contains("learned prior", "1 row");
    var given = learn(new RatePrior.Given(2, 1), data, null);
    assertThat(runs.predict(given, unseen).cell(0, "Prediction")).isNull();
  }

  @Test
  void newtonFindsThePriorThatTheScanFinds() {
    var draws = new Draws(3);
    for (double shape : List.of(0.02, 0.5, 5.0, 300.0, 1e9)) {
      for (double rate : List.of(0.05, 3.0, 1e5)) {
        for (double spread : List.of(0.0, 2.0)) {
          List<Observed> groups = new ArrayList<>();
          for (int i = 0; i < 400; i++) {
            double exposure = draws.logNormal(spread);
            double mean = rate * exposure * draws.gamma(shape) / shape;
            groups.add(new Observed(draws.poisson(mean) / 1.5, exposure, 1.5));
          }
          var population = new InMemory<>(groups);
          Parameters climbed =
              PriorNewton.climb(
                  population,
                  groups.size(),
                  groups.stream().mapToDouble(Observed::count).sum(),
                  groups.stream().mapToDouble(Observed::size).sum());
          Parameters scanned = PriorLearner.scan(population);
          assertThat(climbed).as("%s %s %s", shape, rate, spread).isNotNull();
          assertClose(climbed.alpha(), scanned.alpha(), 1e-7);
          assertClose(climbed.beta(), scanned.beta(), 1e-7);
        }
      }
    }
  }
}
