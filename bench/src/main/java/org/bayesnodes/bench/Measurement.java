package org.bayesnodes.bench;

/** A job's time, and the number of rows and the sum of {@link Job#answer} in its first output. */
public record Measurement(double seconds, long rows, double sum) {
  /** Fails unless both gave the same answer, but for the rounding that another row order brings. */
  void requireSameAnswer(Measurement other, String what) {
    if (rows != other.rows || !(Math.abs(sum - other.sum) <= 1e-8 * Math.abs(sum))) {
      throw new IllegalStateException("%s disagrees: %s against %s".formatted(what, other, this));
    }
  }

  public String text() {
    return seconds + " " + rows + " " + sum;
  }

  static Measurement parse(String text) {
    String[] parts = text.split(" ", -1);
    return new Measurement(
        Double.parseDouble(parts[0]), Long.parseLong(parts[1]), Double.parseDouble(parts[2]));
  }
}
