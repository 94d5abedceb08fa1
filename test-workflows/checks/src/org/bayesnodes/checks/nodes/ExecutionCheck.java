package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.checks.nodes.OurNode.COUNTS;
import static org.bayesnodes.checks.nodes.OurNode.GRID;
import static org.bayesnodes.checks.nodes.OurNode.PREDICTOR;
import static org.bayesnodes.checks.nodes.OurNode.REGRESSION;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bayesnodes.data.table.Scan;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.localdatetime.LocalDateTimeCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.port.inactive.InactiveBranchPortObject;

/** How cells, settings, errors and warnings travel between KNIME and core. */
public final class ExecutionCheck {
  private static final DataCell MISSING = DataType.getMissingCell();

  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void groupsOfEveryTypeKeepTheirValuesAndMatchAgain() throws Exception {
    for (DataCell key :
        List.of(
            new IntCell(-7),
            new LongCell(Long.MAX_VALUE - 1),
            new DoubleCell(0.1),
            BooleanCell.TRUE,
            new StringCell("東京"),
            LocalDateCellFactory.create(LocalDate.of(2024, 2, 29)),
            LocalDateTimeCellFactory.create(LocalDateTime.parse("2024-02-29T23:59:59.000000001")),
            ZonedDateTimeCellFactory.create(
                ZonedDateTime.parse("2024-10-27T02:30+01:00[Europe/Paris]")))) {
      Placed data = table(key.getType(), key, MISSING, key);
      Placed posterior =
          canvas.add(COUNTS, data).set("countColumn", "n").set("groupColumns", new String[] {"a"});
      Placed predictions = canvas.add(PREDICTOR, posterior, data).run();
      assertThat(posterior.column(0, "a")).containsExactly(key, MISSING);
      assertThat(numbers(predictions, "Prediction")).containsExactly(2.25, 2.5, 2.25);
    }
  }

  @Test
  public void countsMayBeOfAnyNumberTypeAndMissingOnesAreSkipped() throws Exception {
    for (DataCell one :
        List.of(new IntCell(1), new LongCell(1), new DoubleCell(1), BooleanCell.TRUE)) {
      Placed node =
          canvas.add(COUNTS, table(one.getType(), one, MISSING, one)).set("countColumn", "a").run();
      assertThat(numbers(node, "Alpha")).containsExactly(2.5);
      assertThat(node.message()).contains("1 row");
    }
  }

  @Test
  public void eachWayToStateAPriorReachesCore() throws Exception {
    assertThat(prior("SHAPE_RATE", "priorShape", 15, "priorRate", 2)).containsExactly(15, 2);
    assertThat(prior("SHAPE_SCALE", "priorShape", 15, "priorScale", 2)).containsExactly(15, 0.5);
    assertThat(prior("MEAN_SD", "priorMean", 6, "priorSd", 2)).containsExactly(9, 1.5);
    // An exponential distribution of rate 2 has the quantiles -log(1 - p) / 2.
    assertThat(
            prior("RANGE", "priorLower", -Math.log(0.975) / 2, "priorUpper", -Math.log(0.025) / 2))
        .containsExactly(new double[] {1, 2}, within(1e-9));
  }

  @Test
  public void predictorKeepsRowsKeysOrderAndCellsOfAnyType() throws Exception {
    Placed data = canvas.sample();
    List<DataRow> after = canvas.add(PREDICTOR, canvas.add(REGRESSION, data), data).run().rows(0);
    List<DataRow> before = data.rows(0);
    assertThat(after).hasSameSizeAs(before);
    for (int i = 0; i < before.size(); i++) {
      assertThat(after.get(i).getKey()).isEqualTo(before.get(i).getKey());
      assertThat(after.get(i)).startsWith(before.get(i).stream().toArray(DataCell[]::new));
    }
  }

  @Test
  public void predictionsStayWithTheirRowsAcrossBlocks() throws Exception {
    int rows = 5 * Scan.BLOCK_ROWS;
    Placed data =
        table(IntCell.TYPE, Collections.nCopies(rows, new IntCell(1)).toArray(DataCell[]::new));
    Placed learner = canvas.add(COUNTS, data).set("countColumn", "a");
    Placed node = canvas.add(PREDICTOR, learner, data).set("exposureColumn", "n").run();
    double rate = numbers(learner, "Mean")[0];
    assertThat(numbers(node, "Prediction"))
        .containsExactly(
            DoubleStream.of(numbers(node, "n")).map(n -> n * rate).toArray(), within(1e-9));
  }

  /** Another thread meets it, while KNIME is still writing the rows before it. */
  @Test
  public void predictorNamesABadValueInALaterBlock() throws Exception {
    DataCell[] exposures = new DataCell[20 * Scan.BLOCK_ROWS];
    Arrays.setAll(exposures, row -> new IntCell(row == 50_000 ? -3 : 1));
    Placed data = table(IntCell.TYPE, exposures);
    Placed node = canvas.add(PREDICTOR, canvas.add(COUNTS, data).set("countColumn", "n"), data);
    assertThat(node.set("exposureColumn", "a").tryToRun()).isFalse();
    assertThat(node.message()).contains("'a'", "row 'key50000'", "-3").doesNotContain("Exception");
  }

  @Test
  public void predictorSaysWhyIntervalsAreMissingAndThatRowsWereExtrapolated() throws Exception {
    Sample level = Sample.clean(Sample.ROWS).retyped("y", DoubleCell.TYPE, y -> new DoubleCell(3));
    Placed learner = canvas.add(REGRESSION, level.placeOn(canvas)).set("shape", "POLYNOMIAL");
    Placed beyond = level.with("x", 0, new DoubleCell(99)).placeOn(canvas);
    Placed automatic = canvas.add(PREDICTOR, canvas.add(REGRESSION, level.placeOn(canvas)), beyond);
    assertThat(automatic.run().message()).contains("only rounding for 12 rows", "constant");
    assertThat(canvas.add(PREDICTOR, learner, beyond).run().message())
        .contains("Intervals are missing for 12 rows", "constant", "extrapolated for 1 row");
  }

  @Test
  public void aPictureThatIsTurnedOffLeavesAnInactivePortAndTheTables() throws Exception {
    Placed node = canvas.addConnected(GRID, REGRESSION).set("picture/draw", false).run();
    assertThat(node.output(2)).isSameAs(InactiveBranchPortObject.INSTANCE);
    assertThat(node.rows(0)).hasSize(100 * 100);
    assertThat(node.rows(1)).hasSize(100);
    assertThat(node.message()).isEmpty();
  }

  @Test
  public void aBadSettingShowsBeforeExecution() throws Exception {
    Placed node = canvas.add(COUNTS, canvas.sample()).set("level", 95.0);
    assertThat(node.container().getNodeContainerState().isIdle()).isTrue();
    assertThat(node.message())
        .isEqualTo("The interval level must be above 0 and below 1 (0.95 means 95%), but is 95.");
  }

  @Test
  public void aListOfColumnsTakesOneNameAndRefusesAGap() throws Exception {
    Placed grouped = canvas.add(COUNTS, canvas.sample()).set("groupColumns", "site").run();
    assertThat(grouped.rows(0)).hasSize(2);
    for (String list : List.of("groupColumns", "predictorColumns")) {
      Placed node = canvas.add(REGRESSION, canvas.sample()).set(list, new String[] {"x", null});
      assertThat(node.message()).contains("'' is not in the table");
    }
  }

  @Test
  public void aBadValueFailsTheNodeAndIsNamedByItsRowKey() throws Exception {
    Placed data = table(IntCell.TYPE, new IntCell(1), new IntCell(-3), new IntCell(2));
    Placed node = canvas.add(COUNTS, data).set("countColumn", "a");
    assertThat(node.tryToRun()).isFalse();
    assertThat(node.message()).contains("'a'", "row 'key1'", "-3").doesNotContain("Exception");
  }

  @Test
  public void allWarningsAreShown() throws Exception {
    DataCell[] overdispersed =
        Stream.iterate(0, n -> 1000 - n).limit(50).map(IntCell::new).toArray(DataCell[]::new);
    overdispersed[0] = MISSING;
    Placed node = canvas.add(COUNTS, table(IntCell.TYPE, overdispersed)).set("countColumn", "a");
    assertThat(numbers(node.run(), "Dispersion Used")[0]).isGreaterThan(100);
    Placed poisson = canvas.add(COUNTS, table(IntCell.TYPE, overdispersed)).set("countColumn", "a");
    assertThat(poisson.set("dispersion", "NONE").run().message()).hasLineCount(2);
    assertThat(numbers(poisson, "Dispersion Used")).containsExactly(1);
  }

  @Test
  public void aNewNodeTakesAnExposureThatIsPlainlyThere() throws Exception {
    DataTableSpec spec =
        new DataTableSpec(
            new String[] {"claims", "Policy-Years"}, new DataType[] {IntCell.TYPE, IntCell.TYPE});
    Placed data =
        canvas.add(
            new TableSource(spec, 2, row -> new DataCell[] {new IntCell(3), new IntCell(7)}));
    Placed node = canvas.add(COUNTS, data);
    assertThat(numbers(node.run(), "Exposure")).containsExactly(14);
    NodeSettings saved = node.storedSettings();
    saved.addString("exposureColumn", "<none>");
    node.load(saved);
    assertThat(numbers(node.run(), "Exposure")).containsExactly(2);
  }

  @Test
  public void aLogOfEventsNeedsNoCountColumn() throws Exception {
    DataCell[] days =
        Stream.of(1, 1, 10)
            .map(day -> LocalDateCellFactory.create(LocalDate.of(2026, 3, day)))
            .toArray(DataCell[]::new);
    Placed node = canvas.add(COUNTS, table(days[0].getType(), days));
    node.set("timeColumn", "a").set("fillDays", true).set("countColumn", "<none>").run();
    assertThat(numbers(node, "Events")).containsExactly(3);
    assertThat(numbers(node, "Exposure")).containsExactly(10);
  }

  /** These cells as the column "a", and beside them the column "n" with 1, 2, 3 and so on. */
  private Placed table(DataType type, DataCell... cells) {
    DataTableSpec spec =
        new DataTableSpec(new String[] {"a", "n"}, new DataType[] {type, IntCell.TYPE});
    return canvas.add(
        new TableSource(
            spec, cells.length, row -> new DataCell[] {cells[row], new IntCell(row + 1)}));
  }

  private double[] prior(String way, String first, double a, String second, double b)
      throws Exception {
    Placed node =
        canvas.add(COUNTS, canvas.sample()).set("prior", way).set(first, a).set(second, b).run();
    return new double[] {numbers(node, "Prior Alpha")[0], numbers(node, "Prior Beta")[0]};
  }

  private static double[] numbers(Placed node, String column) {
    return node.column(0, column).stream()
        .mapToDouble(cell -> ((DoubleValue) cell).getDoubleValue())
        .toArray();
  }
}
