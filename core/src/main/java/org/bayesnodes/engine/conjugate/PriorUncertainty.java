package org.bayesnodes.engine.conjugate;

import java.util.Arrays;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.dispersion.Sums;

/**
 * How much the error of a learned prior adds to each group's variance.
 *
 * <p>A prior's spread u is one over its strength. In the normal approximation (Morris, 1983), G
 * groups whose noise is v tell u + v with G − 1 degrees of freedom. Under a half-Cauchy prior on
 * the groups' relative SD, that gives u a distribution, even where its estimate is 0. A group's
 * mean squared error is averaged over it.
 */
final class PriorUncertainty {
  private static final int NODES = 16;
  private static final int CELLS = 256;

  /** The relative error of a dispersion, which is an error in the noise that no G can remove. */
  private static final double DISPERSION_ERROR = 0.25;

  /** Below this shape, a distribution with a larger variance has the smaller upper quantiles. */
  private static final double LEAST_SHAPE = 0.1;

  private enum Part {
    CREDIBILITY,
    SQUARED_CREDIBILITY,
    SQUARED_GAP,
    DISPERSED
  }

  private final Family family;
  private final Parameters prior;
  private final double mean;
  private final double groups;
  private final double noise;

  /** Equally probable values of u. */
  private final double[] spreads;

  PriorUncertainty(Family family, Parameters prior, Population<Observed> population) {
    this.family = family;
    this.prior = prior;
    double strength = family.strength(prior);
    double centre = prior.alpha() / strength;
    Sums<Part> sums =
        Sums.over(
            population,
            Part.class,
            (group, to) -> {
              double credibility = group.size() / (strength + group.size());
              double gap = (group.count() - centre * group.size()) / (strength + group.size());
              to.add(Part.CREDIBILITY, credibility);
              to.add(Part.SQUARED_CREDIBILITY, credibility * credibility);
              to.add(Part.SQUARED_GAP, gap / family.variance(centre) * gap);
              to.add(Part.DISPERSED, credibility * (1 - 1 / group.dispersion()));
            });
    mean = centre;
    double credibility = sums.of(Part.CREDIBILITY);
    groups = credibility * credibility / sums.of(Part.SQUARED_CREDIBILITY);
    double total = groups / credibility / strength;
    noise = Math.max(total - 1 / strength, 1e-9 * total);
    // Groups that look alike may vary less than their noise, which a prior cannot express.
    double seen =
        credibility < 1 ? Math.min(1, sums.of(Part.SQUARED_GAP) * strength / credibility) : 1;
    double error = DISPERSION_ERROR * sums.of(Part.DISPERSED) / credibility * noise / total;
    spreads = spreads(seen * total, 2 / (2 / groups + error * error));
  }

  /** Integrates over t, where u + v = v cosh² t. That suits a u near 0 and one far above v. */
  private double[] spreads(double observed, double freedom) {
    double peak = Math.log(Math.max(1, observed / noise));
    double sd = Math.sqrt(2 / freedom);
    double from = angle(Math.max(0, peak - 6 * sd));
    double width = (angle(peak + Math.min(12, 8 * sd)) - from) / CELLS;
    double[] logs = new double[CELLS];
    for (int i = 0; i < CELLS; i++) {
      double cosh = Math.cosh(from + (i + 0.5) * width);
      double likelihood = -(1 - 1 / groups) * Math.log(cosh) - observed / noise / cosh / cosh / 2;
      double spread = noise * (cosh * cosh - 1);
      logs[i] = freedom * likelihood + Math.log(cosh) - Math.log1p(spread / family.variance(mean));
    }
    double top = Arrays.stream(logs).max().orElseThrow();
    double[] masses = Arrays.stream(logs).map(log -> Math.exp(log - top)).toArray();
    double all = Arrays.stream(masses).sum();
    double[] nodes = new double[NODES];
    double below = 0;
    for (int node = 0, cell = 0; node < NODES; node++) {
      double wanted = (node + 0.5) / NODES * all;
      while (below + masses[cell] < wanted) {
        below += masses[cell++];
      }
      double sinh = Math.sinh(from + (cell + (wanted - below) / masses[cell]) * width);
      nodes[node] = noise * sinh * sinh;
    }
    return nodes;
  }

  /** The t at which log(1 + u/v) has this value. */
  private static double angle(double log) {
    return log / 2 + Math.log1p(Math.sqrt(-Math.expm1(-log)));
  }

  /**
   * The factor on the variance of a group with these totals, which are divided by its dispersion.
   * It is rounded to hundredths, so that groups with the same count still share their quantiles.
   */
  double factor(double count, double size) {
    double strength = family.strength(prior) + size;
    double estimate = (prior.alpha() + count) / strength;
    double error = 0;
    for (double spread : spreads) {
      double common = 1 / (1 + spread * size);
      double own = common * (mean + spread * count);
      error +=
          family.variance(own) * spread * common
              + (own - estimate) * (own - estimate)
              + common * common * family.variance(mean) * (spread + noise) / groups;
    }
    double variance = family.variance(estimate);
    double factor = error / NODES * strength / variance;
    factor = Math.min(factor, variance * strength / LEAST_SHAPE);
    return factor > 1 ? Math.rint(100 * factor) / 100 : 1;
  }
}
