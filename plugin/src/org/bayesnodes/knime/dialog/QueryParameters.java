package org.bayesnodes.knime.dialog;

import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.SizeChoice;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.After;
import org.knime.node.parameters.layout.Before;
import org.knime.node.parameters.layout.Inside;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.layout.Section;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** The settings of every node that puts rows, at its second port, to a posterior. */
public abstract class QueryParameters extends RowParameters {
  /** KNIME shows a section's title even where all its settings are hidden. */
  @Section(title = "Size of each row")
  @Effect(predicate = OffersSize.class, type = EffectType.SHOW)
  @Inside(Sections.class)
  @After(Sections.Results.class)
  @Before(Sections.Observed.class)
  interface RowSize {}

  @Widget(
      title = "Time at risk, other exposure, or trials",
      description =
          """
          For a count posterior: the span to forecast for each row, such as a lead time, in the \
          units that the posterior was learned in. For shares, the number of trials. By default, the \
          model's own column is found by its name. If it has none, each row counts 1.""")
  @ChoicesProvider(SizeChoices.class)
  @Effect(predicate = AppliesTo.Counts.class, type = EffectType.SHOW)
  @Layout(RowSize.class)
  protected String exposureColumn = ColumnChoices.NONE;

  @Widget(
      title = "Weight of each row",
      description =
          """
          For a regression posterior: how precise each new observation is, on the scale of the \
          weights that the model was learned with. By default, the model's own weight column is \
          found by its name. Where the rows lack it, the weight is 1.""")
  @ChoicesProvider(SizeChoices.class)
  @ValueReference(WeightColumn.class)
  @Effect(predicate = OffersWeight.class, type = EffectType.SHOW)
  @Layout(RowSize.class)
  protected String weightColumn = ColumnChoices.NONE;

  /** The choice that the dialog shows for this kind of posterior. */
  protected SizeChoice size(PosteriorLayout posterior) {
    return posterior.kind().traits().isDiscrete()
        ? new SizeChoice(ColumnChoices.chosen(exposureColumn), null)
        : new SizeChoice(null, ColumnChoices.chosen(weightColumn));
  }

  interface WeightColumn extends ParameterReference<String> {}

  static final class OffersSize implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(AppliesTo.Counts.class)
          .or(initializer.getPredicate(OffersWeight.class));
    }
  }

  /** For a model that may have weights. A column that is chosen counts, and so stays in view. */
  static final class OffersWeight implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getConstant(OffersWeight::mayHaveWeights)
          .or(ColumnChoices.isNone(initializer, WeightColumn.class).negate())
          .and(initializer.getPredicate(AppliesTo.Measurements.class));
    }

    private static boolean mayHaveWeights(NodeParametersInput input) {
      return Proposal.columns(input, 0)
          .filter(columns -> PosteriorLayout.expectedTraits(columns).isPresent())
          .map(columns -> PosteriorLayout.expect(columns).variables())
          .map(learned -> learned.response() == null || learned.size() != null)
          .orElse(true);
    }
  }
}
