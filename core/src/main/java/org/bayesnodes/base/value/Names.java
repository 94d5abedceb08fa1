package org.bayesnodes.base.value;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the names of columns and terms apart. */
public final class Names {
  /** The level of a row whose category is missing. */
  public static final String BLANK = "(blank)";

  private static final Pattern WHOLE_WITH_POINT = Pattern.compile("(-?(?:0|[1-9]\\d*))\\.0");

  private Names() {}

  /** The one spelling of a label: 7.0 is 7, as readers and writers of tables respell it. */
  public static String level(String label) {
    Matcher whole = label.endsWith(".0") ? WHOLE_WITH_POINT.matcher(label) : null;
    return whole != null && whole.matches() ? whole.group(1) : label;
  }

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
