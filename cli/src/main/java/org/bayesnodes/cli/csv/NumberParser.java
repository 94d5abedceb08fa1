package org.bayesnodes.cli.csv;

import ch.randelshofer.fastdoubleparser.ConfigurableDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.NumberFormatSymbols;
import java.util.List;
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
final class NumberParser {
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?");
  private static final Map<String, Double> WORDS = Map.of("true", 1.0, "false", 0.0);
  private static final Pattern INFINITY = Pattern.compile("(?i)[-+]?inf(inity)?");
  private static final Pattern UNIT = Pattern.compile("\\h?[\\p{Sc}%]\\h?");
  private static final int LENGTH_LIMIT = 1100;
  private static final int LONG_DIGITS = 18;
  private static final Spelling WITH_POINT = Spelling.of(".", ", '\u2019\u00a0\u202f");
  private static final Spelling WITH_COMMA = Spelling.of(",", ". '\u2019\u00a0\u202f");

  private final CsvFormat format;
  private final boolean pointsImplied;
  private final Lookahead lookahead;
  private @Nullable DecimalMark mark;

  NumberParser(CsvTable table, Lookahead lookahead) {
    format = table.format();
    pointsImplied = table.header().impliesDecimalPoints();
    this.lookahead = lookahead;
    mark = format.decimal();
  }

  static boolean isMissing(String cell) {
    return MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /** Whether the cell is a number with either decimal mark. */
  static boolean isNumber(String cell) {
    return WITH_POINT.fits(cell) || WITH_COMMA.fits(cell);
  }

  /** Whether the cell is read as a number, or would be without its currency or percent sign. */
  static boolean isMeantAsNumber(String cell) {
    String bare = FormulaEscape.unescape(cell).replace('\u2212', '-');
    return isNumber(UNIT.matcher(bare).replaceAll(""))
        || INFINITY.matcher(bare).matches()
        || WORDS.containsKey(bare.toLowerCase(Locale.ROOT));
  }

  /** The decimal mark, if the cell can be read with only one of the two. */
  static @Nullable DecimalMark clue(String cell) {
    boolean point = WITH_POINT.fits(cell);
    if (point == WITH_COMMA.fits(cell)) {
      return null;
    }
    return point ? DecimalMark.POINT : DecimalMark.COMMA;
  }

  /** Whether a number that was read would mean something else in a file with decimal points. */
  boolean isForeign(String cell) {
    return cell.indexOf(',') >= 0 || (mark == DecimalMark.COMMA && cell.indexOf('.') >= 0);
  }

  /** The cell's value, or NaN where it is missing. */
  double parse(String cell) {
    int length = cell.length();
    int start = cell.startsWith("-") ? 1 : 0;
    int at = start;
    long whole = 0;
    while (at < length && isDigit(cell.charAt(at))) {
      whole = 10 * whole + (cell.charAt(at++) - '0');
    }
    if (at == length && at > start && at - start <= LONG_DIGITS) {
      return start > 0 ? -(double) whole : (double) whole;
    }
    // The last digit keeps out Java's own suffixes, as in "1.5d".
    if (at < length && at > start && length <= LENGTH_LIMIT && isDigit(cell.charAt(length - 1))) {
      char next = cell.charAt(at);
      try {
        if (next == 'e' || next == 'E' || (next == '.' && mark == DecimalMark.POINT)) {
          return JavaDoubleParser.parseDouble(cell);
        }
        if (next == ',' && mark == DecimalMark.COMMA) {
          return WITH_COMMA.parser().parseDouble(cell);
        }
      } catch (NumberFormatException e) {
        return parseAnySpelling(cell);
      }
    }
    return length == 0 ? Double.NaN : parseAnySpelling(cell);
  }

  private double parseAnySpelling(String written) {
    String cell = FormulaEscape.unescape(written).replace('\u2212', '-');
    if (isNumber(cell)) {
      settleMark(cell);
      return (mark == DecimalMark.COMMA ? WITH_COMMA : WITH_POINT).parser().parseDouble(cell);
    }
    if (INFINITY.matcher(cell).matches()) {
      return cell.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    Double word = WORDS.get(cell.toLowerCase(Locale.ROOT));
    if (word == null && !isMissing(cell)) {
      throw new BadCell("is not a number. Correct it, or leave the cell empty if it is missing.");
    }
    return word == null ? Double.NaN : word;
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
        mark = implied ? written : clue(lookahead.first(other -> clue(other) != null));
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

  /** The parser takes separators of thousands anywhere, so the pattern checks their places. */
  private record Spelling(Pattern pattern, ConfigurableDoubleParser parser) {
    /** Digits, perhaps in threes with one kind of separator; then a fraction; then an exponent. */
    static Spelling of(String decimal, String thousands) {
      String grouped = "[1-9]\\d{0,2}([%2$s])\\d{3}(?:\\1\\d{3})*+(?:[%1$s]\\d*+)?";
      String plain = "(?:\\d++(?:[%1$s]\\d*+)?|[%1$s]\\d++)(?:[eE][-+]?\\d++)?";
      return new Spelling(
          Pattern.compile(("[-+]?(?:" + grouped + "|" + plain + ")").formatted(decimal, thousands)),
          new ConfigurableDoubleParser(
              new NumberFormatSymbols(
                  decimal,
                  thousands,
                  List.of("e", "E"),
                  "-",
                  "+",
                  List.of(),
                  List.of(),
                  "0123456789")));
    }

    boolean fits(String cell) {
      return cell.length() <= LENGTH_LIMIT && pattern.matcher(cell).matches();
    }
  }
}
