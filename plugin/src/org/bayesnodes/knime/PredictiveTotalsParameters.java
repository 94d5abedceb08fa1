package org.bayesnodes.knime;

import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.QuantileParameters;
import org.bayesnodes.knime.dialog.RankingPictureParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.totals.TotalsSettings;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;

/** The settings of Predictive Totals. */
@LoadDefaultsForAbsentFields
final class PredictiveTotalsParameters extends QuantileParameters {
  @Widget(
      title = "Sum by (a total for each value)",
      description =
          """
          The columns that tell the totals apart, such as product, month or hospital. They need not \
          be the posterior's groups. Without any, all rows make one total.""")
  @ChoicesProvider(ByChoices.class)
  @TwinlistWidget(includedLabel = "Sum by", excludedLabel = "Available")
  @Layout(Sections.Columns.class)
  String[] byColumns = {};

  @Widget(
      title = "Multiply each row by",
      description =
          """
          Optional: a known factor on each row's value, such as a price or a sum insured. It applies \
          to the observed values too.""")
  @ChoicesProvider(ColumnChoices.OptionalNumbersAtSecondPort.class)
  @Layout(Sections.Columns.class)
  String multiplierColumn = ColumnChoices.NONE;

  @Widget(
      title = "Observed value to check",
      description =
          """
          Optional: what really happened. Adds its total, <i>Observed / Predicted</i>, <i>P(At \
          Most)</i> and <i>P(At Least)</i>, and turns the picture into a funnel plot.""")
  @ChoicesProvider(ColumnChoices.OptionalObserved.class)
  @Layout(Sections.Observed.class)
  String observedColumn = ColumnChoices.NONE;

  @Layout(Sections.Picture.class)
  RankingPictureParameters picture = new RankingPictureParameters();

  /** Core's settings, without those that the dialog hides for this kind of posterior. */
  TotalsSettings settings(PosteriorLayout posterior) {
    return new TotalsSettings(
        ColumnChoices.listed(byColumns),
        ColumnChoices.chosen(multiplierColumn),
        ColumnChoices.chosen(observedColumn),
        quantile(),
        size(posterior),
        level(),
        onMissing);
  }

  static final class ByChoices extends ColumnChoices {
    ByChoices() {
      super(1, ColumnType::givesGroups);
    }
  }
}
