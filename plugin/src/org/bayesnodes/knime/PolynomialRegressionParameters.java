package org.bayesnodes.knime;

import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.LearningParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.ProposedColumn;
import org.bayesnodes.knime.dialog.ProposedColumns;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.WhenBoth;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.regression.CoefficientPrior;
import org.bayesnodes.regression.Degree;
import org.bayesnodes.regression.PolynomialSettings;
import org.bayesnodes.table.Proposals;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.number.NumberInputWidget;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MaxValidation;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation.IsNonNegativeValidation;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation.IsPositiveDoubleValidation;

/** The settings of Bayesian Polynomial Regression. */
@LoadDefaultsForAbsentFields
final class PolynomialRegressionParameters extends LearningParameters {
  enum Prior {
    @Label(
        value = "Automatic",
        description = "Needs no tuning, and the units and origins of x and y do not matter.")
    AUTOMATIC,
    @Label(
        value = "Manual",
        description =
            """
            The textbook model: the coefficients of 1, x, x², … are normal around 0 with one \
            variance. The result depends on the units of x and y.""")
    MANUAL,
    @Label(
        value = "Flat (least squares)",
        description = "Gives the classical coefficients and intervals, at a fixed degree.")
    FLAT
  }

  enum DegreeChoice {
    @Label(
        value = "Let the data decide",
        description =
            """
            The automatic prior averages over the degrees, by how well each explains the data. \
            The manual prior takes the best one.""")
    AUTOMATIC,
    @Label(value = "Fixed", description = "Exactly the degree that you give.")
    FIXED
  }

  @Widget(title = "Value to predict (y)", description = "The target: what the curve describes.")
  @ChoicesProvider(ColumnChoices.Numbers.class)
  @ValueReference(TargetColumn.class)
  @ValueProvider(ProposedTarget.class)
  @Layout(Sections.Columns.class)
  @Nullable String targetColumn;

  @Widget(
      title = "Predict it from (x)",
      description =
          """
          One or more predictors. Each gets a polynomial, all of the same degree, and these are \
          added up.""")
  @ChoicesProvider(ColumnChoices.Numbers.class)
  @ValueReference(PredictorColumns.class)
  @ValueProvider(ProposedPredictors.class)
  @Layout(Sections.Columns.class)
  String[] predictorColumns = {};

  @Widget(
      title = "Weight of each row",
      description =
          """
          Optional: how precise each row is. A row of weight 4 has a quarter of the noise \
          variance, as the mean of four measurements has. With none, every row has weight 1.""")
  @ChoicesProvider(ColumnChoices.OptionalNumbers.class)
  @Layout(Sections.Columns.class)
  String weightColumn = ColumnChoices.NONE;

  @Widget(
      title = "What is assumed beforehand",
      description = "The prior on the curve and the noise. If in doubt, leave it automatic.")
  @ValueSwitchWidget
  @ValueReference(PriorChoice.class)
  @Layout(Sections.Prior.class)
  Prior prior = Prior.AUTOMATIC;

  @Widget(
      title = "Set the noise variance",
      description = "Otherwise it is learned: the value under which the data is most probable.")
  @ValueReference(UseNoiseVariance.class)
  @Effect(predicate = IsManual.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  boolean useNoiseVariance;

  @Widget(
      title = "Noise variance (σ²)",
      description = "The variance of y around the curve, for a row of weight 1. Not the SD.")
  @NumberInputWidget(minValidation = IsPositiveDoubleValidation.class)
  @Effect(predicate = NoiseVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  double noiseVariance = 1;

  @Widget(
      title = "Set the prior variance",
      description = "Otherwise it is learned: the value under which the data is most probable.")
  @ValueReference(UsePriorVariance.class)
  @Effect(predicate = IsManual.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  boolean usePriorVariance;

  @Widget(
      title = "Prior variance of each coefficient (σ₀²)",
      description = "A small value keeps the curve calm. A large one lets it chase every point.")
  @NumberInputWidget(minValidation = IsPositiveDoubleValidation.class)
  @Effect(predicate = PriorVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Prior.class)
  double priorVariance = 1;

  @Widget(
      title = "How much the curve may bend",
      description = "How the polynomial's degree is found. The flat prior always has a fixed one.")
  @ValueSwitchWidget
  @ValueReference(DegreeChoiceMade.class)
  @Effect(predicate = IsFlat.class, type = EffectType.HIDE)
  @Layout(Sections.Curve.class)
  DegreeChoice degreeChoice = DegreeChoice.AUTOMATIC;

  @Widget(title = "Maximum degree", description = "Every degree from 0 up to this is considered.")
  @NumberInputWidget(
      minValidation = IsNonNegativeValidation.class,
      maxValidation = DegreeLimit.class)
  @Effect(predicate = DegreeIsFixed.class, type = EffectType.HIDE)
  @Advanced
  @Layout(Sections.Curve.class)
  int maxDegree = Degree.DEFAULT_HIGHEST;

  @Widget(
      title = "Degree (1 is a straight line)",
      description = "The highest power of x: 0 for a constant, 1 for a line, 2 for a parabola.")
  @NumberInputWidget(
      minValidation = IsNonNegativeValidation.class,
      maxValidation = DegreeLimit.class)
  @Effect(predicate = DegreeIsFixed.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  int degree = 1;

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  PolynomialRegressionParameters() {}

  /** A new node's settings. */
  PolynomialRegressionParameters(NodeParametersInput input) {
    targetColumn = new ProposedTarget().propose(input);
    predictorColumns = new ProposedPredictors().propose(input, targetColumn);
  }

  PolynomialSettings model() {
    boolean fixed = prior == Prior.FLAT || degreeChoice == DegreeChoice.FIXED;
    return new PolynomialSettings(
        ColumnChoices.listed(predictorColumns),
        Proposal.required(targetColumn, "Value to predict (y)"),
        ColumnChoices.chosen(weightColumn),
        fixed ? Degree.exactly(degree) : Degree.upTo(maxDegree),
        coefficientPrior());
  }

  private CoefficientPrior coefficientPrior() {
    return switch (prior) {
      case AUTOMATIC -> new CoefficientPrior.Automatic();
      case FLAT -> new CoefficientPrior.Flat();
      case MANUAL ->
          new CoefficientPrior.Manual(
              useNoiseVariance ? noiseVariance : null, usePriorVariance ? priorVariance : null);
    };
  }

  interface TargetColumn extends ParameterReference<String> {}

  interface PredictorColumns extends ParameterReference<String[]> {}

  interface PriorChoice extends ParameterReference<Prior> {}

  interface DegreeChoiceMade extends ParameterReference<DegreeChoice> {}

  static final class UseNoiseVariance implements BooleanReference {}

  static final class UsePriorVariance implements BooleanReference {}

  static final class ProposedTarget extends ProposedColumn {
    ProposedTarget() {
      super(TargetColumn.class, Proposals::target);
    }
  }

  static final class ProposedPredictors extends ProposedColumns {
    ProposedPredictors() {
      super(PredictorColumns.class, ProposedTarget.class, Proposals::predictor);
    }
  }

  static final class IsManual extends WhenChosen<Prior> {
    IsManual() {
      super(PriorChoice.class, Prior.MANUAL);
    }
  }

  static final class IsFlat extends WhenChosen<Prior> {
    IsFlat() {
      super(PriorChoice.class, Prior.FLAT);
    }
  }

  static final class NoiseVarianceGiven extends WhenBoth {
    NoiseVarianceGiven() {
      super(IsManual.class, UseNoiseVariance.class);
    }
  }

  static final class PriorVarianceGiven extends WhenBoth {
    PriorVarianceGiven() {
      super(IsManual.class, UsePriorVariance.class);
    }
  }

  static final class DegreeIsFixed implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(IsFlat.class)
          .or(initializer.getEnum(DegreeChoiceMade.class).isOneOf(DegreeChoice.FIXED));
    }
  }

  static final class DegreeLimit extends MaxValidation {
    @Override
    protected double getMax() {
      return Degree.LIMIT;
    }
  }
}
