package org.bayesnodes.knime;

import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.ShareProposals;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.knime.dialog.Categories;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.CurveParameters;
import org.bayesnodes.knime.dialog.LearningParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.ProposedColumns;
import org.bayesnodes.knime.dialog.SeasonParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.ShareColumns;
import org.bayesnodes.model.logistic.LogisticRegression;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of Bayesian Logistic Regression. */
@LoadDefaultsForAbsentFields
final class LogisticRegressionParameters extends LearningParameters {
  @Widget(title = ShareColumns.SUCCESSES_TITLE, description = ShareColumns.SUCCESSES_DESCRIPTION)
  @ChoicesProvider(ShareColumns.OutcomeChoices.class)
  @ValueReference(ShareColumns.SuccessesColumn.class)
  @ValueProvider(ShareColumns.ProposedSuccesses.class)
  @Layout(Sections.Columns.class)
  @Nullable String successesColumn;

  @Widget(title = ShareColumns.TRIALS_TITLE, description = ShareColumns.TRIALS_DESCRIPTION)
  @ChoicesProvider(ColumnChoices.OptionalNumbers.class)
  @ValueReference(ShareColumns.TrialsColumn.class)
  @ValueProvider(ShareColumns.ProposedTrials.class)
  @Layout(Sections.Columns.class)
  @Nullable String trialsColumn;

  @Widget(title = ShareColumns.SUCCESS_TITLE, description = ShareColumns.SUCCESS_DESCRIPTION)
  @TextInputWidget(placeholder = "true, yes or 1")
  @Effect(predicate = ShareColumns.SingleTrials.class, type = EffectType.SHOW)
  @Layout(Sections.Columns.class)
  String successValue = "";

  @Widget(
      title = "What it depends on (x)",
      description =
          """
          One or more predictors, in any order: numbers, dates, true or false, or text, which is a \
          category. Leave out any that is known only after the outcome.""")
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
  @Layout(Sections.Seasons.class)
  SeasonParameters seasons = new SeasonParameters();

  @Layout(Sections.Model.class)
  CurveParameters curve = new CurveParameters();

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  LogisticRegressionParameters() {}

  /** A new node's settings. */
  LogisticRegressionParameters(NodeParametersInput input) {
    successesColumn = new ShareColumns.ProposedSuccesses().propose(input);
    trialsColumn = new ShareColumns.ProposedTrials().propose(input);
    predictorColumns = new ProposedPredictors().propose(input, successesColumn);
  }

  Learner<?> learner() {
    Variables variables =
        new Variables(
            ColumnChoices.listed(predictorColumns),
            Proposal.required(successesColumn, ShareColumns.SUCCESSES_TITLE),
            ColumnChoices.chosen(trialsColumn));
    return LogisticRegression.learner(
        new CurveSettings(
            Categories.marked(variables, categoryColumns),
            seasons.seasons(),
            curve.options(variables.predictors())),
        ShareColumns.success(successValue, variables.size()));
  }

  interface PredictorColumns extends ParameterReference<String[]> {}

  static final class ProposedPredictors extends ProposedColumns {
    ProposedPredictors() {
      super(
          PredictorColumns.class, ShareColumns.ProposedSuccesses.class, ShareProposals::predictors);
    }
  }
}
