package org.bayesnodes.base.value;

import java.util.Collection;

/** Keeps the names of columns and terms apart. */
public final class Names {
  private Names() {}

  /** The name, or where it is taken the first free one of "name (#1)", "name (#2)", and so on. */
  public static String unique(String name, Collection<String> taken) {
    String unique = name;
    for (int i = 1; taken.contains(unique); i++) {
      unique = name + " (#" + i + ")";
    }
    return unique;
  }

  /** The name without the suffix that {@link #unique} adds. */
  public static String withoutSuffix(String name) {
    return name.replaceFirst(" \\(#\\d+\\)$", "");
  }
}
