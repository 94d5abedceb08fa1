package org.knime.node.parameters.widget.choices;

public interface StringChoicesProvider extends ChoicesStateProvider<StringChoice> {
  @Override
  default void init(StateProviderInitializer initializer) {
    throw new UnsupportedOperationException();
  }
}
