package org.bayesnodes.cli.csv;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.jspecify.annotations.Nullable;

/** Reads the group labels and the times of one file. */
final class Values {
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,18}");
  private static final Pattern FRACTION = Pattern.compile("-?\\d++,\\d++");
  private static final Pattern COMPACT_DATE =
      Pattern.compile("((?:19|20)\\d\\d)(0[1-9]|1[0-2])([0-2]\\d|3[01])");

  private final CsvFormat format;
  private final boolean pointsImplied;
  private final Numbers numbers;
  private final Dates dates;

  Values(CsvFormat format, boolean pointsImplied, Numbers numbers, Dates dates) {
    this.format = format;
    this.pointsImplied = pointsImplied;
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
        && (format.decimal() == DecimalMark.COMMA || Numbers.clue(cell) == DecimalMark.COMMA)) {
      return cell.replace(',', '.');
    }
    if (dates.isDate(cell)) {
      return String.valueOf(dates.parse(cell));
    }
    return text(cell);
  }

  /** A name or label, in one spelling for accents and spaces that look alike. */
  static String text(String cell) {
    return Normalizer.normalize(Formulas.unescape(cell), Normalizer.Form.NFC)
        .replace('\u00a0', ' ');
  }

  /** A Long, Double, LocalDate, LocalDateTime or ZonedDateTime, or null where it is missing. */
  @Nullable Object time(String cell) {
    if (WHOLE.matcher(cell).matches()) {
      return wholeTime(cell);
    }
    Object date = dates.parse(cell);
    if (date != null || Numbers.isMissing(cell)) {
      return date;
    }
    if (!Numbers.isNumber(cell)) {
      throw new BadCell(
          "is not a time. Write a number, a date like 2026-03-31, or 2026-03-31T14:30:00.");
    }
    return numbers.parse(cell);
  }

  private @Nullable Object wholeTime(String cell) {
    return format.dateOrder() == DateOrder.YMD && isCompactDate(cell)
        ? dates.parse(COMPACT_DATE.matcher(cell).replaceFirst("$1-$2-$3"))
        : Long.valueOf(cell);
  }

  /** Whether a whole number, such as 20260331, may be meant as a date. */
  static boolean isCompactDate(String cell) {
    return COMPACT_DATE.matcher(cell).matches();
  }
}
