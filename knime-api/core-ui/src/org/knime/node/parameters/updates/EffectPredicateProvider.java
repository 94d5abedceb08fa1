package org.knime.node.parameters.updates;

import java.util.function.Predicate;
import org.knime.node.parameters.NodeParametersInput;

public interface EffectPredicateProvider {
  EffectPredicate init(PredicateInitializer initializer);

  interface PredicateInitializer {
    StringReference getString(Class<? extends ParameterReference<String>> reference);

    <E extends Enum<E>> EnumReference<E> getEnum(Class<? extends ParameterReference<E>> reference);

    EffectPredicate getConstant(Predicate<NodeParametersInput> predicate);

    EffectPredicate getPredicate(Class<? extends EffectPredicateProvider> provider);

    interface StringReference {
      EffectPredicate isEqualTo(String value);
    }

    interface EnumReference<E extends Enum<E>> {
      @SuppressWarnings("unchecked")
      EffectPredicate isOneOf(E... values);
    }
  }
}
