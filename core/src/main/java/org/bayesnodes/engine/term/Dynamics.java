package org.bayesnodes.engine.term;

/**
 * How a series moves. Its level takes a random walk and follows a {@link Wandering} slope. On top
 * lie swings that fade, as an Ornstein-Uhlenbeck process. Distances are in steps.
 *
 * @param level the variance that the random walk gains in a step
 * @param slope the slope's variance in the long run
 * @param swing the same of the swings
 */
public record Dynamics(
    double level, double slope, double slopeMemory, double swing, double swingMemory) {
  /** The move over one distance: what is left of each state, and the variances that are new. */
  public record Move(
      double carried,
      double slopeLeft,
      double swingLeft,
      double level,
      double levelWithSlope,
      double slope,
      double swing) {}

  public Move over(double distance) {
    double lost = -Math.expm1(-distance / slopeMemory);
    double faded = -Math.expm1(-distance / swingMemory);
    return new Move(
        slopeMemory * lost,
        1 - lost,
        1 - faded,
        level * distance + slope * Wandering.gained(distance, slopeMemory),
        slope * slopeMemory * lost * lost,
        slope * lost * (2 - lost),
        swing * faded * (2 - faded));
  }

  /** The same with all variances multiplied. */
  public Dynamics times(double factor) {
    return new Dynamics(factor * level, factor * slope, slopeMemory, factor * swing, swingMemory);
  }
}
