package org.bayesnodes.picture;

import org.bayesnodes.base.value.Range;

/**
 * How values lie along an axis: evenly, or by log₁₀(value + shift). A shift above 0 makes room for
 * the value 0.
 */
public record Stretch(boolean logarithmic, double shift) {
  public static final Stretch NONE = new Stretch(false, 0);

  /** Half of the values in less than this share of an even axis cannot be made out. */
  private static final double CROWDED = 0.12;

  /** A logarithmic one for values that are never negative, and crowd at their low end. */
  public static Stretch suiting(Range range, double median) {
    boolean crowded = median - range.from() < CROWDED * range.width();
    if (!crowded || range.from() < 0 || range.to() < 10 * range.from()) {
      return NONE;
    }
    // With zeros, or values close to it, the even part of the axis ends well below the median.
    double low = median > 0 ? median / 3 : range.to() / 100;
    return new Stretch(
        true, range.from() > low / 1000 ? 0 : Math.pow(10, Math.floor(Math.log10(low))));
  }

  double place(double value) {
    return logarithmic ? Math.log10(Math.max(value + shift, Double.MIN_NORMAL)) : value;
  }

  public double value(double place) {
    return logarithmic ? Math.pow(10, place) - shift : place;
  }

  /** The places of a range of values. */
  public Range of(Range values) {
    return new Range(place(values.from()), place(values.to()));
  }

  /** Widens a range by these shares of its length on the axis, and gives it one if it has none. */
  public Range padded(Range values, double below, double above) {
    Range places = of(values);
    if (places.width() == 0) {
      double pad = places.from() == 0 ? 1 : Math.abs(places.from()) / 10;
      return new Range(value(places.from() - pad), value(places.to() + pad));
    }
    return new Range(
        value(places.from() - below * places.width()), value(places.to() + above * places.width()));
  }
}
