package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;

/**
 * Whether to show a switch that needs a time column. Once on, it stays in view, and core asks for
 * that column. KNIME creates the subclasses.
 */
public abstract class WhenTimed implements EffectPredicateProvider {
  private final Class<? extends EffectPredicateProvider> isOn;

  protected WhenTimed(Class<? extends EffectPredicateProvider> isOn) {
    this.isOn = isOn;
  }

  @Override
  public EffectPredicate init(PredicateInitializer initializer) {
    return initializer
        .getPredicate(LearningParameters.HasTime.class)
        .or(initializer.getPredicate(isOn));
  }
}
