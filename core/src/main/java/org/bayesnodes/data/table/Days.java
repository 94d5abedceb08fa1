package org.bayesnodes.data.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Dates and times as days since 1970. A time with a zone counts in UTC. */
public final class Days implements Encoder {
  private static final double SECONDS = 86_400;

  /** NaN for what is no date, no time, and no {@linkplain TimeText text} of one. */
  public static double of(Object cell) {
    Object time = cell instanceof String text ? TimeText.parse(text) : cell;
    if (time instanceof ZonedDateTime zoned) {
      time = zoned.withZoneSameInstant(ZoneOffset.UTC).toLocalDateTime();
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

  @Override
  public Field.Form form() {
    return Field.Form.TIME;
  }

  @Override
  public double encode(Object cell) {
    return of(cell);
  }

  @Override
  public String objection() {
    return "this predictor is a date. Write it like 2026-03-31 or 2026-03-31T14:30:00, or filter the row out.";
  }
}
