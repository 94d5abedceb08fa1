package org.knime.node;

public abstract class DefaultNodeFactory {
  protected DefaultNodeFactory(DefaultNode node) {}
}
