package org.bayesnodes.data.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads ISO 8601 dates and times. A space may stand in place of the T. */
public final class IsoTime {
  private static final String TO_MINUTES = "0000-00-00T00:00";
  private static final int NANO_DIGITS = 9;

  private IsoTime() {}

  /** A LocalDate, LocalDateTime or ZonedDateTime, or null if the text is none of these. */
  public static @Nullable Object parse(String text) {
    String iso = text.strip().replace(' ', 'T');
    Object timestamp = parseTimestamp(iso);
    if (timestamp != null) {
      return timestamp;
    }
    if (iso.isEmpty() || Character.isLetter(iso.charAt(0))) {
      // Labels such as plan-1 are common, and the exception for each would be slow.
      return null;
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
   * Reads only the forms that programs log: to the minute or finer, and perhaps with an offset such
   * as Z, +02 or +02:00 and a zone's name. Such times seldom repeat, so no cache helps, and {@link
   * DateTimeFormatter} would take longer over one than all else that is done with its row.
   *
   * @return what {@link #parse} gives, or null for any other form
   */
  public static @Nullable Object parseTimestamp(String text) {
    if (!hasShape(text, 0, TO_MINUTES)) {
      return null;
    }
    int end = TO_MINUTES.length();
    while (end < text.length() && text.charAt(end) >= '.' && text.charAt(end) <= ':') {
      end++;
    }
    try {
      LocalDateTime time = local(text, end);
      return time == null || end == text.length() ? time : zoned(time, text, end);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static @Nullable LocalDateTime local(String text, int end) {
    boolean seconds = end > TO_MINUTES.length();
    int places = end - TO_MINUTES.length() - ":00.".length();
    String rest = places < 0 ? ":00" : ":00.0";
    if (seconds && (places > NANO_DIGITS || !hasShape(text, TO_MINUTES.length(), rest))) {
      return null;
    }
    int nanos = places > 0 ? digits(text, end - places, places) : 0;
    for (int i = places; i < NANO_DIGITS; i++) {
      nanos *= 10;
    }
    return LocalDateTime.of(
        digits(text, 0, 4),
        digits(text, 5, 2),
        digits(text, 8, 2),
        digits(text, 11, 2),
        digits(text, 14, 2),
        seconds ? digits(text, 17, 2) : 0,
        nanos);
  }

  private static @Nullable ZonedDateTime zoned(LocalDateTime time, String text, int from) {
    int name = text.endsWith("]") ? text.indexOf('[', from) : -1;
    ZoneOffset offset = offset(text, from, (name < 0 ? text.length() : name) - from);
    if (offset == null) {
      return null;
    }
    ZoneId zone = name < 0 ? offset : ZoneId.of(text.substring(name + 1, text.length() - 1));
    return ZonedDateTime.ofStrict(time, offset, zone);
  }

  private static @Nullable ZoneOffset offset(String text, int from, int length) {
    char first = text.charAt(from);
    if (first != '+' && first != '-') {
      return first == 'Z' && length == 1 ? ZoneOffset.UTC : null;
    }
    boolean minutes = length > "+00".length();
    String shape = minutes ? "00:00" : "00";
    int sign = first == '+' ? 1 : -1;
    return length == 1 + shape.length() && hasShape(text, from + 1, shape)
        ? ZoneOffset.ofHoursMinutes(
            sign * digits(text, from + 1, 2), minutes ? sign * digits(text, from + 4, 2) : 0)
        : null;
  }

  /** In a shape, 0 stands for any digit. */
  private static boolean hasShape(String text, int from, String shape) {
    if (text.length() < from + shape.length()) {
      return false;
    }
    for (int i = 0; i < shape.length(); i++) {
      char wanted = shape.charAt(i);
      char c = text.charAt(from + i);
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
