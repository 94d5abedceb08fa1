package org.bayesnodes.cli.csv;

/**
 * Keeps a spreadsheet from running text as a formula, with an apostrophe in front. Text that looks
 * escaped already gets one more, so that reading always gives back what was written.
 */
final class FormulaEscape {
  private static final String STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  private FormulaEscape() {}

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
        && !isPlainNegative(text, start)
        && !NumberParser.isNumber(text.substring(start));
  }

  /** Spares the commonest case the slower test for a number in any spelling. */
  private static boolean isPlainNegative(String text, int start) {
    int point = text.indexOf('.', start + 2);
    for (int i = start + 1; i < text.length(); i++) {
      if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
        return false;
      }
    }
    return text.charAt(start) == '-';
  }
}
