package org.bayesnodes.base.run;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers, names and counts as messages spell them, in any locale. */
public final class Words {
  private Words() {}

  /** The exact value, without a trailing ".0". */
  public static String number(double value) {
    return value == Math.rint(value) && Math.abs(value) < 1e15
        ? Long.toString((long) value)
        : Double.toString(value);
  }

  /** The value to three significant digits. */
  public static String rounded(double value) {
    return Double.isFinite(value)
        ? number(new BigDecimal(value).round(new MathContext(3)).doubleValue())
        : number(value);
  }

  /** "1 row" or "1,200 rows". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Quoted names with commas between them, or "none". */
  public static String names(List<String> names) {
    return names.isEmpty()
        ? "none"
        : names.stream().map(name -> "'" + name + "'").collect(Collectors.joining(", "));
  }
}
