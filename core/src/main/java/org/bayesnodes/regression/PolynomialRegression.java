package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.Findings;
import org.bayesnodes.posterior.Intake;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.posterior.Learning;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.posterior.Sample;
import org.bayesnodes.posterior.StoredRow;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** The Bayesian Polynomial Regression node: observations in, each group's curve out. */
public final class PolynomialRegression {
  private final Model model;
  private final Layout layout;
  private final CurveTables tables;

  /** The predictors, then the target. */
  private final int[] measured;

  private final int weight;

  private record Fitted(int from, List<Outcome> outcomes, CurveTables.Rows rows) {}

  /** Checks the settings against the tables' columns. */
  public PolynomialRegression(
      Model model, Learning learning, Schema data, @Nullable Schema previous) {
    measured = model.measuredColumns(data);
    weight = data.numbers("weight", model.weight());

    this.model = model;
    layout = new Layout(learning, data, previous, CurveTables.NAMES);
    tables = new CurveTables(model, layout);
  }

  public Schema posteriorSchema() {
    return tables.posteriorSchema();
  }

  public Schema coefficientSchema() {
    return tables.coefficientSchema();
  }

  /** Writes both tables, and supplies the picture. */
  public Supplier<Figure> run(
      Table data, @Nullable Table previous, Sink posterior, Sink coefficients, Monitor monitor) {
    Intake intake = new Intake(layout, data);
    try (Summaries summaries = new Summaries(model)) {
      if (previous != null) {
        restore(previous, intake, summaries, monitor);
      }
      Sample sample = read(intake, summaries, monitor);
      Findings findings = new Findings(intake.groups());
      CurvePanels panels =
          new CurvePanels(model, intake.groups(), sample, layout.learning().level());
      Pipeline.slices(
          "Fitting",
          intake.groups().size(),
          Fitting.groupsAtOnce(model),
          monitor,
          (from, to) -> fit(from, to, intake, summaries),
          fitted -> {
            fitted.rows().writeTo(posterior, coefficients);
            for (int i = 0; i < fitted.outcomes().size(); i++) {
              panels.offer(
                  fitted.from() + i, fitted.outcomes().get(i).report(fitted.from() + i, findings));
            }
          });
      findings.report(monitor);
      return panels::figure;
    }
  }

  private void restore(Table previous, Intake intake, Summaries summaries, Monitor monitor) {
    Map<String, Field.Form> wanted =
        Map.of(CurveTables.STATE, Field.Form.VALUE, Layout.LAST_TIME, Field.Form.TIME);
    StoredRow.each(
        previous,
        PosteriorKind.REGRESSION,
        CurveTables.NAMES,
        wanted,
        intake.groups(),
        monitor,
        row -> {
          summaries.add(row.group(), State.of(row).summaryFor(model, row));
          intake.timeline().restore(row);
        });
  }

  private Sample read(Intake intake, Summaries summaries, Monitor monitor) {
    int[] slots =
        Arrays.stream(measured).map(column -> intake.need(column, Quantity.MEASUREMENT)).toArray();
    int weightSlot = intake.need(weight, Quantity.WEIGHT);
    Sample sample = new Sample(slots);
    intake.read(
        monitor,
        (block, first, groups, times) -> {
          double[][] columns = new double[slots.length + (weightSlot < 0 ? 0 : 1)][];
          Arrays.setAll(columns, c -> block.numbers(c < slots.length ? slots[c] : weightSlot));
          for (int i = 0; weightSlot >= 0 && i < groups.length; i++) {
            if (columns[slots.length][i] == 0) {
              groups[i] = -1; // Infinite noise: the row says nothing.
            }
          }
          summaries.add(columns, groups);
          sample.offer(block, groups);
        });
    summaries.finish();
    return sample;
  }

  private Fitted fit(int from, int to, Intake intake, Summaries summaries) {
    Fitted fitted = new Fitted(from, new ArrayList<>(), tables.new Rows(intake, to - from));
    for (int group = from; group < to; group++) {
      Summary summary = summaries.of(group);
      Outcome outcome = Fitting.fit(model, summary);
      fitted.outcomes().add(outcome);
      fitted.rows().add(group, summary, outcome);
    }
    return fitted;
  }
}
