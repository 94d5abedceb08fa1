package org.bayesnodes.knime.dialog;

import java.util.function.Predicate;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;

/**
 * Whether settings apply to the posterior at the first port. Until that table's traits are known,
 * all settings do, so that a node can be set up beforehand.
 */
public abstract class AppliesTo implements EffectPredicateProvider {
  private final Predicate<Traits> condition;

  private AppliesTo(Predicate<Traits> condition) {
    this.condition = condition;
  }

  @Override
  public EffectPredicate init(PredicateInitializer initializer) {
    return initializer.getConstant(
        input ->
            input
                .getInTableSpec(0)
                .map(Specs::toSchema)
                .flatMap(PosteriorLayout::expectedTraits)
                .stream()
                .allMatch(condition));
  }

  /** Settings for a posterior that forecasts counts. */
  public static final class Counts extends AppliesTo {
    Counts() {
      super(Traits::isDiscrete);
    }
  }

  /** Settings for a posterior that forecasts measurements. */
  public static final class Measurements extends AppliesTo {
    Measurements() {
      super(traits -> !traits.isDiscrete());
    }
  }

  /** Settings for the posterior of a regression, with or without predictors. */
  public static final class Regressions extends AppliesTo {
    Regressions() {
      super(Traits::isRegression);
    }
  }

  /** Settings for a posterior with predictors. */
  public static final class Curves extends AppliesTo {
    Curves() {
      super(Traits::hasPredictors);
    }
  }

  /** Settings for a posterior of rates or shares without predictors. */
  public static final class Parameters extends AppliesTo {
    Parameters() {
      super(traits -> !traits.isRegression());
    }
  }
}
