package org.bayesnodes.engine.term;

/**
 * A value whose slope wanders about 0 with the variance 1, and forgets itself over the distance ℓ.
 * It is how every curve goes on beyond its rows: as a damped trend.
 */
public final class Wandering {
  private Wandering() {}

  /** How far a slope of 1 carries over the distance d: ℓ(1 − e^(−d/ℓ)). */
  public static double carried(double distance, double memory) {
    return -memory * Math.expm1(-distance / memory);
  }

  /** The variance that the value gains over d: ℓ²(2a − 3 + 4e^(−a) − e^(−2a)), with a = d/ℓ. */
  public static double gained(double distance, double memory) {
    double a = distance / memory;
    double lost = -Math.expm1(-a);
    // The closed form cancels for small a.
    double shape = a < 1e-3 ? a * a * a * (2.0 / 3 - a / 2) : 2 * (a - lost) - lost * lost;
    return memory * memory * shape;
  }
}
