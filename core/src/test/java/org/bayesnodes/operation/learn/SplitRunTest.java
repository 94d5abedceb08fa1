package org.bayesnodes.operation.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.TimeText;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.junit.jupiter.api.Test;

/** A run in parts gives the tables, warnings and refusals of a run in one piece. */
class SplitRunTest {
  private static final LocalDate START = LocalDate.of(2026, 1, 1);
  private static final Learner<?> RATES = counts(false);

  private static Learner<?> counts(boolean fillDays) {
    return GammaPoisson.learner(
        new CountSettings(
            "n", null, new RatePrior.Automatic(), null, DispersionChoice.DEFAULT, fillDays));
  }

  private static LearnerSettings timed(Repeats repeats, Double halfLife) {
    return LearnerSettings.DEFAULT
        .groupedBy("site")
        .timedBy(new TimeSettings("day", repeats, false, halfLife));
  }

  private static MemoryTable rows(long seed, int firstDay) {
    Random random = new Random(seed);
    MemoryTable table = MemoryTable.of("site:TEXT", "day:DATE", "x", "n");
    for (int i = 0; i < 700; i++) {
      int site = random.nextInt(8);
      table.row(
          site == 0 ? null : "s" + site,
          START.plusDays(firstDay + random.nextInt(40)),
          random.nextDouble(),
          i % 90 == 0 ? null : 1 + random.nextInt(3 + 4 * site));
    }
    return table;
  }

  /** Adds up the findings, as a host does. */
  private static final class Host implements Monitor {
    final Runs said = new Runs();
    final Map<String, Finding<?>> findings = new LinkedHashMap<>();

    @Override
    public void warn(String message) {
      said.warn(message);
    }

    @Override
    @SuppressWarnings({"unchecked", "rawtypes"})
    public void note(Finding<?> finding) {
      findings.merge(finding.topic(), finding, (known, next) -> ((Finding) known).plus(next));
    }

    @Override
    public void progress(String step, double fraction) {}
  }

  private static <S> MemoryTable inParts(
      SplitRun<S> run, MemoryTable data, MemoryTable previous, Host host) {
    RunFacts rows = RunFacts.NONE;
    List<GroupPiece> pieces = new ArrayList<>();
    for (int from = 0; from < data.size(); from += 100) {
      int start = from;
      rows =
          rows.plus(
              run.reading(run.skipsCountedRows() ? previous : null, host)
                  .read(
                      data.slice(from, Math.min(data.size(), from + 100)),
                      row -> start + row,
                      pieces::add));
    }
    RunFacts history = previous == null ? RunFacts.NONE : run.survey(previous, host);
    RunFacts facts = run.settle(history, rows, data::rowName, host);
    Shard<S> shard = run.merge(previous, List.of(pieces).iterator(), data::rowName, facts, host);
    MemoryTable posterior = new MemoryTable(run.posteriorSchema());
    run.write(
        shard,
        run.fitter(run.population(List.of(shard), host)),
        new ShardOutput(facts, data::rowName, posterior, block -> {}, host));
    host.findings.values().forEach(finding -> finding.conclude(host));
    return posterior;
  }

  private static LearnOperation operation(
      Learner<?> learner, LearnerSettings settings, MemoryTable data, MemoryTable previous) {
    return new LearnOperation(
        learner, settings, data.schema(), previous == null ? null : previous.schema());
  }

  private static SplitRun<?> split(
      LearnOperation operation, MemoryTable data, MemoryTable previous) {
    return operation.split(operation.settled(data, previous), data.schema(), previous);
  }

  private static MemoryTable assertAgrees(
      Learner<?> learner, LearnerSettings settings, MemoryTable data, MemoryTable previous) {
    LearnOperation operation = operation(learner, settings, data, previous);
    Runs whole = new Runs();
    MemoryTable expected = new MemoryTable(operation.posteriorSchema());
    operation.run(data, previous, expected, whole);
    Host host = new Host();
    MemoryTable found = inParts(split(operation, data, previous), data, previous, host);
    found.assertSameAs(expected, 1e-7, "Model", "State", "Scatter", "New Group");
    assertThat(host.said.warnings).isNotEmpty().containsExactlyInAnyOrderElementsOf(whole.warnings);
    return found;
  }

  @Test
  void everyWayOfSummingAgreesAndContinues() {
    LearnerSettings fading = timed(Repeats.FAIL, 10.0);
    for (Learner<?> learner : List.of(RATES, counts(true))) {
      assertAgrees(learner, fading, rows(2, 40), assertAgrees(learner, fading, rows(1, 0), null));
    }
    Learner<?> line =
        Polynomial.learner(
            new PolynomialSettings(
                List.of("x"), "n", null, Degree.exactly(1), new CoefficientPrior.Flat()));
    LearnerSettings plain = timed(Repeats.FAIL, null);
    assertAgrees(line, plain, rows(2, 40), assertAgrees(line, plain, rows(1, 0), null));
  }

  @Test
  void daysInDigitsAreFilledInAsDates() {
    LearnerSettings fading = timed(Repeats.FAIL, 10.0);
    MemoryTable dated = rows(1, 0);
    MemoryTable digits = dated.with("day", ColumnType.INT, day -> TimeText.digits((LocalDate) day));
    assertAgrees(counts(true), fading, digits, null)
        .without("Last Time", "As Of")
        .assertSameAs(
            assertAgrees(counts(true), fading, dated, null).without("Last Time", "As Of"),
            1e-12,
            "Model");
  }

  @Test
  void rowsThatWereCountedBeforeAreSkippedAcceptedOrRefused() {
    MemoryTable previous = assertAgrees(RATES, timed(Repeats.FAIL, null), rows(1, 0), null);
    MemoryTable data = rows(2, 20);
    assertAgrees(RATES, timed(Repeats.SKIP, null), data, previous);
    assertAgrees(RATES, timed(Repeats.ACCEPT, null), data, previous);
    SplitRun<?> run =
        split(operation(RATES, timed(Repeats.FAIL, null), data, previous), data, previous);
    assertRefused(() -> inParts(run, data, previous, new Host()), "has already counted");
  }

  @Test
  void aJumpIntoAPartOfItsOwnIsRefusedByItsRow() {
    MemoryTable data = rows(1, 0).row("s1", START.plusYears(36), 0.5, 1);
    SplitRun<?> run = split(operation(RATES, timed(Repeats.FAIL, null), data, null), data, null);
    assertRefused(() -> inParts(run, data, null, new Host()), data.rowName(700), "far ahead");
  }
}
