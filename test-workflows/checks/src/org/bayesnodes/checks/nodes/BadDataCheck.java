package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.Expected.asFrom;
import static org.bayesnodes.checks.nodes.Expected.checksNothing;
import static org.bayesnodes.checks.nodes.Expected.fails;
import static org.bayesnodes.checks.nodes.Expected.missing;
import static org.bayesnodes.checks.nodes.Expected.noRows;
import static org.bayesnodes.checks.nodes.Subject.ALL;
import static org.bayesnodes.checks.nodes.Subject.CHECKS;
import static org.bayesnodes.checks.nodes.Subject.CURVES;
import static org.bayesnodes.checks.nodes.Subject.CURVE_CHECK;
import static org.bayesnodes.checks.nodes.Subject.CURVE_INVERSE;
import static org.bayesnodes.checks.nodes.Subject.CURVE_PREDICTOR;
import static org.bayesnodes.checks.nodes.Subject.GRIDS;
import static org.bayesnodes.checks.nodes.Subject.LEARNERS;
import static org.bayesnodes.checks.nodes.Subject.PREDICTORS;
import static org.bayesnodes.checks.nodes.Subject.RATE_CURVES;
import static org.bayesnodes.checks.nodes.Subject.RATE_CURVE_CHECK;
import static org.bayesnodes.checks.nodes.Subject.RATE_CURVE_GRID;
import static org.bayesnodes.checks.nodes.Subject.RATE_CURVE_PREDICTOR;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.BooleanCell.BooleanCellFactory;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;

/** Each node, once configured, gets spoilt observations in place of its good ones. */
@RunWith(Parameterized.class)
public final class BadDataCheck {
  private static final Set<Subject> INVERSE = Set.of(CURVE_INVERSE);

  @Rule public final Canvas canvas = new Canvas();

  @Parameter(0)
  public String fault;

  @Parameter(1)
  public Subject subject;

  @Parameter(2)
  public Sample data;

  @Parameter(3)
  public Expected expected;

  @Parameters(name = "{0}: {1}")
  public static List<Object[]> cases() {
    Sample clean = Sample.clean(Sample.ROWS);
    Matrix<Sample> matrix = new Matrix<>();
    matrix
        .fault("no rows", clean.rows(row -> false))
        .expect(LEARNERS, noRows("no rows"))
        .expect(PREDICTORS, noRows("empty"))
        .expect(INVERSE, noRows("empty"))
        .expect(CHECKS, checksNothing(""))
        .expect(GRIDS, asFrom(clean, ""));
    matrix.fault("no columns", clean.withoutColumns()).expect(ALL, fails("'(x|y|w|site)'"));
    matrix
        .fault("all values missing", clean.allMissing())
        .expect(LEARNERS, fails("missing"))
        .expect(
            Set.of(Subject.SHARES),
            (outcome, subject, canvas) ->
                assertThat(outcome.succeeded("12 rows").first().column("Trials"))
                    .containsExactly(new DoubleCell(0)))
        .expect(PREDICTORS, missing("Prediction", row -> true, "12 rows"))
        .expect(INVERSE, missing("Ambiguous", row -> true, "12 rows"))
        .expect(CHECKS, checksNothing("12 rows.*unknown"))
        .expect(GRIDS, asFrom(clean, "12 rows.*unknown"));
    for (String column : List.of("x", "y")) {
      for (DataCell gap : List.of(DataType.getMissingCell(), new DoubleCell(Double.NaN))) {
        matrix
            .fault(gap + " in " + column, clean.with(column, 4, gap))
            .expect(LEARNERS, asFrom(clean.rows(row -> row != 4), "1 row.*missing"))
            .expect(PREDICTORS, missing("Log Density", row -> row == 4, "1 row.*missing"))
            .expect(CHECKS, asFrom(clean.rows(row -> row != 4), "1 row.*missing"))
            .expect(INVERSE, missing("Ambiguous", row -> row == 4, "1 row.*missing"))
            .expect(GRIDS, asFrom(clean, "1 row.*missing"));
      }
      for (double infinity : List.of(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)) {
        matrix
            .fault(infinity + " in " + column, clean.with(column, 4, new DoubleCell(infinity)))
            .expect(ALL, fails("(?=.*'%s')(?=.*'key4')(?=.*(?i)infinit)".formatted(column)));
      }
      matrix
          .fault(column + " removed", clean.without(column))
          .expect(ALL, fails("'" + column + "'"));
      matrix
          .fault(
              column + " as text",
              clean.retyped(column, StringCell.TYPE, v -> new StringCell("n" + v)))
          .expect(ALL, fails("'" + column + "'.*text"))
          .expect(
              column.equals("x") ? Set.of(CURVES, RATE_CURVES) : Set.of(),
              (outcome, subject, canvas) -> outcome.succeeded("No estimate.*'x'.*an id"));
      matrix
          .fault(column + " as int", clean.retyped(column, IntCell.TYPE, v -> new IntCell((int) v)))
          .expect(ALL, asFrom(clean, ""));
      matrix
          .fault(
              column + " as long",
              clean.retyped(column, LongCell.TYPE, v -> new LongCell((long) v)))
          .expect(ALL, asFrom(clean, ""));
    }
    // Inverse Prediction seeks x, and shares have their trials in its place.
    matrix.override(
        name -> name.matches("x (removed|as .*)|.* in x"),
        Set.of(CURVE_INVERSE, Subject.SHARES),
        asFrom(clean, ""));
    matrix
        .fault("too few trials", clean.with("trials", 4, new DoubleCell(2)))
        .expect(ALL, (outcome, subject, canvas) -> outcome.succeeded(""))
        .expect(Set.of(Subject.SHARES), fails("'trials'.*'key4'.*more successes"));
    Map<String, Set<Subject>> users =
        Map.of(
            "w",
            Set.of(
                CURVES,
                CURVE_PREDICTOR,
                CURVE_CHECK,
                CURVE_INVERSE,
                RATE_CURVES,
                RATE_CURVE_PREDICTOR,
                RATE_CURVE_CHECK),
            "time",
            LEARNERS);
    for (String column : List.of("w", "time")) {
      matrix
          .fault(column + " removed", clean.without(column))
          .expect(ALL, asFrom(clean, ""))
          .expect(users.get(column), fails("'" + column + "'"));
      Sample doubles = clean.retyped(column, DoubleCell.TYPE, DoubleCell::new);
      matrix
          .fault(
              "infinity in " + column,
              doubles.with(column, 4, new DoubleCell(Double.POSITIVE_INFINITY)))
          .expect(ALL, asFrom(clean, ""))
          .expect(users.get(column), fails("'" + column + "'.*'key4'.*Infinity"));
    }
    // Grid draws counts by their exposures, if the observations have any.
    matrix.override("infinity in w"::equals, Set.of(RATE_CURVE_GRID), fails("'w'.*Infinity"));
    matrix
        .fault("NaN in w", clean.with("w", 4, new DoubleCell(Double.NaN)))
        .expect(ALL, asFrom(clean, ""))
        .expect(
            Set.of(CURVES, CURVE_CHECK, RATE_CURVES, RATE_CURVE_CHECK),
            asFrom(clean.rows(row -> row != 4), "1 row.*missing"))
        .expect(INVERSE, missing("Ambiguous", row -> row == 4, "1 row.*missing"))
        .expect(Set.of(RATE_CURVE_GRID), asFrom(clean, "1 row.*missing"))
        .expect(
            Set.of(CURVE_PREDICTOR, RATE_CURVE_PREDICTOR),
            missing("Lower", row -> row == 4, "1 row.*missing"));
    matrix
        .fault("? in time", clean.with("time", 4, DataType.getMissingCell()))
        .expect(ALL, asFrom(clean, ""))
        .expect(LEARNERS, asFrom(clean.rows(row -> row != 4), "1 row.*missing"));
    Sample bits = clean.retyped("y", DoubleCell.TYPE, v -> new DoubleCell(v > 5 ? 1 : 0));
    matrix
        .fault(
            "y as boolean",
            clean.retyped("y", BooleanCell.TYPE, v -> BooleanCellFactory.create(v > 5)))
        .expect(ALL, asFrom(bits, ""))
        .expect(
            Set.of(Subject.RATE_CHECK, CURVE_CHECK, RATE_CURVE_CHECK),
            asFrom(bits, "times too high"));
    matrix.fault("the group removed", clean.without("site")).expect(ALL, fails("'site'"));
    matrix
        .fault(
            "the group as numbers",
            clean.with("site", IntCell.TYPE, Sample.ROWS, row -> new IntCell(row % 2)))
        .expect(ALL, fails("'site'"))
        .expect(
            LEARNERS,
            (outcome, subject, canvas) ->
                assertThat(outcome.succeeded("").first().column("site"))
                    .containsExactly(new IntCell(0), new IntCell(1)));
    matrix.fault("domains too narrow", clean.withDomains(3, 4)).expect(ALL, asFrom(clean, ""));
    matrix.fault("domains too wide", clean.withDomains(-1000, 1000)).expect(ALL, asFrom(clean, ""));
    return matrix.cases(Subject::takesRows);
  }

  @Test
  public void givesTheRightTableOrNamesTheCause() throws Exception {
    Placed node = subject.placeOn(canvas, Sample.clean(Sample.ROWS).placeOn(canvas));
    subject.connect(node, data.placeOn(canvas), null);
    expected.verify(Outcome.of(node), subject, canvas);
  }
}
