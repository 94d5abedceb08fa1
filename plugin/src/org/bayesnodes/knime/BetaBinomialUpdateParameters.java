package org.bayesnodes.knime;

import org.bayesnodes.engine.conjugate.PriorChoice;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.ConjugateParameters;
import org.bayesnodes.knime.dialog.NumberText;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.ShareColumns;
import org.bayesnodes.knime.dialog.StoredNumber;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.model.shares.SharePriors;
import org.bayesnodes.model.shares.ShareSettings;
import org.jspecify.annotations.Nullable;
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
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of Beta-Binomial Update. */
@LoadDefaultsForAbsentFields
final class BetaBinomialUpdateParameters extends ConjugateParameters {
  enum Prior {
    @Label(
        value = "Automatic",
        description =
            "Learned from the groups where there are five or more, and otherwise nothing.")
    AUTOMATIC,
    @Label(value = "Nothing (Jeffreys prior)", description = "The data alone decides.")
    JEFFREYS,
    @Label(
        value = "Learn it from the groups",
        description =
            "A group with few trials is drawn towards the others. It needs several groups.")
    LEARNED,
    @Label(
        value = "A plausible range (95% sure)",
        description = "You are 95% sure that the share lies in it.")
    RANGE,
    @Label(
        value = "A mean and SD",
        description = "The share you expect, and how far off it may be.")
    MEAN_SD,
    @Label(
        value = "Beta's alpha and beta",
        description = "The prior's mean is alpha / (alpha + beta).")
    ALPHA_BETA
  }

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
      title = "What is known about the share beforehand",
      description = ConjugateParameters.PRIOR)
  @ValueReference(PriorSetting.class)
  @Layout(Sections.Prior.class)
  Prior prior = Prior.AUTOMATIC;

  @Widget(
      title = "Lowest plausible share (0.02 means 2%)",
      description = "The prior puts 2.5% of its weight below this share.")
  @Effect(predicate = ByRange.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorLower.class)
  String priorLower = "0.05";

  @Widget(
      title = "Highest plausible share",
      description = "The prior puts 2.5% of its weight above this share.")
  @Effect(predicate = ByRange.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorUpper.class)
  String priorUpper = "0.95";

  @Widget(
      title = "Prior mean (0.02 means 2%)",
      description = "The share you expect, above 0 and below 1.")
  @Effect(predicate = ByMoments.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorMean.class)
  String priorMean = "0.5";

  @Widget(
      title = "Prior SD",
      description = "How far off that share may be, as a standard deviation.")
  @Effect(predicate = ByMoments.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorSd.class)
  String priorSd = "0.25";

  @Widget(
      title = "Prior alpha",
      description = "The prior counts as if this many successes had been seen already.")
  @Effect(predicate = ByShapes.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorAlpha.class)
  String priorAlpha = "1";

  @Widget(
      title = "Prior beta",
      description = "The prior counts as if this many failures had been seen already.")
  @Effect(predicate = ByShapes.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorBeta.class)
  String priorBeta = "1";

  @Widget(
      title = "Threshold (0.02 means 2%)",
      description = "The share to compare with, such as a limit on defects.")
  @Effect(predicate = UseThreshold.class, type = EffectType.SHOW)
  @Layout(Sections.Results.class)
  @Persistor(Stored.Threshold.class)
  String threshold = "0.5";

  BetaBinomialUpdateParameters() {}

  /** A new node's settings. */
  BetaBinomialUpdateParameters(NodeParametersInput input) {
    successesColumn = new ShareColumns.ProposedSuccesses().propose(input);
    trialsColumn = new ShareColumns.ProposedTrials().propose(input);
  }

  /** Core's settings, without the outcome where the dialog hides it. */
  ShareSettings settings() {
    String trials = ColumnChoices.chosen(trialsColumn);
    return new ShareSettings(
        Proposal.required(successesColumn, ShareColumns.SUCCESSES_TITLE),
        trials,
        ShareColumns.success(successValue, trials),
        priorChoice(),
        useThreshold ? NumberText.decimal("threshold", threshold) : null,
        dispersion.choice());
  }

  private PriorChoice priorChoice() {
    return switch (prior) {
      case AUTOMATIC -> new PriorChoice.Automatic();
      case JEFFREYS -> new PriorChoice.Jeffreys();
      case LEARNED -> new PriorChoice.Learned();
      case RANGE ->
          SharePriors.ofInterval(
              NumberText.decimal("prior's lower bound", priorLower),
              NumberText.decimal("prior's upper bound", priorUpper));
      case MEAN_SD ->
          SharePriors.ofMoments(
              NumberText.decimal("prior mean", priorMean), NumberText.decimal("prior SD", priorSd));
      case ALPHA_BETA ->
          SharePriors.of(
              NumberText.decimal("prior alpha", priorAlpha),
              NumberText.decimal("prior beta", priorBeta));
    };
  }

  interface PriorSetting extends ParameterReference<Prior> {}

  static final class ByRange extends WhenChosen<Prior> {
    ByRange() {
      super(PriorSetting.class, Prior.RANGE);
    }
  }

  static final class ByMoments extends WhenChosen<Prior> {
    ByMoments() {
      super(PriorSetting.class, Prior.MEAN_SD);
    }
  }

  static final class ByShapes extends WhenChosen<Prior> {
    ByShapes() {
      super(PriorSetting.class, Prior.ALPHA_BETA);
    }
  }

  interface Stored {
    final class PriorLower extends StoredNumber.Share {}

    final class PriorUpper extends StoredNumber.Share {}

    final class PriorMean extends StoredNumber.Share {}

    final class PriorSd extends StoredNumber.Share {}

    final class PriorAlpha extends StoredNumber.Decimal {}

    final class PriorBeta extends StoredNumber.Decimal {}

    final class Threshold extends StoredNumber.Share {}
  }
}
