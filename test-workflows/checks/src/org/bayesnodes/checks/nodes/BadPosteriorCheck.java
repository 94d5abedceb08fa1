package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.Expected.asFrom;
import static org.bayesnodes.checks.nodes.Expected.fails;
import static org.bayesnodes.checks.nodes.Expected.missing;
import static org.bayesnodes.checks.nodes.Expected.noRows;
import static org.bayesnodes.checks.nodes.Subject.ALL;
import static org.bayesnodes.checks.nodes.Subject.CURVES;
import static org.bayesnodes.checks.nodes.Subject.GRIDS;
import static org.bayesnodes.checks.nodes.Subject.LEARNERS;
import static org.bayesnodes.checks.nodes.Subject.PREDICTORS;
import static org.bayesnodes.checks.nodes.Subject.RATES;
import static org.bayesnodes.checks.nodes.Subject.RATE_CURVES;
import static org.bayesnodes.checks.nodes.Subject.RATE_GRID;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** Each node gets something else than its posterior on the port for that. */
@RunWith(Parameterized.class)
public final class BadPosteriorCheck {
  private static final Sample CLEAN = Sample.clean(Sample.ROWS);
  private static final Set<Subject> OF_CURVES = Subject.behind(CURVES);
  private static final Set<Subject> OF_RATE_CURVES = Subject.behind(RATE_CURVES);
  private static final Set<Subject> INVERSE = Set.of(Subject.CURVE_INVERSE);
  private static final Set<Subject> COMPARISON = Set.of(Subject.RATE_COMPARISON);

  @Rule public final Canvas canvas = new Canvas();

  @Parameter(0)
  public String fault;

  @Parameter(1)
  public Subject subject;

  @Parameter(2)
  public Wrong table;

  @Parameter(3)
  public Expected expected;

  /** Makes the wrong table for a node. */
  interface Wrong {
    Sample of(Subject subject, Canvas canvas) throws Exception;
  }

  @Parameters(name = "{0}: {1}")
  public static List<Object[]> cases() {
    Matrix<Wrong> matrix = new Matrix<>();
    matrix
        .fault("the observations", (subject, canvas) -> CLEAN)
        .expect(ALL, fails("posterior is not one"));
    matrix.fault("the coefficients", output(CURVES, 1)).expect(ALL, fails("posterior is not one"));
    matrix.fault("a grid", output(RATE_GRID, 0)).expect(ALL, fails("posterior is not one"));
    matrix
        .fault("a count posterior", output(RATES, 0))
        .expect(ALL, BadPosteriorCheck::isAccepted)
        .expect(
            Set.of(Subject.RATE_CURVE_CHECK),
            (outcome, subject, canvas) -> outcome.succeeded("times too low"))
        .expect(
            Set.of(CURVES, RATE_CURVES, Subject.SHARES, Subject.CURVE_INVERSE),
            fails("Gamma-Poisson"));
    matrix
        .fault("a regression posterior", output(CURVES, 0))
        .expect(ALL, BadPosteriorCheck::isAccepted)
        .expect(PREDICTORS, missing("Prediction", row -> false, "extrapolated for 2 rows"))
        .expect(
            Set.of(RATES, Subject.SHARES, RATE_CURVES, Subject.RATE_COMPARISON),
            fails("Regression"));
    matrix
        .fault("a rate regression posterior", output(RATE_CURVES, 0))
        .expect(ALL, BadPosteriorCheck::isAccepted)
        .expect(PREDICTORS, missing("Prediction", row -> false, "extrapolated for 2 rows"))
        .expect(
            Set.of(RATES, Subject.SHARES, CURVES, Subject.RATE_COMPARISON),
            fails("Rate Regression"));
    matrix
        .fault("a posterior of shares", output(Subject.SHARES, 0))
        .expect(ALL, BadPosteriorCheck::isAccepted)
        .expect(Set.of(RATES, CURVES, RATE_CURVES, Subject.CURVE_INVERSE), fails("Beta-Binomial"))
        .expect(
            Set.of(Subject.RATE_PREDICTOR, Subject.RATE_CURVE_PREDICTOR, Subject.RATE_CURVE_CHECK),
            fails("more successes"));
    matrix
        .fault("no rows", spoilt(own -> own.rows(row -> false)))
        .expect(LEARNERS, asFrom(CLEAN, ""))
        .expect(GRIDS, noRows("posterior has no rows"))
        .expect(PREDICTORS, missing("Prediction", row -> true, "12 rows"))
        .expect(INVERSE, missing("Estimate", row -> true, "12 rows"))
        .expect(Subject.CHECKS, Expected.checksNothing("12 rows"))
        .expect(COMPARISON, noRows("no rows"));
    matrix
        .fault("no columns", spoilt(Sample::withoutColumns))
        .expect(LEARNERS, asFrom(CLEAN, ""))
        .expect(GRIDS, noRows("posterior has no rows"))
        .expect(PREDICTORS, missing("Prediction", row -> true, "12 rows"))
        .expect(INVERSE, missing("Estimate", row -> true, "12 rows"))
        .expect(Subject.CHECKS, Expected.checksNothing("12 rows"))
        .expect(COMPARISON, fails("no group columns"));
    matrix
        .fault("all values missing", spoilt(Sample::allMissing))
        .expect(ALL, fails("'Alpha'"))
        .expect(Set.of(Subject.RATE_CHECK), fails("does not say which column"))
        .expect(OF_CURVES, fails("State"))
        .expect(OF_RATE_CURVES, fails("'Model'"));
    matrix
        .fault(
            "a damaged cell",
            spoilt(
                own ->
                    own.columns().containsKey("State")
                        ? own.with(
                            "State",
                            1,
                            new StringCell(own.column("State").get(1).toString().substring(0, 60)))
                        : own.with("Alpha", 1, new DoubleCell(Double.POSITIVE_INFINITY))))
        .expect(ALL, fails("'Alpha'.*'key1'|'key1'.*'Alpha'"))
        .expect(OF_CURVES, fails("'State'.*'key1'.*truncated"))
        .expect(OF_RATE_CURVES, fails("'State'.*'key1'.*truncated"));
    matrix
        .fault("the group removed", spoilt(own -> own.without("site").rows(row -> row == 0)))
        .expect(ALL, fails("'site'"))
        .expect(COMPARISON, fails("no group columns"));
    matrix
        .fault("the columns in reverse", spoilt(Sample::reversed))
        .expect(ALL, asFrom(CLEAN, ""))
        .expect(LEARNERS, fails("already counted group 'a' up to 10"));
    matrix
        .fault(
            "a column joined on in front",
            spoilt(
                own ->
                    own.reversed()
                        .with("region", StringCell.TYPE, 2, row -> new StringCell("r" + row))
                        .reversed()))
        .expect(ALL, asFrom(CLEAN, ""))
        .expect(LEARNERS, fails("already counted group 'a' up to 10"));
    matrix
        .fault(
            "the Model cell cut short",
            spoilt(
                own ->
                    own.with(
                        "Model",
                        1,
                        new StringCell(own.column("Model").get(1).toString().substring(0, 40)))))
        .expect(ALL, fails("'Model'.*'key1'.*damaged"));
    matrix.fault("every row twice", spoilt(Sample::twice)).expect(ALL, fails("count twice"));
    matrix
        .fault(
            "an error page",
            (subject, canvas) ->
                CLEAN
                    .withoutColumns()
                    .with("Service unavailable", StringCell.TYPE, 0, row -> new StringCell("")))
        .expect(ALL, fails("posterior is not one"));
    matrix
        .fault(
            "the group as numbers", spoilt(own -> own.with("site", IntCell.TYPE, 2, IntCell::new)))
        .expect(ALL, fails("'site'"))
        .expect(COMPARISON, BadPosteriorCheck::isAccepted);
    return matrix.cases(subject -> true);
  }

  @Test
  public void givesTheRightTableOrNamesTheCause() throws Exception {
    Placed node =
        subject.placeOn(canvas, CLEAN.placeOn(canvas), table.of(subject, canvas).placeOn(canvas));
    expected.verify(Outcome.of(subject.keeping(node, "NEVER")), subject, canvas);
  }

  private static Wrong output(Subject maker, int port) {
    Sample earlier =
        Sample.clean(2 * Sample.ROWS)
            .rows(row -> row >= Sample.ROWS)
            .retyped("time", IntCell.TYPE, time -> new IntCell((int) -time));
    return (subject, canvas) ->
        Sample.of(
            maker.keeping(maker.placeOn(canvas, earlier.placeOn(canvas)), "ALWAYS").run(), port);
  }

  private static Wrong spoilt(UnaryOperator<Sample> spoil) {
    return (subject, canvas) ->
        spoil.apply(
            Sample.of(subject.learner().keeping(subject.history(canvas), "ALWAYS").run(), 0));
  }

  /** Grid and Predictor take either kind, and a learner takes its own. */
  private static void isAccepted(Outcome outcome, Subject subject, Canvas canvas) {
    assertThat(outcome.succeeded("").first().size()).isPositive();
  }
}
