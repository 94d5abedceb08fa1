package org.bayesnodes.knime;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.knime.dialog.NumberText;
import org.bayesnodes.knime.dialog.OffInSavedNodes;
import org.bayesnodes.knime.dialog.PredictorChoices;
import org.bayesnodes.knime.dialog.StoredNumber;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.grid.XRange;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** The settings of Predictive Grid for a regression posterior. */
@LoadDefaultsForAbsentFields
final class RegressionGridParameters implements NodeParameters {
  @Widget(
      title = "Predictor along x, if there are several",
      description =
          """
          The predictor that varies, while the others stay at their typical values. For a \
          posterior from a file or database, execute its reader to see the list.""")
  @ChoicesProvider(PredictorChoices.class)
  @ValueReference(PredictorChoices.Setting.class)
  String predictor = PredictorChoices.DATE;

  @Widget(
      title = "Forecast the next steps of a series",
      description =
          """
          Lists each group's next times after its own end, at the series' own spacing, such as \
          months or working days. The Bands table can feed Predictor and Totals, and the picture \
          shows the recent past and the forecast.""")
  @ValueReference(LookAhead.class)
  boolean useAhead;

  @Widget(title = "Steps ahead", description = "How many days, months or other steps to forecast.")
  @Effect(predicate = LookAhead.class, type = EffectType.SHOW)
  @Persistor(Stored.Ahead.class)
  String ahead = "12";

  @Widget(
      title = "Set the range of x",
      description = "Otherwise it shows the data. Choosing another predictor turns this off.")
  @Effect(predicate = LookAhead.class, type = EffectType.HIDE)
  @ValueReference(UseXRange.class)
  @ValueProvider(OffForAnotherPredictor.class)
  boolean useXRange;

  @Widget(
      title = "Lowest x (a number, or a date such as 2026-03-31)",
      description = "The first x of the grid. Along a date, write a date, with or without a time.")
  @Effect(predicate = GivesXRange.class, type = EffectType.SHOW)
  @Persistor(Stored.XFrom.class)
  String xFrom = "0";

  @Widget(title = "Highest x", description = "The last x of the grid.")
  @Effect(predicate = GivesXRange.class, type = EffectType.SHOW)
  @Persistor(Stored.XTo.class)
  String xTo = "1";

  @Widget(title = "Set the range of y", description = "Otherwise it shows the data and the bands.")
  @ValueReference(UseYRange.class)
  boolean useYRange;

  @Widget(title = "Lowest y", description = "The first y of the grid.")
  @Effect(predicate = UseYRange.class, type = EffectType.SHOW)
  @Persistor(Stored.YFrom.class)
  String yFrom = "0";

  @Widget(title = "Highest y", description = "The last y of the grid.")
  @Effect(predicate = UseYRange.class, type = EffectType.SHOW)
  @Persistor(Stored.YTo.class)
  String yTo = "1";

  @Widget(
      title = "Number of x values",
      description = "How many the tables have, both ends included. The picture has its own.")
  @Advanced
  @Effect(predicate = LookAhead.class, type = EffectType.HIDE)
  @Persistor(Stored.XSteps.class)
  String xSteps = String.valueOf(GridSettings.DEFAULT_STEPS);

  @Widget(
      title = "Number of y values",
      description = "How many the Grid table has for each x, both ends included.")
  @Advanced
  @Persistor(Stored.YSteps.class)
  String ySteps = String.valueOf(GridSettings.DEFAULT_STEPS);

  @Widget(
      title = "Weight of the new observation",
      description =
          """
          For a model with weights: the weight of the observation that is predicted. A higher \
          one has less noise, and so a narrower band. 0 takes the mean of each group's fitted rows. \
          For a rate regression, this is its exposure, and 0 takes the mean over the groups.""")
  @Advanced
  @Persistor(Stored.Weight.class)
  String weight = "0";

  @Widget(
      title = "Add the predictor under its own name",
      description =
          "Ends both tables with x as a date, a category or a number, to join or plot by.")
  @Advanced
  @Migration(OffInSavedNodes.class)
  boolean namePredictor = true;

  GridSettings settings(double level, Variables learned) {
    XRange x = useXRange && !useAhead ? XRange.parse(xFrom, xTo) : null;
    int steps = useAhead ? NumberText.whole("number of steps ahead", ahead) : 0;
    if (useAhead) {
      Require.between("number of steps ahead", steps, 1, GridSettings.STEP_LIMIT);
    }
    return new GridSettings(
        x == null ? null : x.range(),
        useYRange
            ? Range.of(
                "y range",
                NumberText.decimal("start of the y range", yFrom),
                NumberText.decimal("end of the y range", yTo))
            : null,
        useAhead ? GridSettings.DEFAULT_STEPS : NumberText.whole("number of x steps", xSteps),
        NumberText.whole("number of y steps", ySteps),
        PredictorChoices.chosen(predictor, learned),
        NumberText.decimal("weight", weight),
        /* count= */ null,
        /* exposure= */ null,
        level,
        x != null && x.dates(),
        namePredictor,
        steps);
  }

  static final class LookAhead implements BooleanReference {}

  static final class GivesXRange implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(UseXRange.class)
          .and(initializer.getPredicate(LookAhead.class).negate());
    }
  }

  static final class UseXRange implements BooleanReference {}

  static final class UseYRange implements BooleanReference {}

  /** A range belongs to the predictor for which it was typed. */
  static final class OffForAnotherPredictor implements StateProvider<Boolean> {
    @Override
    public void init(StateProviderInitializer initializer) {
      initializer.computeOnValueChange(PredictorChoices.Setting.class);
    }

    @Override
    public Boolean computeState(NodeParametersInput input) {
      return false;
    }
  }

  interface Stored {
    final class Ahead extends StoredNumber.Whole {}

    final class XFrom extends StoredNumber.Decimal {}

    final class XTo extends StoredNumber.Decimal {}

    final class YFrom extends StoredNumber.Decimal {}

    final class YTo extends StoredNumber.Decimal {}

    final class XSteps extends StoredNumber.Whole {}

    final class YSteps extends StoredNumber.Whole {}

    final class Weight extends StoredNumber.Decimal {}
  }
}
