package org.bayesnodes.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** A section of the report. It is printed only if it gets a row. */
final class Markdown {
  private final String introduction;
  private final List<String> header;
  private boolean started;

  Markdown(String title, String note, List<String> header) {
    this.introduction = "%n## %s%n%n%s%n".formatted(title, note);
    this.header = header;
  }

  void row(List<String> cells) {
    if (!started) {
      started = true;
      System.out.println(introduction);
      row(header);
      System.out.println("|---".repeat(header.size()) + "|");
    }
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static String time(double seconds) {
    return seconds < 1 ? digits(seconds * 1000) + " ms" : digits(seconds) + " s";
  }

  static String milliseconds(double seconds) {
    return digits(seconds * 1000);
  }

  static String count(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String ratio(double ratio) {
    return digits(ratio) + "x";
  }

  static String atLeast(double ratio, double target) {
    return verdict("at least", target, ratio >= target);
  }

  static String atMost(double ratio, double target) {
    return verdict("at most", target, ratio <= target);
  }

  private static String verdict(String bound, double target, boolean met) {
    return "%s %s: %s".formatted(bound, ratio(target), met ? "met" : "**missed**");
  }

  private static String digits(double number) {
    return BigDecimal.valueOf(number)
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }
}
