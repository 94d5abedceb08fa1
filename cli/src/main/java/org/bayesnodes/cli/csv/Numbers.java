package org.bayesnodes.cli.csv;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of one file, which all have the same decimal mark. The first number that can be
 * read in only one way settles it.
 */
final class Numbers {
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?");
  private static final Map<String, Double> WORDS =
      Map.of(
          "true", 1.0,
          "false", 0.0,
          "inf", Double.POSITIVE_INFINITY,
          "+inf", Double.POSITIVE_INFINITY,
          "infinity", Double.POSITIVE_INFINITY,
          "+infinity", Double.POSITIVE_INFINITY,
          "-inf", Double.NEGATIVE_INFINITY,
          "-infinity", Double.NEGATIVE_INFINITY);
  private static final int LENGTH_LIMIT = 1100;
  private static final int LONG_DIGITS = 18;
  private static final Pattern WITH_POINT = spelling('.', ',');
  private static final Pattern WITH_COMMA = spelling(',', '.');

  private final CsvFormat format;
  private final boolean pointsImplied;
  private final Lookahead lookahead;
  private final char[] scratch = new char[LENGTH_LIMIT];
  private @Nullable DecimalMark mark;

  Numbers(CsvFormat format, boolean pointsImplied, Lookahead lookahead) {
    this.format = format;
    this.pointsImplied = pointsImplied;
    this.lookahead = lookahead;
    mark = format.decimal();
  }

  static boolean isMissing(String cell) {
    return MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /** Whether the cell is a number with either decimal mark. */
  static boolean isNumber(String cell) {
    return fits(WITH_POINT, cell) || fits(WITH_COMMA, cell);
  }

  /** The decimal mark, if the cell can be read with only one of the two. */
  static @Nullable DecimalMark clue(String cell) {
    boolean point = fits(WITH_POINT, cell);
    if (point == fits(WITH_COMMA, cell)) {
      return null;
    }
    return point ? DecimalMark.POINT : DecimalMark.COMMA;
  }

  /** Whether a number that was read would mean something else in a file with decimal points. */
  boolean isForeign(char[] text, int from, int to) {
    for (int i = from; i < to; i++) {
      if (text[i] == ',' || (text[i] == '.' && mark == DecimalMark.COMMA)) {
        return true;
      }
    }
    return false;
  }

  /** The cell's value, or NaN where it is missing. */
  double parse(char[] text, int from, int to) {
    int start = from < to && text[from] == '-' ? from + 1 : from;
    int at = start;
    long whole = 0;
    while (at < to && isDigit(text[at])) {
      whole = 10 * whole + (text[at++] - '0');
    }
    if (at == to && at > start && at - start <= LONG_DIGITS) {
      return start > from ? -(double) whole : (double) whole;
    }
    // The last digit keeps out Java's own suffixes, as in "1.5d".
    if (at < to && at > start && to - from <= LENGTH_LIMIT && isDigit(text[to - 1])) {
      char next = text[at];
      if (next == 'e' || next == 'E' || (next == '.' && mark == DecimalMark.POINT)) {
        return plain(text, from, to, text, from);
      }
      if (next == ',' && mark == DecimalMark.COMMA) {
        System.arraycopy(text, from, scratch, 0, to - from);
        scratch[at - from] = '.';
        return plain(text, from, to, scratch, 0);
      }
    }
    return from == to ? Double.NaN : parse(new String(text, from, to - from));
  }

  /** The cell's value, or NaN where it is missing, in any spelling. */
  double parse(String written) {
    String cell = Formulas.unescape(written).replace('\u2212', '-');
    if (!isNumber(cell)) {
      Double word = WORDS.get(cell.toLowerCase(Locale.ROOT));
      if (word == null && !isMissing(cell)) {
        throw new BadCell("is not a number. Correct it, or leave the cell empty if it is missing.");
      }
      return word == null ? Double.NaN : word;
    }
    settleMark(cell);
    char decimal = mark == DecimalMark.COMMA ? ',' : '.';
    int length = 0;
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if (c == decimal || isDigit(c) || "+-eE".indexOf(c) >= 0) {
        scratch[length++] = c == decimal ? '.' : c;
      }
    }
    return JavaDoubleParser.parseDouble(scratch, 0, length);
  }

  /** Parses the cell's copy with a decimal point, or where that is not plain, the cell itself. */
  private double plain(char[] text, int from, int to, char[] copy, int copyFrom) {
    try {
      return JavaDoubleParser.parseDouble(copy, copyFrom, to - from);
    } catch (NumberFormatException e) {
      return parse(new String(text, from, to - from));
    }
  }

  private void settleMark(String cell) {
    DecimalMark clue = clue(cell);
    if (clue != null) {
      if (mark != null && mark != clue) {
        throw new BadCell(
            "does not fit the decimal %s of this file. Correct it, or say %s."
                .formatted(word(mark), choices()));
      }
      mark = clue;
    } else if (format.decimal() == null && (cell.contains(".") || cell.contains(","))) {
      // As in "1.234" and "1,234": a decimal mark, or a separator of thousands?
      DecimalMark written = cell.contains(".") ? DecimalMark.POINT : DecimalMark.COMMA;
      if (mark == null) {
        boolean implied = written == DecimalMark.POINT && pointsImplied;
        mark = implied ? written : clue(lookahead.first(other -> clue(other) != null).orElse(""));
      }
      if (mark != written) {
        throw new BadCell(
            "is ambiguous: its %s may mark decimals or thousands. Say %s."
                .formatted(word(written), choices()));
      }
    }
  }

  private String choices() {
    return "%1$s point or %1$s comma".formatted(format.flag("decimal"));
  }

  private static String word(DecimalMark mark) {
    return mark.name().toLowerCase(Locale.ROOT);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean fits(Pattern spelling, String cell) {
    return cell.length() <= LENGTH_LIMIT && spelling.matcher(cell).matches();
  }

  /** Digits, perhaps in threes with one kind of separator; then a fraction; then an exponent. */
  private static Pattern spelling(char decimal, char thousands) {
    String grouped = "[1-9]\\d{0,2}([" + thousands + " '\u2019\u00a0\u202f])\\d{3}(?:\\1\\d{3})*+";
    String point = "[" + decimal + "]";
    return Pattern.compile(
        "[-+]?(?:"
            + grouped
            + "(?:"
            + point
            + "\\d*+)?|(?:\\d++(?:"
            + point
            + "\\d*+)?|"
            + point
            + "\\d++)(?:[eE][-+]?\\d++)?)");
  }
}
