package org.bayesnodes.knime;

import java.util.function.Supplier;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Proposals;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.knime.dialog.Categories;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.CurveParameters;
import org.bayesnodes.knime.dialog.LearningParameters;
import org.bayesnodes.knime.dialog.NumberText;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Proposal;
import org.bayesnodes.knime.dialog.ProposedColumn;
import org.bayesnodes.knime.dialog.ProposedColumns;
import org.bayesnodes.knime.dialog.SeasonParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.StoredNumber;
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
import org.knime.node.parameters.layout.After;
import org.knime.node.parameters.layout.Before;
import org.knime.node.parameters.layout.Inside;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.layout.Section;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.migration.Migration;
import org.knime.node.parameters.persistence.Persist;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.EffectPredicateProvider.PredicateInitializer;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;

/** The settings of Bayesian Polynomial Regression. */
@LoadDefaultsForAbsentFields
final class PolynomialRegressionParameters extends LearningParameters {
  enum ShapeChoice {
    @Label(
        value = "Automatic",
        description =
            """
            A line or another low polynomial where one fits, and otherwise a smooth curve. Its noise \
            may change along x, lean to one side and have heavy tails, and many rows may share one y.""")
    AUTOMATIC,
    @Label(
        value = "Polynomial or least squares",
        description =
            "The exact model, with constant normal noise. It takes no categories and no seasons.")
    POLYNOMIAL
  }

  enum Prior {
    @Label(
        value = "Automatic",
        description = "It needs no tuning, and the units and origins of x and y do not matter.")
    AUTOMATIC,
    @Label(
        value = "Manual",
        description =
            """
            The textbook model: the coefficients of 1, x, x², … are normal around 0 with one variance, \
            so the units matter.""")
    MANUAL,
    @Label(
        value = "Least squares (flat)",
        description = "The classical fit and intervals, at a fixed degree.")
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
          One or more predictors, in any order: numbers, dates, true or false, or \
          text, which is a category. A \
          polynomial takes no categories. With none, the node gives each group's mean.""")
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
  @Effect(predicate = IsPolynomial.class, type = EffectType.HIDE)
  @Layout(Sections.Columns.class)
  String[] categoryColumns = {};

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
          The kind of curve. A previous posterior that holds a polynomial continues as one.""")
  @ValueSwitchWidget
  @ValueReference(ShapeSetting.class)
  @Layout(Sections.Curve.class)
  @Migration(PolynomialRegressionMigration.class)
  ShapeChoice shape = ShapeChoice.AUTOMATIC;

  /** Only its presence counts: see {@link PolynomialRegressionMigration}. */
  @Persist(hidden = true)
  boolean shapeDecides = true;

  @Section(title = SeasonParameters.SECTION)
  @Effect(predicate = IsPolynomial.class, type = EffectType.HIDE)
  @Inside(Sections.class)
  @After(Sections.Curve.class)
  @Before(Sections.Time.class)
  interface SeasonSection {}

  @Persistor(SeasonParameters.AsText.class)
  @Migration(SeasonParameters.InSavedNodes.class)
  @Layout(SeasonSection.class)
  SeasonParameters seasons = new SeasonParameters();

  @Widget(
      title = "What is assumed beforehand",
      description = "The prior on the polynomial's coefficients and on the noise.")
  @ValueSwitchWidget
  @ValueReference(PriorChoice.class)
  @Effect(predicate = IsPolynomial.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  Prior prior = Prior.AUTOMATIC;

  @Widget(
      title = "How much the curve may bend",
      description = "How the polynomial's degree is found. Least squares always has a fixed one.")
  @ValueSwitchWidget
  @ValueReference(DegreeChoiceMade.class)
  @Effect(predicate = ChoosesDegree.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  DegreeChoice degreeChoice = DegreeChoice.AUTOMATIC;

  @Widget(
      title = "Maximum degree",
      description = "A polynomial considers every degree from 0 up to this. ")
  @Effect(predicate = DegreeIsFound.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  @Persistor(Stored.MaxDegree.class)
  String maxDegree = String.valueOf(Degree.DEFAULT_HIGHEST);

  @Widget(
      title = "Degree (1 is a straight line)",
      description = "The highest power of x: 0 for a constant, 1 for a line, 2 for a parabola.")
  @Effect(predicate = DegreeIsFixed.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  @Persistor(Stored.Degree.class)
  String degree = "1";

  @Widget(
      title = "Through the origin",
      description = "A polynomial without an intercept, so that y is 0 where x is 0.")
  @Effect(predicate = IsPolynomial.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  boolean throughOrigin;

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
  @Effect(predicate = NoiseVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  @Persistor(Stored.NoiseVariance.class)
  String noiseVariance = "1";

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
  @Effect(predicate = PriorVarianceGiven.class, type = EffectType.SHOW)
  @Layout(Sections.Curve.class)
  @Persistor(Stored.PriorVariance.class)
  String priorVariance = "1";

  @Section(title = CurveParameters.SECTION)
  @Effect(predicate = IsPolynomial.class, type = EffectType.HIDE)
  @Inside(Sections.class)
  @After(Sections.Time.class)
  @Before(Sections.Results.class)
  interface ModelSection {}

  @Migration(CurveParameters.InSavedNodes.class)
  @Layout(ModelSection.class)
  CurveParameters curve = new CurveParameters();

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  PolynomialRegressionParameters() {}

  /** A new node's settings. */
  PolynomialRegressionParameters(NodeParametersInput input) {
    targetColumn = new ProposedTarget().propose(input);
    predictorColumns = new ProposedPredictors().propose(input, targetColumn);
  }

  /** Core's settings, without those that the dialog hides for this shape. */
  RegressionSettings model() {
    Variables variables =
        new Variables(
            ColumnChoices.listed(predictorColumns),
            Proposal.required(targetColumn, "Value to predict (y)"),
            ColumnChoices.chosen(weightColumn));
    if (shape == ShapeChoice.AUTOMATIC) {
      return RegressionSettings.of(Categories.marked(variables, categoryColumns), seasons.seasons())
          .with(curve.options(variables.predictors()));
    }
    boolean manual = prior == Prior.MANUAL;
    return new RegressionSettings(
        variables,
        Shape.POLYNOMIAL,
        Seasons.NONE,
        prior == Prior.FLAT || degreeChoice == DegreeChoice.FIXED
            ? Degree.exactly(NumberText.whole("degree", degree))
            : Degree.upTo(NumberText.whole("maximum degree", maxDegree)),
        PriorKind.valueOf(prior.name())
            .prior(
                manual && useNoiseVariance
                    ? NumberText.decimal("noise variance", noiseVariance)
                    : null,
                manual && usePriorVariance
                    ? NumberText.decimal("prior variance", priorVariance)
                    : null),
        throughOrigin);
  }

  interface TargetColumn extends ParameterReference<String> {}

  interface PredictorColumns extends ParameterReference<String[]> {}

  interface PriorChoice extends ParameterReference<Prior> {}

  interface ShapeSetting extends ParameterReference<ShapeChoice> {}

  interface DegreeChoiceMade extends ParameterReference<DegreeChoice> {}

  static final class UseNoiseVariance implements BooleanReference {}

  static final class UsePriorVariance implements BooleanReference {}

  static final class ProposedTarget extends ProposedColumn {
    ProposedTarget() {
      super(TargetColumn.class, Proposals::target);
    }
  }

  static final class ProposedPredictors extends ProposedColumns {
    private Supplier<? extends @Nullable String> target = () -> null;

    ProposedPredictors() {
      super(
          PredictorColumns.class,
          ProposedTarget.class,
          (data, target) -> Proposals.predictor(data, target).stream().toList());
    }

    @Override
    public void init(StateProviderInitializer initializer) {
      super.init(initializer);
      target = initializer.getValueSupplier(TargetColumn.class);
    }

    /** Beside a chosen target, an empty list asks for the means. */
    @Override
    protected boolean mayStayEmpty() {
      return target.get() != null;
    }
  }

  static final class IsPolynomial extends WhenChosen<ShapeChoice> {
    IsPolynomial() {
      super(ShapeSetting.class, ShapeChoice.POLYNOMIAL);
    }
  }

  static final class IsManual implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(IsPolynomial.class)
          .and(initializer.getEnum(PriorChoice.class).isOneOf(Prior.MANUAL));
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

  static final class ChoosesDegree implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(IsPolynomial.class)
          .and(initializer.getEnum(PriorChoice.class).isOneOf(Prior.AUTOMATIC, Prior.MANUAL));
    }
  }

  static final class DegreeIsFound implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(ChoosesDegree.class)
          .and(initializer.getEnum(DegreeChoiceMade.class).isOneOf(DegreeChoice.AUTOMATIC));
    }
  }

  static final class DegreeIsFixed implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(IsPolynomial.class)
          .and(initializer.getPredicate(DegreeIsFound.class).negate());
    }
  }

  interface Stored {
    final class MaxDegree extends StoredNumber.Whole {}

    final class Degree extends StoredNumber.Whole {}

    final class NoiseVariance extends StoredNumber.Decimal {}

    final class PriorVariance extends StoredNumber.Decimal {}
  }
}
