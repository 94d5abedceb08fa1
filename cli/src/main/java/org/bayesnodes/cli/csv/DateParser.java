package org.bayesnodes.cli.csv;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.data.table.TimeText;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dates of one file, with or without a time of day and an offset. Where day and month are
 * both numbers, the first date that can be read in only one way settles their order.
 */
final class DateParser {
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
    TimeText text = TimeText.of(cell);
    return text != null
        && (text.startsWithYear() || text.endsWithYear())
        && isDateInSomeOrder(text);
  }

  /** Whether the cell is a date in some order, even with a short year. */
  static boolean resemblesDate(String cell) {
    TimeText text = TimeText.of(cell);
    return text != null && isDateInSomeOrder(text);
  }

  private static boolean isDateInSomeOrder(TimeText text) {
    return Arrays.stream(DateOrder.values()).anyMatch(tried -> date(text, tried) != null);
  }

  /** A LocalDate, LocalDateTime or ZonedDateTime; null if the cell is not spelled like one. */
  @Nullable Object parse(String cell) {
    TimeText text = TimeText.of(cell);
    if (text == null) {
      return null;
    }
    LocalDate date = date(text, orderOf(text));
    if (date == null) {
      throw new BadCell(
          "is not a valid date, or is in another order than the rest. Correct it, or say %s."
              .formatted(choices()));
    }
    Object time = text.on(date);
    if (time == null) {
      throw new BadCell("has no valid time of day. Write it like 2026-03-31T14:30:00.");
    }
    return time;
  }

  private DateOrder orderOf(TimeText text) {
    if (text.startsWithYear()) {
      return DateOrder.YMD;
    }
    if (text.startsWithName()) {
      return DateOrder.MDY;
    }
    DateOrder stated = format.dateOrder();
    if (stated != null) {
      return text.hasNameInTheMiddle() && stated == DateOrder.MDY ? DateOrder.DMY : stated;
    }
    if (!text.endsWithYear()) {
      throw new BadCell("is ambiguous, since its year is cut short. Say %s.".formatted(choices()));
    }
    if (!text.mayBeEither() || Objects.equals(text.dayFirst(), text.monthFirst())) {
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
    TimeText text = TimeText.of(cell);
    if (text == null || !text.endsWithYear() || !text.mayBeEither()) {
      return null;
    }
    boolean dayFirst = text.dayFirst() != null;
    if (dayFirst == (text.monthFirst() != null)) {
      return null;
    }
    return dayFirst ? DateOrder.DMY : DateOrder.MDY;
  }

  private static @Nullable LocalDate date(TimeText text, DateOrder order) {
    return switch (order) {
      case YMD -> text.yearFirst();
      case DMY -> text.dayFirst();
      case MDY -> text.monthFirst();
    };
  }

  private String choices() {
    return format.flag("date-order") + " dmy, mdy or ymd";
  }
}
