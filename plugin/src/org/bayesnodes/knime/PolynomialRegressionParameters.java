package org.bayesnodes.knime;

import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Proposals;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.LearningParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.ProposedColumn;
import org.bayesnodes.knime.dialog.ProposedColumns;
import org.bayesnodes.knime.dialog.SeasonText;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.WhenBoth;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PriorKind;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.regression.Shape;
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
import org.knime.node.parameters.widget.text.TextInputWidget;

/** The settings of Bayesian Polynomial Regression. */
@LoadDefaultsForAbsentFields
final class PolynomialRegressionParameters extends LearningParameters {
  enum DegreeChoice {
    @Label(
        value = "Let the data decide",
        description =
            """
            The automatic prior averages over the degrees, by how well each explains the data. \
            The manual prior takes the best one.""")
    AUTOMATIC,
    @Label(value = "Fixed", description = "A polynomial of exactly the degree that you give.")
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
          One or more predictors, whose effects are added up: numbers, dates, true or false, or \
          text, which is a category. To use numbers as a category, convert them to text. A \
          polynomial takes no categories.""")
  @ChoicesProvider(ColumnChoices.Predictors.class)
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
  @Advanced
  @Layout(Sections.Columns.class)
  String weightColumn = ColumnChoices.NONE;

  @Widget(
      title = "Shape",
      description =
          """
          <i>Automatic</i> gives a line or another low polynomial where one fits, and otherwise a \
          smooth curve. Its noise may change along x, lean to one side and have heavy tails, and many \
          rows may share one y, such as 0. <i>Polynomial</i> is the exact model with constant normal \
          noise. A fixed degree, another maximum degree, another prior or the origin also mean a \
          polynomial, and so does a previous posterior that holds one.""")
  @ValueSwitchWidget
  @ValueReference(ShapeChoice.class)
  @Effect(predicate = ImpliesPolynomial.class, type = EffectType.HIDE)
  @Layout(Sections.Curve.class)
  Shape shape = Shape.DEFAULT;

  @Widget(title = SeasonText.TITLE, description = SeasonText.DESCRIPTION)
  @TextInputWidget(placeholder = SeasonText.PLACEHOLDER)
  @Effect(predicate = IsPolynomial.class, type = EffectType.HIDE)
  @Layout(Sections.Curve.class)
  String seasons = "";

  @Widget(
      title = "How much the curve may bend",
      description = "How the polynomial's degree is found. The flat prior always has a fixed one.")
  @ValueSwitchWidget
  @ValueReference(DegreeChoiceMade.class)
  @Effect(predicate = ChoosesDegree.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  DegreeChoice degreeChoice = DegreeChoice.AUTOMATIC;

  @Widget(
      title = "Maximum degree",
      description =
          "A polynomial considers every degree from 0 up to this. Any other value than 9 means the polynomial shape.")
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

  @Widget(
      title = "Through the origin",
      description = "A polynomial without an intercept, so that y is 0 where x is 0.")
  @ValueReference(ThroughOrigin.class)
  @Advanced
  @Layout(Sections.Curve.class)
  boolean throughOrigin;

  @Widget(
      title = "What is assumed beforehand",
      description =
          """
          The prior on the curve and the noise. <i>Automatic</i> needs no tuning, and the units and \
          origins of x and y do not matter. The other two mean a polynomial. <i>Manual</i> is the \
          textbook model: the coefficients of 1, x, x², … are normal around 0 with one variance, so \
          the units matter. <i>Flat</i> is least squares, with the classical intervals, at a fixed \
          degree.""")
  @ValueSwitchWidget
  @ValueReference(PriorChoice.class)
  @Effect(predicate = IsPolynomial.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  PriorKind prior = PriorKind.DEFAULT;

  @Widget(
      title = "Set the noise variance",
      description = "Otherwise it is learned: the value under which the data is most probable.")
  @ValueReference(UseNoiseVariance.class)
  @Effect(predicate = IsManual.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  boolean useNoiseVariance;

  @Widget(
      title = "Noise variance (σ²)",
      description = "The variance of y around the curve, for a row of weight 1. Not the SD.")
  @NumberInputWidget(minValidation = IsPositiveDoubleValidation.class)
  @Effect(predicate = NoiseVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  double noiseVariance = 1;

  @Widget(
      title = "Set the prior variance",
      description = "Otherwise it is learned: the value under which the data is most probable.")
  @ValueReference(UsePriorVariance.class)
  @Effect(predicate = IsManual.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  boolean usePriorVariance;

  @Widget(
      title = "Prior variance of each coefficient (σ₀²)",
      description = "A small value keeps the curve calm. A large one lets it chase every point.")
  @NumberInputWidget(minValidation = IsPositiveDoubleValidation.class)
  @Effect(predicate = PriorVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  double priorVariance = 1;

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  PolynomialRegressionParameters() {}

  /** A new node's settings. */
  PolynomialRegressionParameters(NodeParametersInput input) {
    targetColumn = new ProposedTarget().propose(input);
    predictorColumns = new ProposedPredictors().propose(input, targetColumn);
  }

  RegressionSettings model() {
    boolean fixed = prior == PriorKind.FLAT || degreeChoice == DegreeChoice.FIXED;
    boolean hidesSeasons =
        fixed || throughOrigin || prior == PriorKind.MANUAL || shape == Shape.POLYNOMIAL;
    return new RegressionSettings(
        new Variables(
            ColumnChoices.listed(predictorColumns),
            Proposal.required(targetColumn, "Value to predict (y)"),
            ColumnChoices.chosen(weightColumn)),
        shape,
        hidesSeasons ? Seasons.NONE : SeasonText.parse(seasons),
        fixed
            ? Degree.exactly(degree)
            : maxDegree == Degree.DEFAULT_HIGHEST ? null : Degree.upTo(maxDegree),
        prior.prior(
            useNoiseVariance ? noiseVariance : null, usePriorVariance ? priorVariance : null),
        throughOrigin);
  }

  interface TargetColumn extends ParameterReference<String> {}

  interface PredictorColumns extends ParameterReference<String[]> {}

  interface PriorChoice extends ParameterReference<PriorKind> {}

  interface ShapeChoice extends ParameterReference<Shape> {}

  static final class ThroughOrigin implements BooleanReference {}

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

  static final class IsManual extends WhenChosen<PriorKind> {
    IsManual() {
      super(PriorChoice.class, PriorKind.MANUAL);
    }
  }

  static final class IsFlat extends WhenChosen<PriorKind> {
    IsFlat() {
      super(PriorChoice.class, PriorKind.FLAT);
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

  static final class ImpliesPolynomial implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(DegreeIsFixed.class)
          .or(initializer.getPredicate(IsManual.class))
          .or(initializer.getPredicate(ThroughOrigin.class));
    }
  }

  static final class IsPolynomial implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(ImpliesPolynomial.class)
          .or(initializer.getEnum(ShapeChoice.class).isOneOf(Shape.POLYNOMIAL));
    }
  }

  static final class ChoosesDegree implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(IsPolynomial.class)
          .and(initializer.getPredicate(IsFlat.class).negate());
    }
  }

  static final class DegreeLimit extends MaxValidation {
    @Override
    protected double getMax() {
      return Degree.LIMIT;
    }
  }
}
