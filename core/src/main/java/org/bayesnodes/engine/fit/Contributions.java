package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.math.algebra.Vectors;

/** What each part of a curve adds to its linear predictor, over a spread of the rows. */
final class Contributions {
  private static final int ROWS = 1000;

  private final Map<Part, double[]> values = new LinkedHashMap<>();
  private final double[] shares;
  private final int predictors;

  static Contributions of(Fitting fitting) {
    return new Contributions(fitting.frame, fitting.fit.design(), fitting.fit.mean());
  }

  Contributions(Frame frame, Design design, double[] coefficients) {
    predictors = frame.variables.size();
    int[] rows = frame.some(ROWS);
    shares = RowOrder.pick(frame.rows.count(), rows);
    double total = Arrays.stream(shares).sum();
    Arrays.setAll(shares, k -> shares[k] / total);
    double[][] ofTerms =
        design.terms().stream()
            .map(term -> values.computeIfAbsent(term.part(), unused -> new double[rows.length]))
            .toArray(double[][]::new);
    Points.Source source = frame.source();
    Basis basis = new Basis(64);
    for (int k = 0; k < rows.length; k++) {
      Row row = source.row(rows[k]);
      for (int t = 0; t < ofTerms.length; t++) {
        ofTerms[t][k] += design.value(t, row, coefficients, basis);
      }
    }
    values.remove(Part.CONSTANT);
  }

  Set<Part> parts() {
    return values.keySet();
  }

  /** The mean and the variance of some parts together. */
  record Moments(double mean, double variance) {}

  Moments of(Predicate<Part> chosen) {
    double[] sum = new double[shares.length];
    values.forEach(
        (part, own) -> Vectors.addScaled(sum, chosen.test(part) ? 1 : 0, own, sum.length));
    double mean = Vectors.dot(sum, shares, sum.length);
    Arrays.setAll(sum, k -> (sum[k] - mean) * (sum[k] - mean));
    return new Moments(mean, Vectors.dot(sum, shares, sum.length));
  }

  /** For each variable, the variance of all parts that it is in, a pair's by half. */
  double[] byVariable() {
    double[] variances = new double[predictors];
    for (Part part : parts()) {
      double variance = of(part::equals).variance();
      part.factors().stream()
          .filter(factor -> factor.variable() >= 0)
          .forEach(factor -> variances[factor.variable()] += variance / part.factors().size());
    }
    return variances;
  }
}
