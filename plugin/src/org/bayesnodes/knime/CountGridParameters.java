package org.bayesnodes.knime;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.NumberText;
import org.bayesnodes.knime.dialog.SizeChoices;
import org.bayesnodes.knime.dialog.StoredNumber;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.operation.grid.GridSettings;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of Predictive Grid for a count posterior. */
@LoadDefaultsForAbsentFields
final class CountGridParameters implements NodeParameters {
  enum ExposureChoice {
    @Label(value = "One exposure", description = "The picture has a bar for each count.")
    SINGLE,
    @Label(value = "A range of exposures", description = "The picture is a heat map.")
    RANGE
  }

  @Widget(title = "Forecast for", description = "The spans that the forecast covers.")
  @ValueSwitchWidget
  @ValueReference(ExposureChoiceMade.class)
  ExposureChoice exposureChoice = ExposureChoice.SINGLE;

  @Widget(
      title = "Time at risk, other exposure, or trials",
      description =
          """
          The span to forecast, in the units that the posterior was learned in. If it was \
          learned without an exposure, this is a number of rows, or of days where those were \
          filled in. For shares, it is the number of trials.""")
  @Effect(predicate = OverRange.class, type = EffectType.HIDE)
  @Persistor(Stored.Exposure.class)
  String exposure = "1";

  @Widget(title = "Lowest exposure", description = "The first exposure of the grid.")
  @Effect(predicate = OverRange.class, type = EffectType.SHOW)
  @Persistor(Stored.ExposureFrom.class)
  String exposureFrom = "1";

  @Widget(title = "Highest exposure", description = "The last exposure of the grid.")
  @Effect(predicate = OverRange.class, type = EffectType.SHOW)
  @Persistor(Stored.ExposureTo.class)
  String exposureTo = "10";

  @Widget(
      title = "Number of exposures",
      description = "How many the tables have, both ends included. The picture has its own.")
  @Effect(predicate = OverRange.class, type = EffectType.SHOW)
  @Persistor(Stored.ExposureSteps.class)
  String exposureSteps = String.valueOf(GridSettings.DEFAULT_STEPS);

  @Widget(
      title = "Set the range of counts",
      description = "Otherwise it covers all counts that have a noticeable probability.")
  @ValueReference(UseCountRange.class)
  boolean useCountRange;

  @Widget(title = "Lowest count", description = "The first count of the grid.")
  @Effect(predicate = UseCountRange.class, type = EffectType.SHOW)
  @Persistor(Stored.CountFrom.class)
  String countFrom = "0";

  @Widget(title = "Highest count", description = "The last count of the grid.")
  @Effect(predicate = UseCountRange.class, type = EffectType.SHOW)
  @Persistor(Stored.CountTo.class)
  String countTo = "20";

  @Widget(
      title = "Events or successes in the observations",
      description =
          "The column of the observations to draw on top. Automatic takes the one that the posterior was learned from.")
  @ChoicesProvider(CountChoices.class)
  @Effect(predicate = HasObservations.class, type = EffectType.SHOW)
  String countColumn = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Exposure or trials in the observations",
      description =
          "The column with each observation's exposure. By default, it is the one that the posterior was learned with, or else 1.")
  @ChoicesProvider(SizeChoices.class)
  @Effect(predicate = HasObservations.class, type = EffectType.SHOW)
  String exposureColumn = ColumnChoices.NONE;

  GridSettings settings(double level, boolean hasObservations) {
    boolean overRange = exposureChoice == ExposureChoice.RANGE;
    return new GridSettings(
        overRange
            ? Range.of(
                "exposure range",
                NumberText.decimal("lowest exposure", exposureFrom),
                NumberText.decimal("highest exposure", exposureTo))
            : singleExposure(),
        useCountRange
            ? Range.of(
                "count range",
                NumberText.decimal("lowest count", countFrom),
                NumberText.decimal("highest count", countTo))
            : null,
        overRange
            ? NumberText.whole("number of exposure steps", exposureSteps)
            : GridSettings.DEFAULT_STEPS,
        GridSettings.DEFAULT_STEPS,
        /* predictor= */ null,
        GridSettings.DEFAULT.weight(),
        hasObservations ? ColumnChoices.chosen(countColumn) : null,
        hasObservations ? ColumnChoices.chosen(exposureColumn) : null,
        level);
  }

  private Range singleExposure() {
    double span = NumberText.decimal("exposure", exposure);
    Require.notNegative("exposure", span);
    return new Range(span, span);
  }

  interface ExposureChoiceMade extends ParameterReference<ExposureChoice> {}

  static final class UseCountRange implements BooleanReference {}

  static final class OverRange extends WhenChosen<ExposureChoice> {
    OverRange() {
      super(ExposureChoiceMade.class, ExposureChoice.RANGE);
    }
  }

  static final class HasObservations implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer.getConstant(input -> input.getInTableSpec(1).isPresent());
    }
  }

  static final class CountChoices extends ColumnChoices {
    CountChoices() {
      super(1, ColumnType::givesNumbers, AUTOMATIC);
    }
  }

  interface Stored {
    final class Exposure extends StoredNumber.Decimal {}

    final class ExposureFrom extends StoredNumber.Decimal {}

    final class ExposureTo extends StoredNumber.Decimal {}

    final class ExposureSteps extends StoredNumber.Whole {}

    final class CountFrom extends StoredNumber.Decimal {}

    final class CountTo extends StoredNumber.Decimal {}
  }
}
