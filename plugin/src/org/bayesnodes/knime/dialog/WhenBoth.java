package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;

/** Whether two conditions hold, since a setting takes only one. KNIME creates the subclasses. */
public abstract class WhenBoth implements EffectPredicateProvider {
  private final Class<? extends EffectPredicateProvider> first;
  private final Class<? extends EffectPredicateProvider> second;

  protected WhenBoth(
      Class<? extends EffectPredicateProvider> first,
      Class<? extends EffectPredicateProvider> second) {
    this.first = first;
    this.second = second;
  }

  @Override
  public EffectPredicate init(PredicateInitializer initializer) {
    return initializer.getPredicate(first).and(initializer.getPredicate(second));
  }
}
