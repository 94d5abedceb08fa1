package org.bayesnodes.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a posterior was learned from, and how. The Model column keeps it.
 *
 * @param settings the model's own settings that a later run must know, by their flags' names
 */
public record Recipe(ModelKind kind, Variables variables, Map<String, String> settings) {
  public Recipe {
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
  }
}
