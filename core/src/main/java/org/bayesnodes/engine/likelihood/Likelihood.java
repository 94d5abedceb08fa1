package org.bayesnodes.engine.likelihood;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.Linked;
import org.bayesnodes.math.distribution.ScaledT;

/**
 * How y scatters about its mean, which is {@code multiple(size) × link.value(origin + unit × η)}.
 * It is immutable, and holds no rows.
 *
 * <p>Every score is linear in y: (y − mean) × slope / variance. So the curve is that of the mean
 * even where the distribution's shape is wrong, and the shape serves only intervals and densities.
 */
public interface Likelihood {
  Link link();

  default double origin() {
    return 0;
  }

  default double unit() {
    return 1;
  }

  /** What a row's size multiplies its mean by. A weight leaves the mean as it is. */
  default double multiple(double size) {
    return size;
  }

  default double mean(double eta, double size) {
    return multiple(size) * link().value(origin() + unit() * eta);
  }

  /** The least that a mean can be. */
  default double least() {
    return 0;
  }

  /** The mean's derivative in η. */
  default double slope(double eta, double size) {
    return multiple(size) * unit() * link().slope(origin() + unit() * eta);
  }

  /** A row's η by its own y alone, kept finite. The fit starts from a curve through these. */
  double start(double y, double size);

  /** The row's working residual and weight: (y − mean)/slope, and slope²/variance. */
  Working working(double y, Expectation row);

  /** A row as a normal model sees it. The score is the product of the two. */
  record Working(double residual, double information) {
    /**
     * The same score with more information, for a factor above 1. A y far above its mean bends the
     * likelihood more than is expected, and a step would overshoot.
     */
    Working bent(double factor) {
      return factor > 1 ? new Working(residual / factor, information * factor) : this;
    }
  }

  /** Whether the data decides the dispersion and the spread. Otherwise they are 1 and 0. */
  boolean learnsScale();

  /** Whether residuals can say anything of the noise. Those of single trials cannot. */
  default boolean learnsNoise() {
    return true;
  }

  /** y's error as about a standard normal, before tails; NaN where it says nothing of the scale. */
  double deviate(double y, Expectation row);

  /** A new row's distribution, which also gives the log density of an observed one. */
  Distribution observation(Expectation row);

  /** The distribution of the row's mean. */
  default Distribution curve(Expectation row) {
    ScaledT stretched =
        new ScaledT(
            origin() + unit() * row.eta(), unit() * Math.sqrt(row.variance()), row.standard());
    return new Linked(
        stretched,
        link(),
        multiple(row.size()),
        mean(row.eta(), row.size()),
        slope(row.eta(), row.size()) / unit() * stretched.sd());
  }

  /** The variance of y about its mean, in units of the slope: what the row does not know of η. */
  default double noise(Expectation row) {
    return row.dispersion() / working(0, row).information() + row.scatter();
  }

  List<Parameter> parameters();

  /** The values of its parameters. They must not be changed. */
  double[] values();

  Likelihood with(double[] values);

  /** What was found of the noise, such as "Poisson counts"; empty where there is nothing to say. */
  String words();

  /** Writes the letter by which {@link StoredLikelihoods} knows it, and then its fields. */
  void write(DataOutput out) throws IOException;
}
