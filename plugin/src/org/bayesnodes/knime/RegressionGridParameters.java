package org.bayesnodes.knime;

import org.bayesnodes.base.value.Range;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.PredictorChoices;
import org.bayesnodes.knime.dialog.StepLimits;
import org.bayesnodes.operation.grid.GridSettings;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.number.NumberInputWidget;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation.IsNonNegativeValidation;

/** The settings of Predictive Grid for a regression posterior. */
@LoadDefaultsForAbsentFields
final class RegressionGridParameters implements NodeParameters {
  @Widget(
      title = "Set the range of x",
      description = "Otherwise it shows the data. Widen it to see what extrapolating would give.")
  @ValueReference(UseXRange.class)
  boolean useXRange;

  @Widget(
      title = "Lowest x",
      description = "The first x of the grid. A date counts in days since 1970.")
  @Effect(predicate = UseXRange.class, type = EffectType.SHOW)
  double xFrom = 0;

  @Widget(title = "Highest x", description = "The last x of the grid.")
  @Effect(predicate = UseXRange.class, type = EffectType.SHOW)
  double xTo = 1;

  @Widget(title = "Set the range of y", description = "Otherwise it shows the data and the bands.")
  @ValueReference(UseYRange.class)
  boolean useYRange;

  @Widget(title = "Lowest y", description = "The first y of the grid.")
  @Effect(predicate = UseYRange.class, type = EffectType.SHOW)
  double yFrom = 0;

  @Widget(title = "Highest y", description = "The last y of the grid.")
  @Effect(predicate = UseYRange.class, type = EffectType.SHOW)
  double yTo = 1;

  @Widget(
      title = "Number of x values",
      description = "How many the tables have, both ends included. The picture has its own.")
  @NumberInputWidget(minValidation = StepLimits.Least.class, maxValidation = StepLimits.Most.class)
  @Advanced
  int xSteps = GridSettings.DEFAULT_STEPS;

  @Widget(
      title = "Number of y values",
      description = "How many the Grid table has for each x, both ends included.")
  @NumberInputWidget(minValidation = StepLimits.Least.class, maxValidation = StepLimits.Most.class)
  @Advanced
  int ySteps = GridSettings.DEFAULT_STEPS;

  @Widget(
      title = "Predictor along x, if there are several",
      description =
          """
          The predictor that varies, while the others stay at their typical values. For a \
          posterior from a file or database, execute its reader to see the list.""")
  @ChoicesProvider(PredictorChoices.class)
  @ValueReference(PredictorChoices.Setting.class)
  String predictor = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Weight of the new observation",
      description =
          """
          For a model with weights: the weight of the observation that is predicted. A higher \
          one has less noise, and so a narrower band. 0 takes the mean of each group's fitted rows. \
          For a rate regression, this is its exposure, and 0 takes the mean over the groups.""")
  @NumberInputWidget(minValidation = IsNonNegativeValidation.class)
  @Advanced
  double weight = GridSettings.DEFAULT.weight();

  GridSettings settings(double level) {
    return new GridSettings(
        useXRange ? Range.of("x range", xFrom, xTo) : null,
        useYRange ? Range.of("y range", yFrom, yTo) : null,
        xSteps,
        ySteps,
        ColumnChoices.chosen(predictor),
        weight,
        /* count= */ null,
        /* exposure= */ null,
        level);
  }

  static final class UseXRange implements BooleanReference {}

  static final class UseYRange implements BooleanReference {}
}
