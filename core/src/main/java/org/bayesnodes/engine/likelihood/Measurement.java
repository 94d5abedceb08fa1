package org.bayesnodes.engine.likelihood;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.NeverNegative;
import org.bayesnodes.math.distribution.Rounded;
import org.bayesnodes.math.distribution.StudentT;

/**
 * y = mean + noise, where effects add up. The noise has the variance φe^(2s)/w and any {@link
 * Tails}. Where y is bounded by 0, what would be negative counts as 0.
 */
public final class Measurement implements Likelihood {
  static final char LETTER = 'M';

  private static final List<Parameter> PARAMETERS =
      List.of(NoiseShape.TAIL, NoiseShape.TAIL, new Parameter(0, 0.2, 0, false));

  /** A wild y starts no further out than this many widths, so that sums keep their digits. */
  private static final double FURTHEST = 1e3;

  private final double origin;
  private final double unit;
  private final double typicalWeight;
  private final double step;
  private final boolean bounded;
  private final double[] values;
  private final NoiseShape shape;

  Measurement(
      double origin,
      double unit,
      double typicalWeight,
      double step,
      boolean bounded,
      double[] values) {
    this.origin = origin;
    this.unit = unit;
    this.typicalWeight = typicalWeight;
    this.step = step;
    this.bounded = bounded;
    this.values = values;
    shape = NoiseShape.of(values);
  }

  /** Its origin and unit are averages, so that they give away no row's y. */
  public static Measurement of(Responses rows) {
    double median = rows.spread().quantile(0.5);
    double width = rows.width();
    DoubleUnaryOperator held = y -> Math.max(-5, Math.min(5, (y - median) / width));
    double shift = rows.spread().mean(held);
    double square = rows.spread().mean(y -> Math.pow(held.applyAsDouble(y) - shift, 2));
    return new Measurement(
        median + width * shift,
        width * Math.sqrt(square > 0 ? square : 1),
        rows.typicalSize(),
        rows.step(),
        rows.isBoundedByZero(),
        new double[PARAMETERS.size()]);
  }

  @Override
  public Link link() {
    return Link.IDENTITY;
  }

  @Override
  public double origin() {
    return origin;
  }

  @Override
  public double unit() {
    return unit;
  }

  @Override
  public double multiple(double size) {
    return 1;
  }

  @Override
  public double least() {
    return bounded ? 0 : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double start(double y, double size) {
    return Math.max(-FURTHEST, Math.min(FURTHEST, (y - origin) / unit));
  }

  @Override
  public Working working(double y, Expectation row) {
    double precision = row.spread() == 0 ? 1 : Math.exp(-2 * row.spread());
    return new Working((y - origin) / unit - row.eta(), precision * row.size() / typicalWeight);
  }

  @Override
  public boolean learnsScale() {
    return true;
  }

  @Override
  public double deviate(double y, Expectation row) {
    return ((y - origin) / unit - row.eta()) / Math.sqrt(noise(row) + row.variance());
  }

  @Override
  public Distribution observation(Expectation row) {
    double scale = unit * Math.sqrt(shape.factor() * shape.factor() * noise(row) + row.variance());
    Distribution free =
        Rounded.of(shape.tails().scaled(mean(row.eta(), 1), scale, row.standard()), step);
    return bounded ? new NeverNegative(0, free, positiveMean(row), free.sd()) : free;
  }

  @Override
  public Distribution curve(Expectation row) {
    Distribution free = Likelihood.super.curve(row);
    return bounded ? new NeverNegative(0, free, positiveMean(row), free.sd()) : free;
  }

  /** A curve that may lie below 0 counts by how far it may lie above: E max(0, curve). */
  private double positiveMean(Expectation row) {
    double mean = mean(row.eta(), 1);
    double sd = unit * Math.sqrt(row.variance());
    double z = mean / sd;
    return Math.abs(z) < 8
        ? mean * StudentT.NORMAL.above(-z) + sd * StudentT.NORMAL.density(z)
        : Math.max(0, mean);
  }

  @Override
  public List<Parameter> parameters() {
    return PARAMETERS;
  }

  @Override
  public double[] values() {
    return values;
  }

  @Override
  public Measurement with(double[] other) {
    return new Measurement(origin, unit, typicalWeight, step, bounded, other);
  }

  @Override
  public String words() {
    return shape.words();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredLikelihoods.write(
        out, LETTER, values, origin, unit, typicalWeight, step, bounded ? 1 : 0);
  }
}
