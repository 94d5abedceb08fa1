package org.bayesnodes.cli.csv;

/**
 * Keeps a spreadsheet from running text as a formula, with an apostrophe in front. Text that looks
 * escaped already gets one more, so that reading always gives back what was written.
 */
final class Formulas {
  private static final String STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  private Formulas() {}

  /** Whether text that starts with this character may need the escape. */
  static boolean concerns(char first) {
    return first == '\'' || first <= ' ' || STARTS.indexOf(first) >= 0;
  }

  static String escape(String text) {
    return isFormula(text) ? "'" + text : text;
  }

  static String unescape(String cell) {
    return cell.startsWith("'") && isFormula(cell) ? cell.substring(1) : cell;
  }

  private static boolean isFormula(String text) {
    int start = 0;
    while (start < text.length() && (text.charAt(start) == '\'' || text.charAt(start) <= ' ')) {
      start++;
    }
    return start < text.length() - 1
        && STARTS.indexOf(text.charAt(start)) >= 0
        && !Numbers.isNumber(text.substring(start));
  }
}
