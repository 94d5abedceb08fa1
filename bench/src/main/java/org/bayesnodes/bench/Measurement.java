package org.bayesnodes.bench;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/**
 * A job's time, the rows of its first output, and how many of them have a {@link Job#answer} with
 * which sum.
 */
public record Measurement(double seconds, long rows, long answered, double sum) {
  /** A missing answer is NaN. Some rows may lack one, as a baseline lacks a comparison. */
  public static Measurement of(double seconds, DoubleStream answers) {
    DoubleSummaryStatistics given = new DoubleSummaryStatistics();
    long[] rows = {0};
    answers.forEachOrdered(
        answer -> {
          rows[0]++;
          if (!Double.isNaN(answer)) {
            given.accept(answer);
          }
        });
    if (2 * given.getCount() <= rows[0]) {
      throw new IllegalStateException(
          "Only %d of %d rows have an answer.".formatted(given.getCount(), rows[0]));
    }
    return new Measurement(seconds, rows[0], given.getCount(), given.getSum());
  }

  /** Fails unless both gave the same answer, within a relative tolerance. */
  void requireSameAnswer(Measurement other, double tolerance, String what) {
    if (rows != other.rows
        || !(Math.abs((double) answered - other.answered) <= tolerance * answered)) {
      throw disagreement(other, what);
    }
    requireSameSum(other, tolerance, what);
  }

  void requireSameSum(Measurement other, double tolerance, String what) {
    if (!(Math.abs(sum - other.sum) <= tolerance * Math.abs(sum))) {
      throw disagreement(other, what);
    }
  }

  private IllegalStateException disagreement(Measurement other, String what) {
    return new IllegalStateException("%s disagrees: %s against %s".formatted(what, other, this));
  }

  public String text() {
    return seconds + " " + rows + " " + answered + " " + sum;
  }

  static Measurement parse(String text) {
    String[] parts = text.split(" ", -1);
    return new Measurement(
        Double.parseDouble(parts[0]),
        Long.parseLong(parts[1]),
        Long.parseLong(parts[2]),
        Double.parseDouble(parts[3]));
  }
}
