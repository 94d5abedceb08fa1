package org.bayesnodes.data.time;

/** The age at which a row counts half. */
public record HalfLife(double length) {
  /** 2^(−age / half-life), where the age runs from {@code time} to {@code asOf}. */
  public double weight(Moment time, Moment asOf) {
    double power = time.since(asOf) / length;
    double whole = Math.rint(power);
    return power < -1100 ? 0 : Math.scalb(Math.exp((power - whole) * Math.log(2)), (int) whole);
  }
}
