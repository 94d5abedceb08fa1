package org.knime.node.parameters.widget.choices;

public record StringChoice(String id, String text) {}
