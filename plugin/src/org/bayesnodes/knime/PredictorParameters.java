package org.bayesnodes.knime;

import org.bayesnodes.knime.dialog.BelowOne;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.QueryParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.number.NumberInputWidget;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation.IsPositiveDoubleValidation;

/** The settings of Bayesian Predictor. */
@LoadDefaultsForAbsentFields
final class PredictorParameters extends QueryParameters {
  @Widget(
      title = "Observed value to check",
      description =
          """
          Optional: what really happened. Adds <i>P(At Most)</i>, <i>P(At Least)</i> and <i>Log \
          Density</i>, which tell how surprising it is.""")
  @ChoicesProvider(ColumnChoices.OptionalObserved.class)
  @Layout(Sections.Columns.class)
  String observedColumn = ColumnChoices.NONE;

  @Widget(
      title = "Add a quantile, such as a stock level",
      description = "Adds the column <i>Quantile</i>.")
  @ValueReference(UseQuantile.class)
  @Layout(Sections.Results.class)
  boolean useQuantile;

  @Widget(
      title = "Quantile or service level (0.95 means 95%)",
      description = "The probability that the new observation does not exceed <i>Quantile</i>.")
  @NumberInputWidget(
      minValidation = IsPositiveDoubleValidation.class,
      maxValidation = BelowOne.class)
  @Effect(predicate = UseQuantile.class, type = EffectType.SHOW)
  @Layout(Sections.Results.class)
  double quantile = 0.95;

  /** Core's settings, without those that the dialog hides for this kind of posterior. */
  PredictorSettings settings(PosteriorLayout posterior) {
    SizeChoice size = size(posterior);
    return new PredictorSettings(
        size.exposure(),
        size.weight(),
        ColumnChoices.chosen(observedColumn),
        useQuantile ? quantile : null,
        level,
        onMissing);
  }

  static final class UseQuantile implements BooleanReference {}
}
