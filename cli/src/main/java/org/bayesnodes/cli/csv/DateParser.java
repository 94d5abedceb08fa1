package org.bayesnodes.cli.csv;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.data.table.IsoTime;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dates of one file, with or without a time of day and an offset. Where day and month are
 * both numbers, the first date that can be read in only one way settles their order.
 */
final class DateParser {
  private static final Pattern SPELLING =
      Pattern.compile(
          "(?<a>\\d{1,4}|[a-z]{3,9})(?<gap>[-/. ]) ?(?<b>\\d{1,2}|[a-z]{3,9})[-/., ] ?(?<c>\\d{1,4})"
              + "(?:(?:T|,? +)(?<hour>\\d{1,2}):(?<minute>\\d\\d)"
              + "(?::(?<seconds>\\d\\d(?:[.,]\\d{1,9})?))?"
              + "(?:[ \u202f]?(?<half>[AP])M)?"
              + "(?: ?(?<offset>Z|UTC|GMT|[-+]\\d\\d(?::?\\d\\d){0,2})(?:\\[[^\\]]++])?)?)?",
          Pattern.CASE_INSENSITIVE);

  /** Years of two digits run from here on for a century. */
  private static final int FIRST_SHORT_YEAR = 1970;

  private final CsvFormat format;
  private final Lookahead lookahead;
  private @Nullable DateOrder order;

  DateParser(CsvFormat format, Lookahead lookahead) {
    this.format = format;
    this.lookahead = lookahead;
    order = format.dateOrder() == DateOrder.YMD ? null : format.dateOrder();
  }

  /** Whether the cell is spelled like a date with a full year. */
  boolean isDate(String cell) {
    int gaps = 0;
    for (int i = 0; i < cell.length() && gaps < 2; i++) {
      gaps += cell.charAt(i) <= '/' ? 1 : 0;
    }
    if (gaps < 2) {
      return false;
    }
    Matcher parts = SPELLING.matcher(cell);
    return parts.matches()
        && (isYear(parts.group("a")) || isYear(parts.group("c")))
        && resemblesDate(cell);
  }

  /** Whether the cell is a date in some order, even with a short year. */
  static boolean resemblesDate(String cell) {
    Matcher parts = SPELLING.matcher(cell);
    return parts.matches()
        && Arrays.stream(DateOrder.values()).anyMatch(tried -> date(parts, tried) != null);
  }

  /** A LocalDate, LocalDateTime or ZonedDateTime; null if the cell is not spelled like one. */
  @Nullable Object parse(String cell) {
    Matcher parts = SPELLING.matcher(cell);
    if (!parts.matches()) {
      return null;
    }
    LocalDate date = date(parts, orderOf(parts));
    if (date == null) {
      throw new BadCell(
          "is not a valid date, or is in another order than the rest. Correct it, or say %s."
              .formatted(choices()));
    }
    Object time = parts.group("hour") == null ? date : withTime(date, parts);
    if (time == null) {
      throw new BadCell("has no valid time of day. Write it like 2026-03-31T14:30:00.");
    }
    return time;
  }

  private DateOrder orderOf(Matcher parts) {
    if (isYear(parts.group("a"))) {
      return DateOrder.YMD;
    }
    if (isName(parts.group("a"))) {
      return DateOrder.MDY;
    }
    DateOrder stated = format.dateOrder();
    if (stated != null) {
      return isName(parts.group("b")) && stated == DateOrder.MDY ? DateOrder.DMY : stated;
    }
    if (!isYear(parts.group("c"))) {
      throw new BadCell("is ambiguous, since its year is cut short. Say %s.".formatted(choices()));
    }
    if (isName(parts.group("b")) || parts.group("gap").equals(".")) {
      return DateOrder.DMY;
    }
    if (Objects.equals(date(parts, DateOrder.DMY), date(parts, DateOrder.MDY))) {
      return DateOrder.DMY;
    }
    if (order == null) {
      order = clue(lookahead.first(other -> clue(other) != null));
    }
    if (order == null) {
      throw new BadCell(
          "is ambiguous: the day or the month may come first. Say %s.".formatted(choices()));
    }
    return order;
  }

  private static @Nullable DateOrder clue(String cell) {
    Matcher parts = SPELLING.matcher(cell);
    if (!parts.matches()
        || !isYear(parts.group("c"))
        || isName(parts.group("a"))
        || isName(parts.group("b"))
        || parts.group("gap").equals(".")) {
      return null;
    }
    boolean dayFirst = date(parts, DateOrder.DMY) != null;
    if (dayFirst == (date(parts, DateOrder.MDY) != null)) {
      return null;
    }
    return dayFirst ? DateOrder.DMY : DateOrder.MDY;
  }

  private static @Nullable LocalDate date(Matcher parts, DateOrder order) {
    String a = parts.group("a");
    String b = parts.group("b");
    String c = parts.group("c");
    return switch (order) {
      case YMD -> date(a, b, c);
      case DMY -> date(c, b, a);
      case MDY -> date(c, a, b);
    };
  }

  private static @Nullable LocalDate date(String year, String month, String day) {
    if (isName(year) || isName(day) || year.length() % 2 != 0) {
      return null;
    }
    int y = Integer.parseInt(year);
    int fullYear = isYear(year) ? y : FIRST_SHORT_YEAR + Math.floorMod(y - FIRST_SHORT_YEAR, 100);
    try {
      return LocalDate.of(fullYear, month(month), Integer.parseInt(day));
    } catch (DateTimeException e) {
      return null;
    }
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

  /** Respells the time of day as ISO 8601 has it. Null if it is not valid. */
  private static @Nullable Object withTime(LocalDate date, Matcher parts) {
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

  private String choices() {
    return format.flag("date-order") + " dmy, mdy or ymd";
  }

  private static boolean isName(String part) {
    return Character.isLetter(part.charAt(0));
  }

  private static boolean isYear(String part) {
    return part.length() == 4 && !isName(part);
  }
}
