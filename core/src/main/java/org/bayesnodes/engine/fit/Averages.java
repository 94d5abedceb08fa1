package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The curve averaged over the rows, with one predictor changed and without seasons. Effects are
 * differences of these, so they keep their meaning beside interactions.
 */
final class Averages {
  /** About how many entries of the basis one predictor's averages may take. */
  private static final int WORK = 200_000;

  /** A slope is taken between the values this share of the rows to each side. */
  private static final double WINDOW = 0.05;

  /** A linear function of the curve, on the link's scale and on the mean's, with its gradient. */
  final class Quantity {
    private final double[] values = new double[2];
    private final double[][] gradients = Vectors.matrix(bends ? 2 : 1, design.size());

    Quantity plus(double times, Quantity other) {
      for (int s = 0; s < gradients.length; s++) {
        values[s] += times * other.values[s];
        Vectors.addScaled(gradients[s], times, other.gradients[s], design.size());
      }
      return this;
    }

    /** On the mean's scale it is in units of the mean's slope at η = 0. */
    double value(boolean onMean) {
      return values[onMean && bends ? 1 : 0];
    }

    double[] loadings(boolean onMean) {
      return estimate.posterior().loadings(gradients[onMean && bends ? 1 : 0]);
    }
  }

  private final Frame frame;
  private final Estimate estimate;
  private final Design design;
  private final Likelihood likelihood;
  private final boolean bends;
  private final double[] weights;
  private final int[] terms;
  private final boolean additive;
  private final Row row;
  private final Basis basis = new Basis(64);

  /** The weighted mean of the curve's slope in η over all rows, in those units. */
  private final double meanSlope;

  Averages(Fitting fitting, Estimate estimate) {
    frame = fitting.frame;
    this.estimate = estimate;
    design = estimate.design();
    likelihood = fitting.likelihood();
    bends = fitting.bends();
    weights = Totals.weights(fitting);
    terms =
        IntStream.range(0, design.count())
            .filter(t -> !design.term(t).part().isSeasonal())
            .toArray();
    additive =
        Arrays.stream(terms)
            .mapToObj(t -> design.term(t).part())
            .allMatch(part -> part.variable() >= 0 || part.equals(Part.CONSTANT));
    row = new Row(frame.variables);
    meanSlope =
        bends
            ? IntStream.range(0, weights.length)
                    .mapToDouble(i -> weights[i] * slope(fitting.eta[i]))
                    .sum()
                / Arrays.stream(weights).sum()
            : 1;
  }

  Quantity zero() {
    return new Quantity();
  }

  private double slope(double eta) {
    return likelihood.slope(eta, 1) / likelihood.slope(0, 1);
  }

  private double evaluate() {
    basis.clear();
    for (int t : terms) {
      basis.put(design.term(t), design.offset(t), row);
    }
    return basis.dot(0, basis.length(), estimate.posterior().mean());
  }

  private void add(Quantity sum, double factor, double meanFactor) {
    double eta = evaluate();
    sum.values[0] += factor * eta;
    basis.addTo(sum.gradients[0], factor, 0, basis.length());
    if (bends) {
      sum.values[1] += meanFactor * likelihood.mean(eta, 1) / likelihood.slope(0, 1);
      basis.addTo(sum.gradients[1], meanFactor * slope(eta), 0, basis.length());
    }
  }

  /** The curve at one row. */
  Quantity at(double[] x) {
    row.set(x);
    Quantity value = new Quantity();
    add(value, 1, 1);
    return value;
  }

  /** Rows that stand for all, evenly along one predictor. */
  final class Along {
    private final int variable;
    private final int[] rows;
    private final double[] shares;

    /** Makes the mean's slope over these rows what it is over all. */
    private final double correction;

    /** It will be evaluated about so many times. */
    Along(int variable, int uses) {
      this.variable = variable;
      double[] column = frame.rows.x()[variable];
      int[] present =
          IntStream.range(0, weights.length)
              .filter(i -> !Double.isNaN(column[i]) && weights[i] > 0)
              .toArray();
      int[] order = RowOrder.of(new double[][] {RowOrder.pick(column, present)}, present.length);
      int wanted =
          additive && !bends && uses > 2
              ? 1
              : Math.max(
                  32,
                  Math.min(200, WORK / uses / (additive ? 8 * terms.length : design.solvedSize())));
      double width = Arrays.stream(present).mapToDouble(i -> weights[i]).sum();
      double[] hits = new double[weights.length];
      double passed = 0.5;
      for (int k : order) {
        double share = weights[present[k]] / width;
        passed += wanted * share;
        hits[present[k]] = present.length <= wanted ? share : Math.floor(passed) / wanted;
        passed -= Math.floor(passed);
      }
      rows = Arrays.stream(present).filter(i -> hits[i] > 0).toArray();
      shares = RowOrder.pick(hits, rows);
      double own = 0;
      for (int k = 0; bends && k < rows.length; k++) {
        row.set(frame.rows.x(), rows[k]);
        own += shares[k] * Averages.this.slope(evaluate());
      }
      correction = own > 0 ? meanSlope / own : 1;
    }

    /** The curve with the predictor at this value. */
    Quantity at(double value) {
      Quantity sum = new Quantity();
      for (int k = 0; k < rows.length; k++) {
        row.set(frame.rows.x(), rows[k]).set(variable, value);
        add(sum, shares[k], correction * shares[k]);
      }
      return sum;
    }

    /** The slope averaged over the rows, times the width of the predictor's range. */
    Quantity slope() {
      Marginal spread = frame.spreads.get(variable);
      double[] values = spread.values();
      Quantity sum = new Quantity();
      for (int k = 0; k < rows.length && values.length > 1; k++) {
        int rank = Arrays.binarySearch(values, frame.rows.x()[variable][rows[k]] + 0.0);
        double middle = spread.below(rank) - spread.share(rank) / 2;
        double low = values[Math.max(0, Math.min(rank - 1, spread.rank(middle - WINDOW)))];
        double high =
            values[Math.min(values.length - 1, Math.max(rank + 1, spread.rank(middle + WINDOW)))];
        double factor = shares[k] * (frame.variables.get(variable).range().width() / (high - low));
        row.set(frame.rows.x(), rows[k]).set(variable, high);
        add(sum, factor, correction * factor);
        row.set(variable, low);
        add(sum, -factor, -correction * factor);
      }
      return sum;
    }
  }
}
