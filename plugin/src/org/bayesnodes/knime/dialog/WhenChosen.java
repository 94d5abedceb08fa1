package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;

/** Whether a choice has one of some values. KNIME creates the subclasses. */
public abstract class WhenChosen<E extends Enum<E>> implements EffectPredicateProvider {
  private final Class<? extends ParameterReference<E>> choice;
  private final E[] values;

  @SafeVarargs
  protected WhenChosen(Class<? extends ParameterReference<E>> choice, E... values) {
    this.choice = choice;
    this.values = values;
  }

  @Override
  public EffectPredicate init(PredicateInitializer initializer) {
    return initializer.getEnum(choice).isOneOf(values);
  }
}
