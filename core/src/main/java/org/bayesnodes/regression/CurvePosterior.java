package org.bayesnodes.regression;

import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bayesnodes.posterior.Findings;
import org.bayesnodes.posterior.GroupColumns;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.PerGroup;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.posterior.StoredColumns;
import org.bayesnodes.posterior.StoredRow;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** A regression posterior table, read and fitted in order to predict from it. */
public final class CurvePosterior {
  private final Groups groups;
  private final PerGroup<Summary> summaries = new PerGroup<>();
  private final PerGroup<Model> models = new PerGroup<>();
  private final PerGroup<Curve> curves = new PerGroup<>();
  private final Findings findings;
  private @Nullable Model widest;

  public CurvePosterior(Table table, GroupColumns columns, Monitor monitor) {
    groups = new Groups(columns);
    findings = new Findings(groups);
    StoredRow.each(
        table,
        PosteriorKind.REGRESSION,
        CurveTables.NAMES,
        Map.of(CurveTables.STATE, Field.Form.VALUE),
        groups,
        monitor,
        this::restore);
    if (widest != null) {
      int[] next = {0};
      Pipeline.slices(
          "Fitting",
          groups.size(),
          Fitting.groupsAtOnce(widest),
          monitor,
          (from, to) ->
              IntStream.range(from, to)
                  .mapToObj(
                      g -> Fitting.fit(Objects.requireNonNull(models.get(g)), summaries.get(g)))
                  .toList(),
          outcomes -> {
            for (Outcome outcome : outcomes) {
              int group = next[0]++;
              curves.set(group, outcome.report(group, findings));
            }
          });
    }
  }

  /** Groups may differ in degree and prior, as concatenated posteriors do, but not in columns. */
  private void restore(StoredRow row) {
    State state = State.of(row);
    Model own = state.model();
    Model shared = widest == null ? own : widest;
    Model model =
        own.equals(shared)
            ? shared
            : new Model(
                shared.predictors(), shared.target(), shared.weight(), own.degree(), own.prior());
    Summary summary = state.summaryFor(model, row);
    if (!models.getOrCreate(row.group(), () -> model).equals(model)) {
      throw row.refusal(
          CurveTables.STATE,
          "has another degree or prior than an earlier row of the same group. Merge the rows in"
              + " Bayesian Polynomial Regression first.");
    }
    summaries.set(row.group(), Summary.merge(summaries.get(row.group()), summary));
    widest = model.terms() > shared.terms() ? model : shared;
  }

  /** The posterior's group columns, linked to those of the data, if there is any. */
  public static GroupColumns groupColumns(Schema posterior, @Nullable Schema data) {
    return GroupColumns.of(new StoredColumns(posterior, CurveTables.NAMES), data);
  }

  public Groups groups() {
    return groups;
  }

  /** The groups' columns, at the highest degree among them; null if the table has no rows. */
  public @Nullable Model model() {
    return widest;
  }

  /** The group's curve, or null where it has no estimate. */
  public @Nullable Curve of(int group) {
    return curves.get(group);
  }

  /** Which groups have no estimate, and why. */
  public Findings findings() {
    return findings;
  }
}
