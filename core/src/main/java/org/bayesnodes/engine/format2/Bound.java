package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;

/**
 * A least or greatest y that many rows share. With the mean m from it and the variance v, the
 * chance of leaving it is (1 + scatter)m²/(m² + v).
 *
 * @param side 1 where the other rows lie above it, −1 where below, and 0 where there is no bound
 * @param following the noise's variance is multiplied by m/typical to this power
 * @param near within about this distance the bound stays likely, however little noise there is
 */
record Bound(
    double value, int side, double scatter, double typical, double following, double near) {
  private static final double MOST_CHANCE = 0.999;
  private static final double LEAST_DISTANCE = 1e-6;

  Distribution observation(double mean, double curveSd, double noiseSd) {
    double distance =
        Math.hypot(Math.max(0, side * (mean - value)), Math.max(curveSd, LEAST_DISTANCE * noiseSd));
    double followed = noiseSd * Math.pow(distance / typical, following / 2);
    double nearness = near / distance * Math.exp(-distance / near);
    double ratio = Math.pow(Math.hypot(curveSd, followed) / distance, 2) + nearness;
    double chance = Math.min(MOST_CHANCE, (1 + scatter) / (1 + ratio));
    double shape = 1 / Math.min(scatter, ratio);
    return new WithMean(
        new Hurdle(value, side, chance, new Gamma(shape, shape * chance / distance)),
        side * (mean - value) > 0 ? mean : value);
  }
}
