package org.bayesnodes.knime;

import java.util.Objects;
import org.bayesnodes.knime.dialog.AppliesTo;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.OffInSavedNodes;
import org.bayesnodes.knime.dialog.QuantileParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of Bayesian Predictor. */
@LoadDefaultsForAbsentFields
final class PredictorParameters extends QuantileParameters {
  @Widget(
      title = "Observed value to check",
      description =
          """
          Optional: what really happened. Adds <i>P(At Most)</i>, <i>P(At Least)</i> and <i>Log \
          Density</i>, which tell how surprising it is.""")
  @ChoicesProvider(ColumnChoices.OptionalObserved.class)
  @ValueReference(ObservedColumn.class)
  @Layout(Sections.Observed.class)
  String observedColumn = ColumnChoices.NONE;

  @Widget(
      title = "Flag the rows outside their interval",
      description = "Adds the true/false column <i>Outside Interval</i>, to filter alarms by.")
  @Effect(predicate = NothingObserved.class, type = EffectType.HIDE)
  @Layout(Sections.Observed.class)
  @Migration(OffInSavedNodes.class)
  boolean flagOutside = true;

  @Widget(
      title = "Prefix of the new columns",
      description = "Starts the name of each new column, to tell two models' predictions apart.")
  @TextInputWidget(placeholder = "None")
  @Layout(Sections.Results.class)
  String prefix = "";

  @Widget(
      title = "Add each predictor's contribution",
      description =
          """
          Answers "why this prediction?" with a column for an average row, one for what each predictor \
          adds to that, and one for their interactions. They add up to <i>Prediction</i>. It needs an \
          automatic curve, and not an exact polynomial.""")
  @Effect(predicate = AppliesTo.Curves.class, type = EffectType.SHOW)
  @Layout(Sections.Results.class)
  boolean contributions;

  /** Core's settings, without those that the dialog hides for this kind of posterior. */
  PredictorSettings settings(PosteriorLayout posterior) {
    SizeChoice size = size(posterior);
    return new PredictorSettings(
        size.exposure(),
        size.weight(),
        ColumnChoices.chosen(observedColumn),
        quantile(),
        level(),
        onMissing,
        Objects.toString(prefix, ""),
        flagOutside,
        contributions && posterior.kind().traits().hasPredictors());
  }

  interface ObservedColumn extends ParameterReference<String> {}

  static final class NothingObserved implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return ColumnChoices.isNone(initializer, ObservedColumn.class);
    }
  }
}
