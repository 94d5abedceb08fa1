package org.bayesnodes.cli.csv;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Reads the times that programs write, which seldom repeat, many times as fast as {@link Dates}.
 */
final class PlainTimes {
  private static final String SHAPE = "0000-00-00T00:00:00";
  private static final int NANO_DIGITS = 9;

  /** Eight digits may be a date. */
  private static final int COMPACT_DATE_DIGITS = 8;

  private PlainTimes() {}

  /** A whole number, or an ISO time with seconds, local or in UTC. Null for anything else. */
  static @Nullable Object parse(char[] text, int from, int to) {
    int length = to - from;
    if (length >= SHAPE.length()) {
      boolean utc = text[to - 1] == 'Z';
      LocalDateTime time = local(text, from, utc ? to - 1 : to);
      return utc && time != null ? time.atZone(ZoneOffset.UTC) : time;
    }
    long whole = length == 0 || length == COMPACT_DATE_DIGITS ? -1 : digits(text, from, length);
    return whole < 0 ? null : whole;
  }

  private static @Nullable LocalDateTime local(char[] text, int from, int to) {
    int places = to - from - SHAPE.length() - 1;
    if (places < -1 || places == 0 || places > NANO_DIGITS || !hasShape(text, from)) {
      return null;
    }
    long nanos = 0;
    if (places > 0) {
      nanos = text[to - places - 1] == '.' ? digits(text, to - places, places) : -1;
      for (int i = places; i < NANO_DIGITS; i++) {
        nanos *= 10;
      }
    }
    try {
      return LocalDateTime.of(
          (int) digits(text, from, 4),
          (int) digits(text, from + 5, 2),
          (int) digits(text, from + 8, 2),
          (int) digits(text, from + 11, 2),
          (int) digits(text, from + 14, 2),
          (int) digits(text, from + 17, 2),
          (int) nanos);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static boolean hasShape(char[] text, int from) {
    for (int i = 0; i < SHAPE.length(); i++) {
      char wanted = SHAPE.charAt(i);
      char c = text[from + i];
      if (wanted == '0' ? c < '0' || c > '9' : c != wanted && !(wanted == 'T' && c == ' ')) {
        return false;
      }
    }
    return true;
  }

  /** The value of up to 18 digits, or -1 if anything else is among them. */
  private static long digits(char[] text, int from, int count) {
    long value = 0;
    for (int i = from; i < from + count; i++) {
      if (text[i] < '0' || text[i] > '9') {
        return -1;
      }
      value = 10 * value + (text[i] - '0');
    }
    return value;
  }
}
