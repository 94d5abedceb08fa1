package org.bayesnodes.knime;

import org.bayesnodes.knime.dialog.AppliesTo;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.QueryParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.invert.InverseSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** The settings of Inverse Prediction. */
@LoadDefaultsForAbsentFields
final class InversePredictionParameters extends QueryParameters {
  @Widget(
      title = "Reading",
      description =
          """
          The measured value whose x is sought. <i>Automatic</i> takes the column that has the name \
          of the curve's target (y).""")
  @ChoicesProvider(ColumnChoices.AutomaticObserved.class)
  @Layout(Sections.Columns.class)
  String readingColumn = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Number of replicates",
      description =
          """
          Optional: where a reading is the mean of several, how many. That lessens its noise, but not \
          the uncertainty of the curve. <i>GroupBy</i> gives both the mean and the count.""")
  @ChoicesProvider(ColumnChoices.OptionalNumbersAtSecondPort.class)
  @Effect(predicate = AppliesTo.Measurements.class, type = EffectType.SHOW)
  @Layout(Sections.Columns.class)
  String replicatesColumn = ColumnChoices.NONE;

  /** Core's settings, without those that the dialog hides for this kind of posterior. */
  InverseSettings settings(PosteriorLayout posterior) {
    return new InverseSettings(
        ColumnChoices.chosen(readingColumn),
        posterior.kind().traits().isDiscrete() ? null : ColumnChoices.chosen(replicatesColumn),
        size(posterior),
        level(),
        onMissing);
  }
}
