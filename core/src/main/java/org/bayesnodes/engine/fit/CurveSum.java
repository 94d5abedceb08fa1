package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The moments of a sum of new rows, with all the uncertainty that they share. Its memory follows
 * the curve's coefficients and the steps ahead, and not the rows. It serves one thread.
 */
public final class CurveSum {
  private final Curve curve;
  private final Curve.Cursor cursor;
  private final double[] gradient;

  /** For each term, by place, the rows' summed SDs of what it does not know. */
  private final List<SortedMap<Double, Double>> unknown = new ArrayList<>();

  private double mean;
  private double noise;
  private double freedom = Double.POSITIVE_INFINITY;

  CurveSum(Curve curve) {
    this.curve = curve;
    cursor = curve.cursor();
    gradient = new double[curve.estimate().design().size()];
    curve.estimate().design().terms().forEach(term -> unknown.add(new TreeMap<>()));
  }

  /** Adds a row's y times a multiplier. */
  public void add(double[] x, double size, double multiplier) {
    if (size == 0) {
      return;
    }
    Expectation row = cursor.at(x, size, false);
    Likelihood likelihood = curve.likelihood();
    double slope = multiplier * likelihood.slope(row.eta(), size);
    mean += multiplier * Math.max(likelihood.mean(row.eta(), size), likelihood.least());
    noise += slope * slope * likelihood.noise(row);
    freedom = Math.min(freedom, row.standard().freedom());
    cursor.basis.addTo(gradient, slope, 0, cursor.basis.length());
    for (int t = 0; t < unknown.size(); t++) {
      if (cursor.unknown[t] > 0) {
        double place = curve.estimate().design().term(t).place(cursor.row);
        unknown.get(t).merge(place, slope * Math.sqrt(cursor.unknown[t]), Double::sum);
      }
    }
  }

  public double mean() {
    return mean;
  }

  /** The variance of the sum's mean: from the coefficients, a series' steps and unseen levels. */
  public double sharedVariance() {
    double[] loadings = curve.estimate().posterior().loadings(gradient);
    double variance = Vectors.dot(loadings, loadings, loadings.length);
    for (int t = 0; t < unknown.size(); t++) {
      double[] places = unknown.get(t).keySet().stream().mapToDouble(place -> place).toArray();
      double[] sums = unknown.get(t).values().stream().mapToDouble(sum -> sum).toArray();
      variance += curve.estimate().design().term(t).unknownSum(places, sums);
    }
    return variance;
  }

  /** The variance that the rows have each for itself. */
  public double noiseVariance() {
    return noise;
  }

  /** The degrees of freedom with which those variances are known. */
  public double freedom() {
    return freedom;
  }
}
