package org.knime.node.parameters.widget.choices;

public interface TypedStringChoicesProvider extends ChoicesStateProvider<TypedStringChoice> {
  @Override
  default void init(StateProviderInitializer initializer) {
    throw new UnsupportedOperationException();
  }
}
