package org.bayesnodes.knime;

import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.OffInSavedNodes;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.QueryParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.check.CheckSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** The settings of Predictive Check. */
@LoadDefaultsForAbsentFields
final class PredictiveCheckParameters extends QueryParameters {
  @Widget(
      title = "Observed value",
      description =
          """
          What really happened. <i>Automatic</i> takes the column that has the name of the one that \
          the posterior was learned from.""")
  @ChoicesProvider(ColumnChoices.AutomaticObserved.class)
  @Layout(Sections.Columns.class)
  String observedColumn = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Draw the chart along",
      description =
          """
          A column of times or numbers. <i>Automatic</i> takes the posterior's time column, or its \
          first predictor that is no category, or else the order of the rows. For a logistic \
          regression it draws the calibration instead.""")
  @ChoicesProvider(AlongChoices.class)
  @Effect(predicate = PictureParameters.Drawn.class, type = EffectType.SHOW)
  @Layout(Sections.Columns.class)
  String alongColumn = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Add the bias and more measures of error",
      description =
          """
          Adds <i>Observed / Predicted</i>, <i>Mean Absolute Error</i>, <i>Interval Width</i> and \
          <i>Gain over Naive</i>.""")
  @Advanced
  @Layout(Sections.Results.class)
  @Migration(OffInSavedNodes.class)
  boolean detailed = true;

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  /** Core's settings, without those that the dialog hides. */
  CheckSettings settings(PosteriorLayout posterior) {
    return new CheckSettings(
        ColumnChoices.chosen(observedColumn),
        picture.settings().isPresent() ? ColumnChoices.chosen(alongColumn) : null,
        size(posterior),
        level(),
        onMissing,
        detailed);
  }

  static final class AlongChoices extends ColumnChoices {
    AlongChoices() {
      super(1, ColumnType::givesTimes, AUTOMATIC);
    }
  }
}
