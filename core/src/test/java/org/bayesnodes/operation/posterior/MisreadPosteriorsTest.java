package org.bayesnodes.operation.posterior;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.junit.jupiter.api.Test;

/** What users and storage do to a posterior gives the same result, or a refusal that says why. */
class MisreadPosteriorsTest {
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");
  private static final RatePrior GIVEN = new RatePrior.Given(2, 1);
  private static final Runs.Counting PER_HOUR =
      Runs.Counting.of("n", "hours", GIVEN, null, null, BY_SITE);
  private static final PolynomialSettings LINE =
      new PolynomialSettings(
          List.of("hours"), "n", null, Degree.exactly(1), new CoefficientPrior.Automatic());
  private static final PredictorSettings SCORING =
      new PredictorSettings(null, null, "n", null, 0.95, MissingValues.SKIP);

  private final Runs runs = new Runs();

  private static MemoryTable table() {
    return MemoryTable.of("site:TEXT", "n", "hours");
  }

  private static MemoryTable sites() {
    return table()
        .row("A", 1, 1)
        .row("A", 2, 2)
        .row("A", 4, 3)
        .row("B", 100, 1)
        .row("B", 198, 2)
        .row("B", 303, 3);
  }

  private static MemoryTable resorted(MemoryTable table, Random random) {
    List<String> names = new ArrayList<>(table.schema().names());
    Collections.shuffle(names, random);
    return table.select(names).shuffled(random.nextLong());
  }

  @Test
  void theOrderOfColumnsAndRowsDoesNotMatter() {
    var counts = runs.counts(PER_HOUR, sites(), null);
    var curves = runs.regression(LINE, BY_SITE, sites(), null).first();
    var later = table().row("A", 3, 2).row("B", 90, 1);
    var random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      for (var posterior : List.of(counts, curves)) {
        runs.predict(resorted(posterior, random), sites())
            .assertSameAs(runs.predict(posterior, sites()), 0);
      }
      assertThat(runs.counts(PER_HOUR, later, resorted(counts, random)).numbers("Alpha"))
          .containsExactlyInAnyOrder(12, 693);
      assertThat(
              runs.regression(LINE, BY_SITE, later, resorted(curves, random))
                  .first()
                  .numbers("Rows"))
          .containsExactly(4, 4);
    }
  }

  @Test
  void joinedColumnsAreNoGroupsAndALostGroupColumnIsRefused() {
    var posterior = runs.counts(PER_HOUR, sites(), null);
    var joined =
        MemoryTable.of("region:TEXT", "Model year:INT")
            .row("north", 2001)
            .row("south", 2002)
            .beside(posterior);
    runs.predict(joined, sites()).assertSameAs(runs.predict(posterior, sites()), 0);
    assertThat(runs.grid(GridSettings.DEFAULT, joined, null).second().schema().names())
        .startsWith("site", "Exposure");
    assertRefused(() -> runs.predict(posterior.without("site"), sites()), "'site'");
  }

  @Test
  void aGroupColumnCalledModelKeepsItsName() {
    var cars = MemoryTable.of("Model:TEXT", "n").row("B", 3).row("Golf", 30);
    var settings =
        Runs.Counting.of("n", null, GIVEN, null, null, LearnerSettings.DEFAULT.groupedBy("Model"));
    var posterior = runs.counts(settings, cars, null);
    assertThat(posterior.schema().names()).startsWith("Model").endsWith("Model (#1)");
    for (var stored : List.of(posterior, posterior.without("Model (#1)"))) {
      assertThat(runs.predict(stored, cars).numbers("Prediction")).containsExactly(2.5, 16);
      assertThat(runs.counts(settings, cars, stored).numbers("Events")).containsExactly(6, 60);
    }
  }

  @Test
  void theExposureIsRemembered() {
    var posterior = runs.counts(PER_HOUR, sites(), null);
    assertClose(
        runs.predict(posterior, table().row("A", 0, 700)).number(0, "Prediction"), 900, 1e-15);
    var bare = sites().without("hours");
    assertRefused(() -> runs.predict(SCORING, posterior, bare), "'hours'");
    assertClose(runs.predict(posterior, bare).number(0, "Prediction"), 9.0 / 7, 1e-15);
    assertThat(runs.warnings).singleElement().asString().contains("'hours'", "exposure 1");
  }

  @Test
  void continuingNeedsTheSameColumnsAndAllOfOurs() {
    var posterior = runs.counts(PER_HOUR, sites(), null);
    var perRow = Runs.Counting.of("n", null, GIVEN, null, null, BY_SITE);
    assertRefused(() -> runs.counts(perRow, sites(), posterior), "exposure", "'hours'");
    assertRefused(
        () -> runs.counts(PER_HOUR, sites(), runs.counts(perRow, sites(), null)),
        "exposure",
        "'hours'");
    var swapped = Runs.Counting.of("hours", "n", GIVEN, null, null, BY_SITE);
    assertRefused(() -> runs.counts(swapped, sites(), posterior), "count", "'n'");
    assertRefused(
        () -> runs.predict(posterior.plus(runs.counts(perRow, sites(), null)), sites()),
        "row 3",
        "exposure");
    assertRefused(
        () -> runs.counts(PER_HOUR, sites(), posterior.without("Prior Alpha", "Prior Beta")),
        "'Prior Alpha'");
  }

  @Test
  void format1WithoutItsPriorColumnsKeepsItsTotals() {
    var stored = runs.counts(PER_HOUR, sites(), null).without("Model", "Prior Alpha", "Prior Beta");
    var next = runs.counts(PER_HOUR, table().row("A", 1, 1), stored);
    assertThat(next.numbers("Events")).containsExactly(8, 601);
    assertThat(next.numbers("Prior Alpha")).containsExactly(2, 2);
  }

  @Test
  void everyCutAndEveryChangedCharacterOfTheModelCellIsRefused() {
    var posterior = runs.counts(PER_HOUR, sites(), null);
    String cell = (String) posterior.cell(0, "Model");
    for (int i = 1; i < cell.length(); i++) {
      String cut = cell.substring(0, i);
      String changed = cut + "~" + cell.substring(i + 1);
      for (String text : List.of(cut, changed)) {
        assertRefused(
            () -> runs.predict(posterior.with("Model", ColumnType.TEXT, old -> text), sites()),
            "damaged");
      }
    }
    assertRefused(
        () -> runs.predict(posterior.with("Model", ColumnType.TEXT, old -> "BN4:" + cell), sites()),
        "newer");
  }

  @Test
  void anyNameSurvivesInTheModelCell() {
    String name = "a,b;\"c\" &=%+\n日本";
    var data = MemoryTable.of("n", name).row(4, 2).row(5, 2);
    var posterior =
        runs.counts(
            Runs.Counting.of("n", name, GIVEN, null, null, LearnerSettings.DEFAULT), data, null);
    assertThat((String) posterior.cell(0, "Model")).matches("[\\w:&=%+.-]+");
    assertClose(runs.predict(posterior, data).number(0, "Prediction"), 4.4, 1e-15);
  }

  @Test
  void onePosteriorTwiceIsRefusedAndPartitionsThatAgreeInAGroupMerge() {
    var first = runs.counts(PER_HOUR, table().row("A", 0, 1).row("B", 4, 1), null);
    var second = runs.counts(PER_HOUR, table().row("A", 0, 1).row("B", 5, 1), null);
    assertThat(runs.counts(PER_HOUR, table(), first.plus(second)).numbers("Exposure"))
        .containsExactly(2, 2);
    var format1 = first.plus(second).without("Model");
    assertThat(runs.counts(PER_HOUR, table(), format1).numbers("Events")).containsExactly(0, 9);
    assertThat(runs.warnings).isEmpty();
    var curves = runs.regression(LINE, BY_SITE, sites(), null).first();
    for (var twice :
        List.of(
            first.plus(second).plus(first),
            first.plus(first.slice(0, 1)),
            first.plus(first).without("Model"),
            curves.plus(curves))) {
      assertRefused(() -> runs.predict(twice, sites()), "twice");
    }
  }

  @Test
  void batchesOfZerosMayAgreeInEverything() {
    var quiet = runs.counts(PER_HOUR, table().row("A", 0, 1).row("B", 0, 1), null);
    assertThat(runs.counts(PER_HOUR, table(), quiet.plus(quiet)).numbers("Exposure"))
        .containsExactly(2, 2);
    assertThat(runs.warnings).singleElement().asString().contains("twice");
  }

  @Test
  void aRoundedIdIsRefusedAndItsNeighbourIsNot() {
    var settings =
        Runs.Counting.of("n", null, GIVEN, null, null, LearnerSettings.DEFAULT.groupedBy("id"));
    var data = MemoryTable.of("id:LONG", "n").row(4000123412341234L, 10);
    var posterior = runs.counts(settings, data, null);
    var rounded = posterior.with("id", ColumnType.LONG, id -> 4000123412341230L);
    assertRefused(() -> runs.counts(settings, data, rounded), "4000123412341230", "rounded");
    var neighbour = MemoryTable.of("id:LONG", "n").row(4000123412341230L, 3);
    assertThat(runs.counts(settings, neighbour, posterior).numbers("Events"))
        .containsExactly(10, 3);
  }

  @Test
  void aChangedPriorIsReported() {
    var posterior = runs.counts(PER_HOUR, sites(), null);
    runs.counts(PER_HOUR, sites(), posterior);
    assertThat(runs.warnings).isEmpty();
    runs.counts(
        Runs.Counting.of("n", "hours", new RatePrior.Given(9, 1), null, null, BY_SITE),
        sites(),
        posterior);
    assertThat(runs.warnings).singleElement().asString().contains("prior", "new groups only");
  }

  @Test
  void aJobThatStartsWithTooFewRowsStoresThemAndGoesOn() {
    MemoryTable posterior =
        runs.regression(LINE, BY_SITE, sites().slice(0, 1), MemoryTable.of()).first();
    assertThat(runs.warnings).singleElement().asString().contains("No estimate");
    assertThat(runs.predict(posterior, sites()).cell(0, "Prediction")).isNull();
    assertThat(runs.grid(GridSettings.DEFAULT, posterior, null).first().size()).isZero();
    for (int night = 1; night < 3; night++) {
      posterior =
          runs.regression(LINE, BY_SITE, sites().slice(night, night + 1), posterior).first();
    }
    posterior.assertSameAs(
        runs.regression(LINE, BY_SITE, sites().slice(0, 3), null).first(), 1e-9, "State", "Model");
  }
}
