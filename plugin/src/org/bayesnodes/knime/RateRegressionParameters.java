package org.bayesnodes.knime;

import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Proposals;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.knime.dialog.Categories;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.CountColumns;
import org.bayesnodes.knime.dialog.CurveParameters;
import org.bayesnodes.knime.dialog.LearningParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.ProposedColumns;
import org.bayesnodes.knime.dialog.SeasonParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;

/** The settings of Bayesian Rate Regression. */
@LoadDefaultsForAbsentFields
final class RateRegressionParameters extends LearningParameters {
  @Widget(title = CountColumns.COUNT_TITLE, description = CountColumns.COUNT_DESCRIPTION)
  @ChoicesProvider(ColumnChoices.Numbers.class)
  @ValueReference(CountColumns.Count.class)
  @ValueProvider(CountColumns.ProposedCount.class)
  @Layout(Sections.Columns.class)
  @Nullable String countColumn;

  @Widget(title = CountColumns.EXPOSURE_TITLE, description = CountColumns.EXPOSURE_DESCRIPTION)
  @ChoicesProvider(ColumnChoices.OptionalNumbers.class)
  @ValueReference(CountColumns.Exposure.class)
  @ValueProvider(CountColumns.ProposedExposure.class)
  @Layout(Sections.Columns.class)
  @Nullable String exposureColumn;

  @Widget(
      title = "What the rate depends on (x)",
      description =
          """
          One or more predictors, in any order, whose effects multiply: numbers, dates, true or false, or text, \
          which is a category.""")
  @ChoicesProvider(ColumnChoices.Predictors.class)
  @TwinlistWidget(includedLabel = "Predictors", excludedLabel = "Available")
  @ValueReference(PredictorColumns.class)
  @ValueProvider(ProposedPredictors.class)
  @Layout(Sections.Columns.class)
  String[] predictorColumns = {};

  @Widget(title = Categories.TITLE, description = Categories.DESCRIPTION)
  @ChoicesProvider(Categories.Choices.class)
  @TwinlistWidget(includedLabel = "Categories", excludedLabel = "Available")
  @Advanced
  @Layout(Sections.Columns.class)
  String[] categoryColumns = {};

  @Persistor(SeasonParameters.AsText.class)
  @Migration(SeasonParameters.InSavedNodes.class)
  @Layout(Sections.Seasons.class)
  SeasonParameters seasons = new SeasonParameters();

  @Widget(
      title = CountColumns.FILL_TITLE,
      description =
          """
          For a log of sales or incidents, which has no row for a quiet day. A day's rows are added up, \
          and a day without any counts 0. It needs the time stamp, which must also be the only predictor.""")
  @Layout(Sections.Time.class)
  boolean fillDays;

  @Migration(CurveParameters.InSavedNodes.class)
  @Layout(Sections.Model.class)
  CurveParameters curve = new CurveParameters();

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  RateRegressionParameters() {}

  /** A new node's settings. */
  RateRegressionParameters(NodeParametersInput input) {
    countColumn = new CountColumns.ProposedCount().propose(input);
    exposureColumn = new CountColumns.ProposedExposure().propose(input);
    predictorColumns = new ProposedPredictors().propose(input, countColumn);
  }

  CurveSettings model() {
    return new CurveSettings(
        Categories.marked(
            new Variables(
                ColumnChoices.listed(predictorColumns),
                Proposal.required(countColumn, CountColumns.COUNT_TITLE),
                ColumnChoices.chosen(exposureColumn)),
            categoryColumns),
        seasons.seasons(),
        curve.options(ColumnChoices.listed(predictorColumns)));
  }

  interface PredictorColumns extends ParameterReference<String[]> {}

  static final class ProposedPredictors extends ProposedColumns {
    ProposedPredictors() {
      super(PredictorColumns.class, CountColumns.ProposedCount.class, Proposals::ratePredictors);
    }
  }
}
