package org.bayesnodes.knime.dialog;

import java.util.Objects;
import org.bayesnodes.engine.curves.Seasons;
import org.jspecify.annotations.Nullable;

/** The text field in which a learner of curves takes its seasons. */
public final class SeasonText {
  public static final String TITLE = "Seasons";
  public static final String PLACEHOLDER = "None. For instance: year week";
  public static final String DESCRIPTION =
      """
      Patterns that repeat along the first predictor, with blanks between them. For dates, write \
      <i>year</i>, <i>week</i> or <i>day</i>. For numbers, write the period, such as <i>12</i> \
      for months. Leave it empty for none.""";

  private SeasonText() {}

  /** A flow variable may give null for none. */
  public static Seasons parse(@Nullable String setting) {
    return Seasons.parse(Objects.toString(setting, ""));
  }
}
