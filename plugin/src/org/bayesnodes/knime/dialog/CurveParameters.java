package org.bayesnodes.knime.dialog;

import java.util.List;
import org.bayesnodes.engine.curves.CurveOptions;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.DefaultProvider;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;

/** The choices of an automatic curve. Give the field {@link InSavedNodes} as its migration. */
@LoadDefaultsForAbsentFields
public final class CurveParameters implements NodeParameters {
  /** The title of their section. */
  public static final String SECTION = "What the posterior holds";

  enum Keeping {
    @Label(
        value = "With a previous posterior",
        description =
            "Up to 100,000 rows of each group, if that port is connected, even to an empty table. Otherwise none.")
    AUTOMATIC,
    @Label(
        value = "Always",
        description = "For a posterior that another learner will continue or merge.")
    ALWAYS,
    @Label(value = "Never", description = "The posterior predicts, but cannot be continued.")
    NEVER
  }

  enum Search {
    @Label(value = "Automatic", description = "As far as the data shows it.")
    AUTOMATIC,
    @Label(value = "None", description = "It is left out.")
    NONE
  }

  @Widget(
      title = "Keep rows in the posterior",
      description =
          """
          A posterior can be continued or merged only if it holds its rows, in the column \
          <i>Kept Rows</i>. Anyone can decode them.""")
  @ValueSwitchWidget
  @ValueReference(KeepingChosen.class)
  Keeping keepRows = Keeping.AUTOMATIC;

  @Widget(
      title = "Rows to keep of each group",
      description = "Beyond so many, a sample stands for all. About 300 fit a spreadsheet's cell.")
  @Effect(predicate = AlwaysKept.class, type = EffectType.SHOW)
  @Persistor(RowsToKeep.class)
  String rowsToKeep = String.valueOf(CurveOptions.KEPT_ROWS);

  @Widget(
      title = "Interactions",
      description =
          "Whether one predictor's effect may depend on another. Without any, effects add up.")
  @ValueSwitchWidget
  @Advanced
  Search interactions = Search.AUTOMATIC;

  @Widget(
      title = "Trend",
      description = "Whether a series may rise or fall along its date, beside its seasons.")
  @ValueSwitchWidget
  @Advanced
  Search trend = Search.AUTOMATIC;

  @Widget(
      title = "Baseline levels",
      description =
          """
          For a category, the level that the Coefficients table compares the others with, as \
          <i>column=level</i>. Otherwise it is the commonest. Predictions do not depend on it.""")
  @ChoicesProvider(LevelChoices.class)
  @TwinlistWidget(includedLabel = "Baselines", excludedLabel = "Available")
  @Advanced
  String[] baselines = {};

  /** Core's options for these predictors. */
  public CurveOptions options(List<String> predictors) {
    Integer kept =
        switch (keepRows) {
          case AUTOMATIC -> null;
          case ALWAYS -> NumberText.whole("number of rows to keep", rowsToKeep);
          case NEVER -> 0;
        };
    return new CurveOptions(
        kept,
        interactions == Search.AUTOMATIC,
        trend == Search.AUTOMATIC,
        CurveOptions.baselines(ColumnChoices.listed(baselines), predictors));
  }

  interface KeepingChosen extends ParameterReference<Keeping> {}

  static final class AlwaysKept extends WhenChosen<Keeping> {
    AlwaysKept() {
      super(KeepingChosen.class, Keeping.ALWAYS);
    }
  }

  static final class RowsToKeep extends StoredNumber.Whole {}

  /** A learner that was saved without these settings keeps its rows, as it may feed another. */
  public static final class InSavedNodes implements DefaultProvider<CurveParameters> {
    @Override
    public CurveParameters getDefault() {
      CurveParameters saved = new CurveParameters();
      saved.keepRows = Keeping.ALWAYS;
      return saved;
    }
  }
}
