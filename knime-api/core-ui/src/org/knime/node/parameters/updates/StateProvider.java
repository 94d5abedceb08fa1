package org.knime.node.parameters.updates;

import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;

public interface StateProvider<S> {
  void init(StateProviderInitializer initializer);

  S computeState(NodeParametersInput input);

  interface StateProviderInitializer {
    <T> Supplier<T> getValueSupplier(Class<? extends ParameterReference<T>> reference);

    <T> Supplier<T> computeFromProvidedState(Class<? extends StateProvider<T>> provider);

    <T> void computeOnValueChange(Class<? extends ParameterReference<T>> reference);

    void computeBeforeOpenDialog();

    void computeAfterOpenDialog();
  }
}
