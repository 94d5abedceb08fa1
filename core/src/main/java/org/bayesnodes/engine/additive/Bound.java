package org.bayesnodes.engine.additive;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.Hurdle;
import org.bayesnodes.math.distribution.WithMean;

/**
 * A {@link Lump} at the least or the greatest y. A prediction then is a {@link Hurdle} with the
 * fit's mean and variance. With the mean m from the bound and the variance v, the chance of leaving
 * the bound is (1 + c)m²/(m² + v).
 *
 * @param side 1 where the other rows lie above it, −1 where below, and 0 where there is no bound
 * @param scatter c, the variance of a distance from the bound over its squared mean
 * @param typical the mean of m over the rows
 * @param following the noise's variance is multiplied by m/typical to this power
 * @param near within about this distance the bound stays likely, however little noise there is
 */
record Bound(
    double value, int side, double scatter, double typical, double following, double near) {
  static final Bound NONE = new Bound(0, 0, 0, 0, 0, 0);

  /** Where all other rows agree, as for yes and no, their interval must still reach them. */
  private static final double LEAST_SCATTER = 0.2;

  /** More would give the density a pole at the bound. */
  private static final double MOST_SCATTER = 1;

  /** The bound stays possible everywhere. */
  private static final double MOST_CHANCE = 0.999;

  /** A curve that is known to lie at the bound stays this many SDs of the noise from it. */
  private static final double LEAST_DISTANCE = 1e-6;

  /** What a row's fit says of its y. */
  record Moments(double mean, double curveSd, double noiseSd) {}

  /** Finds the scatter at which as many rows are expected at the bound as lie there. */
  static Bound of(Lump lump, StudentNoise noise, List<LeftOut> rows, double following) {
    List<Moments> fits =
        rows.stream()
            .map(row -> noise.moments(row.mean(), row.variance(), row.x(), row.weight()))
            .toList();
    ToDoubleFunction<ToDoubleFunction<Moments>> meanOf =
        value ->
            IntStream.range(0, rows.size())
                .mapToDouble(i -> rows.get(i).count() * value.applyAsDouble(fits.get(i)))
                .average()
                .orElseThrow();
    double typical =
        meanOf.applyAsDouble(new Bound(lump.value(), lump.side(), 0, 0, 0, 0)::distance);
    DoubleFunction<Bound> with =
        c -> new Bound(lump.value(), lump.side(), c, typical, following, lump.leastNoise());
    DoubleUnaryOperator excess =
        c -> 1 - meanOf.applyAsDouble(with.apply(c)::chance) - lump.share();
    double scatter =
        excess.applyAsDouble(LEAST_SCATTER) <= 0
            ? LEAST_SCATTER
            : excess.applyAsDouble(MOST_SCATTER) >= 0
                ? MOST_SCATTER
                : new BrentSolver(0, 1e-9, 0).findRoot(excess, LEAST_SCATTER, MOST_SCATTER);
    return with.apply(scatter);
  }

  /** The mean distance. A curve near the bound, or past it, may yet be an SD away. */
  private double distance(Moments row) {
    return Math.hypot(
        Math.max(0, side * (row.mean - value)),
        Math.max(row.curveSd, LEAST_DISTANCE * row.noiseSd));
  }

  /** v/m². */
  private double ratio(Moments row) {
    double distance = distance(row);
    double noiseSd = row.noiseSd * Math.pow(distance / typical, following / 2);
    double nearness = near / distance * Math.exp(-distance / near);
    return Math.pow(Math.hypot(row.curveSd, noiseSd) / distance, 2) + nearness;
  }

  private double chance(Moments row) {
    return Math.min(MOST_CHANCE, (1 + scatter) / (1 + ratio(row)));
  }

  Distribution observation(Moments row) {
    double chance = chance(row);
    double shape = 1 / Math.min(scatter, ratio(row));
    return new WithMean(
        new Hurdle(value, side, chance, new Gamma(shape, shape * chance / distance(row))),
        side * (row.mean - value) > 0 ? row.mean : value);
  }
}
