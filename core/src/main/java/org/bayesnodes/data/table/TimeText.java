package org.bayesnodes.data.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text that is spelled like a date, with or without a time of day and an offset. Every host reads
 * its times here.
 */
public final class TimeText {
  private static final Pattern SPELLING =
      Pattern.compile(
          "(?<a>\\d{1,4}|[a-z]{3,9})(?<gap>[-/. ]) ?(?<b>\\d{1,2}|[a-z]{3,9})[-/., ] ?(?<c>\\d{1,4})"
              + "(?:(?:T|,? +)(?<hour>\\d{1,2}):(?<minute>\\d\\d)"
              + "(?::(?<seconds>\\d\\d(?:[.,]\\d{1,9})?))?"
              + "(?:[ \u202f]?(?<half>[AP])M)?"
              + "(?: ?(?<offset>Z|UTC|GMT|[-+]\\d\\d(?::?\\d\\d){0,2})(?:\\[[^\\]]++])?)?)?",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern MONTH = Pattern.compile("((?:1[6-9]|20)\\d\\d)[-/](\\d\\d)");

  private static final Pattern COMPACT = Pattern.compile("\\d{8}");

  /** Years of two digits run from here on for a century. */
  private static final int FIRST_SHORT_YEAR = 1970;

  private final Matcher parts;

  private TimeText(Matcher parts) {
    this.parts = parts;
  }

  /** Null unless the text has the shape of a date, which may still be none in the calendar. */
  public static @Nullable TimeText of(String text) {
    Matcher parts = SPELLING.matcher(text);
    return parts.matches() ? new TimeText(parts) : null;
  }

  /**
   * A LocalDate, LocalDateTime or ZonedDateTime. It is null if the text is none of these, or if its
   * spelling does not show the order of day, month and year.
   */
  public static @Nullable Object parse(String text) {
    Object timestamp = IsoTime.parseTimestamp(text);
    if (timestamp != null) {
      return timestamp;
    }
    // Only ISO 8601 has zones by name, and years with a sign.
    TimeText spelled = text.indexOf('[') < 0 ? of(text.strip()) : null;
    if (spelled == null) {
      LocalDate month = wholeMonth(text.strip());
      return month != null ? month : IsoTime.parse(text);
    }
    LocalDate date =
        spelled.startsWithYear()
            ? spelled.yearFirst()
            : !spelled.endsWithYear() || spelled.mayBeEither()
                ? null
                : spelled.startsWithName() ? spelled.monthFirst() : spelled.dayFirst();
    return date == null ? null : spelled.on(date);
  }

  /** The first day of a month that is written 2026-03 or 2026/03; else null. */
  public static @Nullable LocalDate wholeMonth(String text) {
    Matcher month = MONTH.matcher(text);
    return month.matches() ? date(month.group(1), month.group(2), "1") : null;
  }

  /** The date that is written 20260331; else null. Only its column tells it from a number. */
  public static @Nullable LocalDate compact(String text) {
    return COMPACT.matcher(text).matches() ? compact(Long.parseLong(text)) : null;
  }

  /** The same for a number. The years are 1900 to 2099, and 9999, which is a common placeholder. */
  public static @Nullable LocalDate compact(long digits) {
    long year = digits / 10_000;
    return (year >= 1900 && year < 2100) || year == 9999
        ? date((int) year, (int) (digits / 100 % 100), (int) (digits % 100))
        : null;
  }

  /** The number that {@link #compact(long)} reads as this date. */
  public static int digits(LocalDate date) {
    return 10_000 * date.getYear() + 100 * date.getMonthValue() + date.getDayOfMonth();
  }

  /** As {@link #parse}, but where the order of day and month is open, in any that fits. */
  static @Nullable Object parseLoosely(String text) {
    Object time = parse(text);
    TimeText spelled = time == null ? of(text) : null;
    if (spelled == null) {
      return time;
    }
    LocalDate date = spelled.dayFirst() != null ? spelled.dayFirst() : spelled.monthFirst();
    return date == null ? null : spelled.on(date);
  }

  /** Whether it starts with a year of four digits. */
  public boolean startsWithYear() {
    return isYear(parts.group("a"));
  }

  /** Whether its date ends with a year of four digits. */
  public boolean endsWithYear() {
    return isYear(parts.group("c"));
  }

  public boolean startsWithName() {
    return isName(parts.group("a"));
  }

  public boolean hasNameInTheMiddle() {
    return isName(parts.group("b"));
  }

  /** Whether some write the day first in this way, and some the month. With dots it is the day. */
  public boolean mayBeEither() {
    return !startsWithName() && !hasNameInTheMiddle() && !parts.group("gap").equals(".");
  }

  /** The date as year, month and day; null if that is none. */
  public @Nullable LocalDate yearFirst() {
    return date(parts.group("a"), parts.group("b"), parts.group("c"));
  }

  /** The date as day, month and year; null if that is none. */
  public @Nullable LocalDate dayFirst() {
    return date(parts.group("c"), parts.group("b"), parts.group("a"));
  }

  /** The date as month, day and year; null if that is none. */
  public @Nullable LocalDate monthFirst() {
    return date(parts.group("c"), parts.group("a"), parts.group("b"));
  }

  private static @Nullable LocalDate date(String year, String month, String day) {
    if (isName(year) || isName(day) || year.length() % 2 != 0) {
      return null;
    }
    int y = Integer.parseInt(year);
    int fullYear = isYear(year) ? y : FIRST_SHORT_YEAR + Math.floorMod(y - FIRST_SHORT_YEAR, 100);
    return date(fullYear, month(month), Integer.parseInt(day));
  }

  private static @Nullable LocalDate date(int year, int month, int day) {
    // Most orders that are tried do not fit, and an exception would take longer than all the rest.
    return month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day)
        ? LocalDate.of(year, month, day)
        : null;
  }

  /** The month's number, from digits or the start of its English name; 0 if it is neither. */
  private static int month(String month) {
    if (!isName(month)) {
      return Integer.parseInt(month);
    }
    return Arrays.stream(Month.values())
        .filter(known -> known.name().startsWith(month.toUpperCase(Locale.ROOT)))
        .mapToInt(Month::getValue)
        .findFirst()
        .orElse(0);
  }

  /**
   * This date with the text's time of day and offset, if it has any. Null if they are not valid.
   */
  public @Nullable Object on(LocalDate date) {
    if (parts.group("hour") == null) {
      return date;
    }
    int hour = Integer.parseInt(parts.group("hour"));
    String half = parts.group("half");
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equalsIgnoreCase("P") ? 12 : 0);
    }
    String seconds = Objects.requireNonNullElse(parts.group("seconds"), "00").replace(',', '.');
    Object time =
        IsoTime.parse(
            date + (hour < 10 ? "T0" : "T") + hour + ":" + parts.group("minute") + ":" + seconds);
    String offset = parts.group("offset");
    try {
      return offset != null && time instanceof LocalDateTime local
          ? local.atZone(isName(offset) ? ZoneOffset.UTC : ZoneOffset.of(offset))
          : time;
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static boolean isName(String part) {
    return Character.isLetter(part.charAt(0));
  }

  private static boolean isYear(String part) {
    return part.length() == 4 && !isName(part);
  }
}
