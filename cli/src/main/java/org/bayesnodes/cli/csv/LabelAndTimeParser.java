package org.bayesnodes.cli.csv;

import java.text.Normalizer;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.regex.Pattern;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.data.table.IsoTime;
import org.bayesnodes.data.table.TimeText;
import org.jspecify.annotations.Nullable;

/** Reads the group labels and the times of one file. */
final class LabelAndTimeParser {
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,18}");
  private static final Pattern FRACTION = Pattern.compile("-?\\d++,\\d++");
  private static final Pattern COMPACT_DATE =
      Pattern.compile("((?:19|20)\\d\\d)(0[1-9]|1[0-2])([0-2]\\d|3[01])");

  private final CsvFormat format;
  private final boolean pointsImplied;
  private final NumberParser numbers;
  private final DateParser dates;

  LabelAndTimeParser(CsvTable table, NumberParser numbers, DateParser dates) {
    format = table.format();
    pointsImplied = table.header().impliesDecimalPoints();
    this.numbers = numbers;
    this.dates = dates;
  }

  /**
   * The text, or null if there is none. A spreadsheet respells dates and fractions, so these are
   * put into one spelling, in which they still match their groups.
   */
  @Nullable String label(String cell) {
    if (cell.isEmpty()) {
      return null;
    }
    if (!pointsImplied
        && cell.indexOf(',') > 0
        && FRACTION.matcher(cell).matches()
        && (format.decimal() == DecimalMark.COMMA
            || NumberParser.clue(cell) == DecimalMark.COMMA)) {
      return cell.replace(',', '.');
    }
    if (dates.isDate(cell)) {
      return String.valueOf(dates.parse(cell));
    }
    return text(cell);
  }

  /** A name or label, in one spelling for accents and spaces that look alike. */
  static String text(String cell) {
    return Normalizer.normalize(FormulaEscape.unescape(cell), Normalizer.Form.NFC)
        .replace('\u00a0', ' ');
  }

  /** The times that seldom repeat, whole numbers and timestamps, read quickly. Else null. */
  static @Nullable Object quickTime(String cell) {
    int length = cell.length();
    for (int i = 0; i < length; i++) {
      if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
        Object time = IsoTime.parseTimestamp(cell);
        // As everywhere in a file, the offset counts and the zone's name does not.
        return time instanceof ZonedDateTime zoned ? zoned.withFixedOffsetZone() : time;
      }
    }
    // Eight digits may be a date, and more than 18 may not fit.
    return length == 0 || length == 8 || length > 18 ? null : Long.valueOf(cell);
  }

  /** A Long, Double, LocalDate, LocalDateTime or ZonedDateTime, or null where it is missing. */
  @Nullable Object time(String cell) {
    if (WHOLE.matcher(cell).matches()) {
      return format.dateOrder() == DateOrder.YMD && isCompactDate(cell)
          ? dates.parse(COMPACT_DATE.matcher(cell).replaceFirst("$1-$2-$3"))
          : Long.valueOf(cell);
    }
    LocalDate month = TimeText.wholeMonth(cell);
    Object date = month != null ? month : dates.parse(cell);
    if (date != null || NumberParser.isMissing(cell)) {
      return date;
    }
    if (!NumberParser.isNumber(cell)) {
      throw new BadCell(
          "is not a time. Write a number, a date like 2026-03-31, or 2026-03-31T14:30:00.");
    }
    return numbers.parse(cell);
  }

  /** Whether a whole number, such as 20260331, may be meant as a date. */
  static boolean isCompactDate(String cell) {
    return COMPACT_DATE.matcher(cell).matches();
  }
}
