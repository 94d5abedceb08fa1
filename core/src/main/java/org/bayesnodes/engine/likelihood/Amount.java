package org.bayesnodes.engine.likelihood;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.Linked;
import org.bayesnodes.math.distribution.NeverNegative;
import org.bayesnodes.math.distribution.Rounded;
import org.bayesnodes.math.distribution.Tails;

/**
 * A y of 0 or more, on whose mean μ effects multiply. It is above 0 with a chance p, whose log odds
 * are linear in log μ and log w. Then it has the mean μ/p, and its logarithm has any {@link Tails}
 * and the variance log(1 + c), with c = e^(2s)p/w. So the variance of y is μ²((1 + c)/p − 1).
 */
public final class Amount implements Likelihood {
  static final char LETTER = 'A';

  /** Where the parameters of p start. */
  private static final int ODDS = 3;

  /** Keeps a row's weight finite where all amounts are equal. */
  private static final double LEAST_VARIANCE = 1e-24;

  /** An amount of more than so many times its mean is rare enough to be {@link Working#bent}. */
  private static final double USUAL_RATIO = 100;

  private final double origin;
  private final double zeros;
  private final double typicalWeight;
  private final double step;
  private final boolean weighted;
  private final double[] values;
  private final NoiseShape shape;

  /** {@code origin} is the log of a typical mean, and {@code zeros} the share of rows at 0. */
  Amount(
      double origin,
      double zeros,
      double typicalWeight,
      double step,
      boolean weighted,
      double[] values) {
    this.origin = origin;
    this.zeros = zeros;
    this.typicalWeight = typicalWeight;
    this.step = step;
    this.weighted = weighted;
    this.values = values;
    shape = NoiseShape.of(values);
  }

  /** It needs a y above 0. */
  public static Amount of(Responses rows) {
    double zeros = rows.spread().min() == 0 ? rows.spread().share(0) : 0;
    double origin =
        rows.spread().mean(y -> y > 0 ? Math.log(y) : 0) / (1 - zeros) + Math.log1p(-zeros);
    return new Amount(
        origin, zeros, rows.typicalSize(), rows.step(), rows.sizesDiffer(), new double[ODDS + 3]);
  }

  @Override
  public Link link() {
    return Link.LOG;
  }

  @Override
  public double origin() {
    return origin;
  }

  @Override
  public double multiple(double size) {
    return 1;
  }

  @Override
  public double start(double y, double size) {
    return Math.log(y / Math.exp(origin) + zeros);
  }

  private double chance(Expectation row) {
    if (zeros == 0) {
      return 1;
    }
    // The chance cannot fall faster than the mean, or the rare amounts would grow as it falls.
    double slope = Math.min(1, values[ODDS + 1]);
    double byWeight = weighted ? values[ODDS + 2] * Math.log(row.size() / typicalWeight) : 0;
    return Link.LOG_ODDS.value(
        Math.log(1 / zeros - 1) + values[ODDS] + slope * row.eta() + byWeight);
  }

  private double excess(Expectation row, double chance) {
    return LEAST_VARIANCE + Math.exp(2 * row.spread()) * chance * typicalWeight / row.size();
  }

  @Override
  public Working working(double y, Expectation row) {
    double chance = chance(row);
    double ratio = y / mean(row.eta(), 1);
    return new Working(ratio - 1, chance / (1 - chance + excess(row, chance)))
        .bent(ratio * chance / USUAL_RATIO);
  }

  @Override
  public boolean learnsScale() {
    return true;
  }

  @Override
  public double deviate(double y, Expectation row) {
    double chance = chance(row);
    double variance = Math.log1p(excess(row, chance)) + row.variance();
    return y == 0 ? Double.NaN : deviate(y * chance / mean(row.eta(), 1), variance);
  }

  /**
   * The signed root of a gamma's deviance, for a ratio of y to its mean. For a log-normal, its mean
   * square is the variance of the logarithm.
   */
  static double deviate(double ratio, double variance) {
    double log = Math.log(ratio);
    double half = Math.abs(log) < 1e-4 ? log * log / 2 : ratio - 1 - log;
    return Math.copySign(Math.sqrt(2 * half / variance), log);
  }

  /**
   * The curve's own uncertainty widens the distribution about the place that the noise gives it.
   */
  @Override
  public Distribution observation(Expectation row) {
    double chance = chance(row);
    double excess = excess(row, chance);
    double noise = shape.factor() * shape.factor() * Math.log1p(excess) + row.scatter();
    double centre =
        origin
            + row.eta()
            - (zeros == 0 ? 0 : Math.log(chance))
            - shape.tails().logMeanOfExp(Math.sqrt(noise));
    Distribution log =
        shape.tails().scaled(centre, Math.sqrt(noise + row.variance()), row.standard());
    double mean = mean(row.eta(), 1);
    double relative = row.dispersion() * (1 - chance + excess) / chance + row.scatter();
    double sd = mean * Math.sqrt(relative + (1 + relative) * row.variance()) * row.standard().sd();
    return new NeverNegative(
        1 - chance, Rounded.of(new Linked(log, Link.LOG, 1, mean, sd), step), mean, sd);
  }

  @Override
  public List<Parameter> parameters() {
    Parameter slope = zeros == 0 ? Parameter.FIXED : new Parameter(0.5, 0.5, Double.NaN, true);
    return List.of(
        NoiseShape.TAIL,
        NoiseShape.TAIL,
        new Parameter(0, 0.5, Double.NaN, false),
        zeros == 0 ? Parameter.FIXED : new Parameter(0, 3, Double.NaN, true),
        slope,
        weighted ? slope : Parameter.FIXED);
  }

  @Override
  public double[] values() {
    return values;
  }

  @Override
  public Amount with(double[] other) {
    return new Amount(origin, zeros, typicalWeight, step, weighted, other);
  }

  @Override
  public String words() {
    return zeros > 0 ? "with zeros" : shape.words();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredLikelihoods.write(
        out, LETTER, values, origin, zeros, typicalWeight, step, weighted ? 1 : 0);
  }
}
