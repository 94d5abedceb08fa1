package org.knime.core.node;

public abstract class NodeFactory<T extends NodeModel> {
  private NodeFactory() {}

  public enum NodeType {
    Learner,
    Predictor
  }
}
