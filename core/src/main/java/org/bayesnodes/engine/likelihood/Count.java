package org.bayesnodes.engine.likelihood;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.NegativeBinomial;

/**
 * A count with the mean μ = exposure × rate, and the variance μ + kμ^p: Poisson for k = 0, and else
 * negative binomial. The variance is kept as μ + cμ², with c = c₀(μ/typical)^(p − 2), so that c₀
 * means the same for any p and any size of count. The parameters are log c₀ and the log odds of p −
 * 1.
 */
public final class Count implements Likelihood {
  static final char LETTER = 'C';

  private static final List<Parameter> PARAMETERS =
      List.of(
          new Parameter(Math.log(0.1), 3, Double.NEGATIVE_INFINITY, true),
          new Parameter(1, 1.5, Double.NaN, true));

  /** Keeps a Poisson count's shape finite. */
  private static final double LEAST_EXCESS = 1e-30;

  /** How many times the expected information a row may show before that is taken into account. */
  private static final double USUAL_BEND = 8;

  private final double origin;
  private final double logTypical;
  private final double[] values;
  private final double power;

  /**
   * {@code origin} is the log of a typical rate, and {@code logTypical} that of a typical count.
   */
  Count(double origin, double logTypical, double[] values) {
    this.origin = origin;
    this.logTypical = logTypical;
    this.values = values;
    power = 1 + Link.LOG_ODDS.value(values[1]);
  }

  public static Count of(Responses rows) {
    double most = 100 * (1 + rows.spread().quantile(0.9));
    double typical = rows.mean((y, size) -> Math.min(y, most)) + 0.5 / rows.rows();
    return new Count(
        Math.log(typical / rows.typicalSize()),
        Math.log(typical),
        PARAMETERS.stream().mapToDouble(Parameter::centre).toArray());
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
  public double start(double y, double size) {
    double expected = mean(0, size);
    return Math.log((y + 1) / (expected + 1));
  }

  private double excess(double mean) {
    return isPoisson() ? 0 : Math.exp(values[0] + (power - 2) * (Math.log(mean) - logTypical));
  }

  private boolean isPoisson() {
    return values[0] == Double.NEGATIVE_INFINITY;
  }

  @Override
  public Working working(double y, Expectation row) {
    double mean = mean(row.eta(), row.size());
    double excess = excess(mean);
    return new Working(y / mean - 1, mean / (1 + mean * excess))
        .bent((1 + y * excess) / (1 + mean * excess) / USUAL_BEND);
  }

  @Override
  public boolean learnsScale() {
    return false;
  }

  @Override
  public double deviate(double y, Expectation row) {
    double mean = mean(row.eta(), row.size());
    double variance = (1 + mean * (excess(mean) + row.variance())) / (mean + 1);
    return Amount.deviate((y + 1) / (mean + 1), variance);
  }

  /** The rate's own uncertainty is taken as a gamma's, which keeps the count negative binomial. */
  @Override
  public Distribution observation(Expectation row) {
    double mean = mean(row.eta(), row.size());
    double own = mean > 0 ? excess(mean) : 0;
    double shape = 1 / (LEAST_EXCESS + own + (1 + own) * (row.variance() + row.scatter()));
    return NegativeBinomial.of(shape, shape, mean);
  }

  /** k. */
  public double factor() {
    return excess(1);
  }

  /** p. */
  public double power() {
    return power;
  }

  /** The variance over the mean, for a typical count. */
  public double dispersion() {
    return 1 + Math.exp(values[0] + logTypical);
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
  public Count with(double[] other) {
    return new Count(origin, logTypical, other);
  }

  @Override
  public String words() {
    return isPoisson() ? "Poisson counts" : "negative-binomial counts";
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredLikelihoods.write(out, LETTER, values, origin, logTypical);
  }
}
