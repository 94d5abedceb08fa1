package org.bayesnodes.data.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Dates and times as days since 1970. A time with a zone counts as its own clock shows it. */
public final class Days {
  private static final double SECONDS = 86_400;

  private Days() {}

  /** NaN for what is no date, no time, and no {@linkplain TimeText text} of one. */
  public static double of(Object cell) {
    Object time = cell instanceof String text ? TimeText.parse(text) : cell;
    if (time instanceof ZonedDateTime zoned) {
      time = zoned.toLocalDateTime();
    }
    if (time instanceof LocalDateTime local) {
      return (double) local.toLocalDate().toEpochDay()
          + (double) local.toLocalTime().toNanoOfDay() / 1e9 / SECONDS;
    }
    return time instanceof LocalDate date ? (double) date.toEpochDay() : Double.NaN;
  }

  /** The ISO 8601 text, to the second; null beyond the calendar. */
  public static @Nullable String text(double days) {
    if (!(Math.abs(days) < 1e9)) {
      return null;
    }
    LocalDateTime time = LocalDateTime.ofEpochSecond(Math.round(days * SECONDS), 0, ZoneOffset.UTC);
    return days == Math.rint(days) ? time.toLocalDate().toString() : time.toString();
  }
}
