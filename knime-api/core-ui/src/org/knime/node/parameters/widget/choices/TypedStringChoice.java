package org.knime.node.parameters.widget.choices;

import org.knime.core.data.DataColumnSpec;

public final class TypedStringChoice {
  public TypedStringChoice(String id, String text, PossibleTypeValue type) {}

  public static native TypedStringChoice fromColSpec(DataColumnSpec column);

  public static final class PossibleTypeValue {
    private PossibleTypeValue() {}
  }
}
