package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.LocalDate;

/**
 * A pattern that repeats: the cosine and sine of each harmonic k from the lowest to the highest,
 * with a prior SD that falls as 1/√k.
 *
 * @param name "day", "week" or "year" for the calendar's own, and otherwise the period
 */
public record Season(
    int variable, String name, double origin, double period, int lowest, int highest)
    implements Margin {
  public static final String DAY = "day";
  public static final String WEEK = "week";
  public static final String MONTH = "month";
  public static final String YEAR = "year";

  static final char LETTER = 'Y';

  /** The share of the period that has passed. A year moves by equal months. */
  public double phase(double x) {
    if (name.equals(YEAR)) {
      LocalDate date = Occasions.date(x);
      double day = date.getDayOfMonth() - 1 + (x - Math.floor(x));
      return (date.getMonthValue() - 1 + day / date.lengthOfMonth()) / 12;
    }
    double periods = (x - origin) / period;
    return periods - Math.floor(periods);
  }

  /** Whether the other has the same phase at all times. */
  boolean keepsTimeWith(Season other) {
    return period == other.period && origin == other.origin && name.equals(other.name);
  }

  @Override
  public Part part() {
    return Part.of(variable, name);
  }

  @Override
  public int size() {
    return 2 * (highest - lowest + 1);
  }

  @Override
  public void values(Row row, double[] into, int at) {
    double[] turn = row.turn(this);
    double stepCos = turn[0];
    double stepSin = turn[1];
    double cos = row.missing[variable] ? 0 : stepCos;
    double sin = row.missing[variable] ? 0 : stepSin;
    for (int k = 1; k <= highest; k++) {
      if (k >= lowest) {
        double sd = 1 / Math.sqrt(k);
        into[at + 2 * (k - lowest)] = cos * sd;
        into[at + 2 * (k - lowest) + 1] = sin * sd;
      }
      double turned = cos * stepCos - sin * stepSin;
      sin = sin * stepCos + cos * stepSin;
      cos = turned;
    }
  }

  /** It keeps that many harmonics, since a season has no line to start from. */
  @Override
  public Season leading(int count) {
    return harmonics(lowest, Math.min(highest, lowest + count - 1));
  }

  public Season harmonics(int from, int to) {
    return new Season(variable, name, origin, period, from, to);
  }

  @Override
  public Prior prior() {
    return Prior.SEASON;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeUTF(name);
    out.writeDouble(origin);
    out.writeDouble(period);
    out.writeByte(lowest);
    out.writeByte(highest);
  }

  static Season read(DataInput in) throws IOException {
    return new Season(
        in.readShort(),
        in.readUTF(),
        in.readDouble(),
        in.readDouble(),
        in.readByte(),
        in.readByte());
  }
}
