package org.bayesnodes.data.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads ISO 8601 dates and times. A space may stand in place of the T. */
public final class IsoTime {
  private static final String TIMESTAMP_SHAPE = "0000-00-00T00:00:00";
  private static final int NANO_DIGITS = 9;

  private IsoTime() {}

  /** A LocalDate, LocalDateTime or ZonedDateTime, or null if the text is none of these. */
  public static @Nullable Object parse(String text) {
    String iso = text.strip().replace(' ', 'T');
    Object timestamp = parseTimestamp(iso);
    if (timestamp != null) {
      return timestamp;
    }
    try {
      return iso.indexOf('T') < 0
          ? LocalDate.parse(iso)
          : DateTimeFormatter.ISO_DATE_TIME.parseBest(
              iso, ZonedDateTime::from, LocalDateTime::from);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  /**
   * Reads only the form that programs log: with seconds and perhaps their fraction, local or in
   * UTC. Such times seldom repeat, so no cache helps, and {@link DateTimeFormatter} would take
   * longer over one than all else that is done with its row.
   *
   * @return what {@link #parse} gives, or null for any other form
   */
  public static @Nullable Object parseTimestamp(String text) {
    boolean utc = text.endsWith("Z");
    LocalDateTime time = localTimestamp(text, text.length() - (utc ? 1 : 0));
    return utc && time != null ? time.atZone(ZoneOffset.UTC) : time;
  }

  private static @Nullable LocalDateTime localTimestamp(String text, int to) {
    int places = to - TIMESTAMP_SHAPE.length() - 1;
    if (places < -1 || places == 0 || places > NANO_DIGITS || !hasShape(text)) {
      return null;
    }
    int nanos = 0;
    if (places > 0) {
      nanos = text.charAt(to - places - 1) == '.' ? digits(text, to - places, places) : -1;
      for (int i = places; i < NANO_DIGITS; i++) {
        nanos *= 10;
      }
    }
    try {
      return LocalDateTime.of(
          digits(text, 0, 4),
          digits(text, 5, 2),
          digits(text, 8, 2),
          digits(text, 11, 2),
          digits(text, 14, 2),
          digits(text, 17, 2),
          nanos);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static boolean hasShape(String text) {
    for (int i = 0; i < TIMESTAMP_SHAPE.length(); i++) {
      char wanted = TIMESTAMP_SHAPE.charAt(i);
      char c = text.charAt(i);
      if (wanted == '0' ? c < '0' || c > '9' : c != wanted && !(wanted == 'T' && c == ' ')) {
        return false;
      }
    }
    return true;
  }

  /** The value of up to nine digits, or -1 if anything else is among them. */
  private static int digits(String text, int from, int count) {
    int value = 0;
    for (int i = from; i < from + count; i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return -1;
      }
      value = 10 * value + (text.charAt(i) - '0');
    }
    return value;
  }
}
