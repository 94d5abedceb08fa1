package org.bayesnodes.engine.fit;

import java.util.SortedMap;
import java.util.TreeMap;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.math.distribution.Support;

/**
 * The moments of a sum of new rows, with all the uncertainty that they share. Its memory follows
 * the curve's coefficients and the steps ahead, and not the rows. It serves one thread.
 */
public final class CurveSum {
  /** Within so many SDs of a bound, the curve's uncertainty moves a row's mean. */
  private static final double NEAR_BOUND = 4;

  private final Curve curve;
  private final Curve.Cursor cursor;
  private final double[] gradient;

  /** For each term, by place, the rows' summed SDs of what it does not know. */
  private final SortedMap<Integer, SortedMap<Double, Double>> unknown = new TreeMap<>();

  /** The rows as if the curve were known. */
  private SumMoments own = SumMoments.ZERO;

  private double freedom = Double.POSITIVE_INFINITY;

  CurveSum(Curve curve) {
    this.curve = curve;
    cursor = curve.cursor();
    gradient = new double[curve.estimate().design().size()];
  }

  /** Adds a row's y times a multiplier other than 0. */
  public void add(double[] x, double size, double multiplier) {
    Likelihood likelihood = curve.likelihood();
    if (likelihood.multiple(size) == 0) {
      return;
    }
    Expectation row = cursor.at(x, size, false);
    SumMoments noise = RowNoise.of(likelihood, row, own.mayBeZero());
    if (likelihood.link() == Link.IDENTITY
        && noise.mean() - likelihood.least() < NEAR_BOUND * Math.sqrt(noise.variance())) {
      noise = RowNoise.of(likelihood, cursor.at(x, size), own.mayBeZero());
    }
    own = own.plus(noise.times(multiplier));
    double slope = multiplier * likelihood.slope(row.eta(), size);
    freedom = Math.min(freedom, row.standard().freedom());
    cursor.basis.addTo(gradient, slope, 0, cursor.basis.length());
    for (int t = 0; t < cursor.unknown.length; t++) {
      if (cursor.unknown[t] > 0) {
        double place = curve.estimate().design().term(t).place(cursor.row);
        unknown
            .computeIfAbsent(t, term -> new TreeMap<>())
            .merge(place, slope * Math.sqrt(cursor.unknown[t]), Double::sum);
      }
    }
  }

  public SumMoments moments() {
    double[] loadings = curve.estimate().posterior().loadings(gradient);
    double estimated = Vectors.dot(loadings, loadings, loadings.length);
    double shared = estimated + unknownVariance();
    Support support = own.support();
    double mean = own.mean();
    if (curve.likelihood().link() == Link.IDENTITY || !(support.least() == 0 && mean > 0)) {
      return with(shared, 0);
    }
    // Under a link that bends, the rows share a factor, which skews them as a Gamma or Beta does.
    double room = 1 - mean / support.most();
    double third = shared * (3 * own.variance() + 2 * shared) * (2 * room - 1) / (mean * room);
    boolean counts = RowNoise.counts(curve.likelihood());
    return counts ? with(shared, third) : with(shared, third).ofAmounts(estimated);
  }

  private SumMoments with(double shared, double sharedThird) {
    return new SumMoments(
            own.mean(), own.variance() + shared, own.third() + sharedThird, freedom, own.support())
        .withChanceOfZero(own.zero());
  }

  /** What the rows share beyond the coefficients: a series' steps, and unseen levels. */
  private double unknownVariance() {
    double variance = 0;
    for (var term : unknown.entrySet()) {
      double[] places = term.getValue().keySet().stream().mapToDouble(place -> place).toArray();
      double[] sums = term.getValue().values().stream().mapToDouble(sum -> sum).toArray();
      variance += curve.estimate().design().term(term.getKey()).unknownSum(places, sums);
    }
    return variance;
  }
}
