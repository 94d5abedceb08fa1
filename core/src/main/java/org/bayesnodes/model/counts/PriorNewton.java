package org.bayesnodes.model.counts;

import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.engine.dispersion.Sums;
import org.bayesnodes.math.distribution.Polygamma;
import org.bayesnodes.math.distribution.SmallArguments;
import org.jspecify.annotations.Nullable;

/**
 * Climbs to the most probable Gamma prior from the estimate by moments, with one pass over the
 * groups for each step. It moves in m = log(α/β) and z = log(1/α + noise), in which the likelihood
 * is close to a parabola both for groups that look alike and for very different ones.
 */
final class PriorNewton {
  private static final int MOST_STEPS = 40;
  private static final double LONGEST_STEP = 1.5;

  /** Convergence is quadratic, so the error after such a step is about its square. */
  private static final double SETTLED = 1e-6;

  /** The log likelihood's derivatives by m and by α, and the weights that give the noise. */
  private enum Part {
    M,
    MM,
    A,
    AA,
    MA,
    WEIGHT,
    SQUARED_WEIGHT
  }

  private PriorNewton() {}

  /** Null where it does not settle. The totals are those of the groups that have any exposure. */
  static @Nullable Parameters climb(
      Population<Observed> groups, double observed, double events, double exposure) {
    // Means are in events over the whole exposure, so the cap on β reads α ≤ mean.
    double pearson =
        groups
            .sum(
                1,
                (group, sums) -> {
                  double expected = events * (group.size() / exposure);
                  double gap = group.count() - expected;
                  sums[0] += expected > 0 ? gap * gap / expected : 0;
                })[0];
    double mean = events;
    double shape = events / Math.max(1, pearson - observed);
    double reach = 4;
    double lastSlope = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
      Sums<Part> d = derivatives(groups, shape, mean, exposure);
      double slopeAlongCap = shape * d.of(Part.A) + d.of(Part.M);
      double lean = d.of(Part.MA) / d.of(Part.MM);
      double slope = d.of(Part.A) - lean * d.of(Part.M);
      double nextShape;
      double move;
      if (shape >= mean && slope >= 0) {
        double bend =
            d.of(Part.MM) + shape * (2 * d.of(Part.MA) + shape * d.of(Part.AA) + d.of(Part.A));
        move = limited(slopeAlongCap, bend);
        nextShape = Double.POSITIVE_INFINITY;
      } else {
        nextShape = nextShape(d, shape, slope, d.of(Part.AA) - lean * d.of(Part.MA));
        // Each turn halves the reach, so that the steps cannot circle around the peak.
        reach /= slope * lastSlope < 0 ? 2 : 1;
        lastSlope = slope;
        nextShape = Math.max(shape / Math.exp(reach), Math.min(shape * Math.exp(reach), nextShape));
        double change = 1 - shape / Math.min(nextShape, mean);
        move = limited(d.of(Part.M) + d.of(Part.MA) * shape * change, d.of(Part.MM));
      }
      mean *= Math.exp(move);
      nextShape = Math.min(nextShape, mean);
      if (Math.abs(move) + Math.abs(nextShape / shape - 1) < SETTLED) {
        return new Parameters(nextShape, nextShape / mean * exposure);
      }
      shape = nextShape;
    }
    return null;
  }

  /** From the derivatives by α along the ridge of the best m. Infinite where 1/α would pass 0. */
  private static double nextShape(Sums<Part> d, double shape, double slope, double bend) {
    // This is 1/α + noise, times α.
    double scale = d.of(Part.WEIGHT) / d.of(Part.SQUARED_WEIGHT);
    double slopeInZ = -shape * slope * scale;
    double bendInZ = shape * (shape * bend + 2 * slope) * scale * scale + slopeInZ;
    double growth = 1 + scale * Math.expm1(limited(slopeInZ, bendInZ));
    return shape / Math.max(growth, 0);
  }

  private static double limited(double slope, double bend) {
    double length = bend < 0 ? Math.min(LONGEST_STEP, Math.abs(slope / bend)) : LONGEST_STEP;
    return Math.copySign(length, slope);
  }

  private static Sums<Part> derivatives(
      Population<Observed> groups, double shape, double mean, double exposure) {
    double digamma = Polygamma.digammaLessLog(shape);
    double trigamma = Polygamma.trigammaLessInverse(shape);
    return Sums.over(
        groups,
        Part.class,
        (group, sums) -> {
          double expected = mean * (group.size() / exposure);
          double all = shape + group.count();
          double weight = expected / (shape + expected);
          double gap = (group.count() - expected) / (shape + expected);
          double log = gap > -0.5 ? SmallArguments.log1p(gap) : Math.log(all / (shape + expected));
          sums.add(Part.M, shape * gap);
          sums.add(Part.MM, -shape * weight * all / (shape + expected));
          sums.add(Part.A, (Polygamma.digammaLessLog(all) - digamma) + (log - gap));
          sums.add(Part.AA, (Polygamma.trigammaLessInverse(all) - trigamma) + gap * gap / all);
          sums.add(Part.MA, weight * gap);
          sums.add(Part.WEIGHT, weight);
          sums.add(Part.SQUARED_WEIGHT, weight * weight);
        });
  }
}
