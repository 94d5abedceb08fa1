package org.bayesnodes.knime;

import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.ConjugateParameters;
import org.bayesnodes.knime.dialog.CountColumns;
import org.bayesnodes.knime.dialog.NumberText;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.StoredNumber;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.RatePrior;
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

/** The settings of Gamma-Poisson Update. */
@LoadDefaultsForAbsentFields
final class GammaPoissonUpdateParameters extends ConjugateParameters {
  enum Prior {
    @Label(
        value = "Automatic",
        description =
            "Learned from the groups where there are five or more, and otherwise nothing.")
    AUTOMATIC,
    @Label(
        value = "Nothing (Jeffreys prior)",
        description = "The data alone decides, in whatever units the exposure has.")
    JEFFREYS,
    @Label(
        value = "Learn it from the groups",
        description =
            """
            The prior is fitted to all groups together, so a group with little data is drawn \
            towards the others. It needs several groups.""")
    LEARNED,
    @Label(
        value = "A plausible range (95% sure)",
        description = "You are 95% sure that the rate lies in it.")
    RANGE,
    @Label(value = "A mean and SD", description = "Your best guess, and how far off it may be.")
    MEAN_SD,
    @Label(value = "Gamma shape and rate", description = "The prior's mean is shape / rate.")
    SHAPE_RATE,
    @Label(value = "Gamma shape and scale", description = "The prior's mean is shape × scale.")
    SHAPE_SCALE
  }

  @Widget(
      title = CountColumns.COUNT_TITLE,
      description =
          CountColumns.COUNT_DESCRIPTION
              + " With none, each row is one event, and the days without rows must be filled in.")
  @ChoicesProvider(ColumnChoices.OptionalNumbers.class)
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
      title = "What is known about the rate beforehand",
      description = ConjugateParameters.PRIOR)
  @ValueReference(PriorChoice.class)
  @Layout(Sections.Prior.class)
  Prior prior = Prior.AUTOMATIC;

  @Widget(
      title = "Lowest plausible rate",
      description = "The low end of the plausible range. The prior puts 2.5% below it.")
  @Effect(predicate = ByRange.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorLower.class)
  String priorLower = "0.1";

  @Widget(
      title = "Highest plausible rate",
      description = "The high end of the plausible range. The prior puts 2.5% above it.")
  @Effect(predicate = ByRange.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorUpper.class)
  String priorUpper = "10";

  @Widget(
      title = "Prior mean",
      description = "The rate you expect, in events per unit of exposure.")
  @Effect(predicate = ByMoments.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorMean.class)
  String priorMean = "1";

  @Widget(
      title = "Prior SD",
      description = "The standard deviation of that guess. The larger, the more the data counts.")
  @Effect(predicate = ByMoments.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorSd.class)
  String priorSd = "1";

  @Widget(
      title = "Prior shape (α)",
      description = "The prior counts as if this many events had been seen already.")
  @Effect(predicate = ByShape.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorShape.class)
  String priorShape = "1";

  @Widget(
      title = "Prior rate (β)",
      description = "The prior counts as if this much exposure had been seen already.")
  @Effect(predicate = ByRate.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorRate.class)
  String priorRate = "1";

  @Widget(
      title = "Prior scale (1/β)",
      description =
          "One divided by the prior rate. Many books and programs state a Gamma this way.")
  @Effect(predicate = ByScale.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  @Persistor(Stored.PriorScale.class)
  String priorScale = "1";

  @Widget(
      title = CountColumns.FILL_TITLE,
      description =
          """
          For a log of sales or incidents, which has no row for a quiet day. Each group's exposure \
          is then the days that the table spans, without missed nights and those before the group \
          has opened, and a day's rows are added up. It needs the time stamp.""")
  @Layout(Sections.Time.class)
  boolean fillDays;

  @Widget(
      title = "Threshold (events per unit of exposure)",
      description = "The rate to compare with, such as a limit in a contract.")
  @Effect(predicate = UseThreshold.class, type = EffectType.SHOW)
  @Layout(Sections.Results.class)
  @Persistor(Stored.Threshold.class)
  String threshold = "1";

  GammaPoissonUpdateParameters() {}

  /** A new node's settings. */
  GammaPoissonUpdateParameters(NodeParametersInput input) {
    countColumn = new CountColumns.ProposedCount().propose(input);
    exposureColumn = new CountColumns.ProposedExposure().propose(input);
  }

  CountSettings settings() {
    return new CountSettings(
        ColumnChoices.chosen(Proposal.required(countColumn, CountColumns.COUNT_TITLE)),
        ColumnChoices.chosen(exposureColumn),
        ratePrior(),
        useThreshold ? NumberText.decimal("threshold", threshold) : null,
        dispersion.choice(),
        fillDays);
  }

  private RatePrior ratePrior() {
    return switch (prior) {
      case AUTOMATIC -> new RatePrior.Automatic();
      case JEFFREYS -> new RatePrior.Jeffreys();
      case LEARNED -> new RatePrior.Learned();
      case RANGE ->
          RatePrior.Given.ofInterval(
              NumberText.decimal("prior's lower bound", priorLower),
              NumberText.decimal("prior's upper bound", priorUpper));
      case MEAN_SD ->
          RatePrior.Given.ofMoments(
              NumberText.decimal("prior mean", priorMean), NumberText.decimal("prior SD", priorSd));
      case SHAPE_RATE ->
          new RatePrior.Given(
              NumberText.decimal("prior shape", priorShape),
              NumberText.decimal("prior rate", priorRate));
      case SHAPE_SCALE ->
          RatePrior.Given.ofScale(
              NumberText.decimal("prior shape", priorShape),
              NumberText.decimal("prior scale", priorScale));
    };
  }

  interface PriorChoice extends ParameterReference<Prior> {}

  static final class ByRange extends WhenChosen<Prior> {
    ByRange() {
      super(PriorChoice.class, Prior.RANGE);
    }
  }

  static final class ByMoments extends WhenChosen<Prior> {
    ByMoments() {
      super(PriorChoice.class, Prior.MEAN_SD);
    }
  }

  static final class ByShape extends WhenChosen<Prior> {
    ByShape() {
      super(PriorChoice.class, Prior.SHAPE_RATE, Prior.SHAPE_SCALE);
    }
  }

  static final class ByRate extends WhenChosen<Prior> {
    ByRate() {
      super(PriorChoice.class, Prior.SHAPE_RATE);
    }
  }

  static final class ByScale extends WhenChosen<Prior> {
    ByScale() {
      super(PriorChoice.class, Prior.SHAPE_SCALE);
    }
  }

  interface Stored {
    final class PriorLower extends StoredNumber.Decimal {}

    final class PriorUpper extends StoredNumber.Decimal {}

    final class PriorMean extends StoredNumber.Decimal {}

    final class PriorSd extends StoredNumber.Decimal {}

    final class PriorShape extends StoredNumber.Decimal {}

    final class PriorRate extends StoredNumber.Decimal {}

    final class PriorScale extends StoredNumber.Decimal {}

    final class Threshold extends StoredNumber.Decimal {}
  }
}
