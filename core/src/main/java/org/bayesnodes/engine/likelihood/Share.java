package org.bayesnodes.engine.likelihood;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.bayesnodes.math.distribution.BetaBinomial;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;

/**
 * Successes out of m trials, on whose log odds effects add up. The trials of one row may have the
 * correlation ρ, which makes the count beta-binomial, with the variance mp(1 − p)(1 + (m − 1)ρ).
 * The parameter is the log odds of ρ.
 */
public final class Share implements Likelihood {
  static final char LETTER = 'B';

  private static final Parameter LUMPS =
      new Parameter(Math.log(0.02), 3, Double.NEGATIVE_INFINITY, true);

  /** Keeps a binomial's shapes finite. */
  private static final double LEAST_CORRELATION = 1e-15;

  private final double origin;
  private final double typicalWeight;
  private final boolean lumpy;
  private final double[] values;

  /**
   * @param typicalWeight 0 where sizes are trials; otherwise each row is one trial with a weight
   * @param lumpy whether any row has several trials, without which ρ has no effect
   */
  Share(double origin, double typicalWeight, boolean lumpy, double[] values) {
    this.origin = origin;
    this.typicalWeight = typicalWeight;
    this.lumpy = lumpy;
    this.values = values;
  }

  /** For sizes that are trials. */
  public static Share ofTrials(Responses rows) {
    boolean lumpy = rows.typicalSize() > 1 + 1e-9;
    return new Share(
        logOdds(rows.mean((y, size) -> y), rows.typicalSize(), rows),
        0,
        lumpy,
        new double[] {lumpy ? LUMPS.centre() : 0});
  }

  /** For a y of 0 or 1, whose sizes are weights. */
  public static Share ofWeights(Responses rows) {
    return new Share(
        logOdds(rows.mean((y, size) -> y), 1, rows), rows.typicalSize(), false, new double[1]);
  }

  private static double logOdds(double successes, double trials, Responses rows) {
    return Math.log((successes + 0.5 / rows.rows()) / (trials - successes + 0.5 / rows.rows()));
  }

  @Override
  public Link link() {
    return Link.LOG_ODDS;
  }

  @Override
  public double origin() {
    return origin;
  }

  @Override
  public double multiple(double size) {
    return typicalWeight > 0 ? 1 : size;
  }

  /** Each row gets one more trial at the typical share. */
  @Override
  public double start(double y, double size) {
    double typical = Link.LOG_ODDS.value(origin);
    double extra = 0.25 / (typical * (1 - typical));
    return Link.LOG_ODDS.of((y + extra * typical) / (multiple(size) + extra)) - origin;
  }

  /** ρ. */
  public double correlation() {
    return lumpy && values[0] > Double.NEGATIVE_INFINITY ? Link.LOG_ODDS.value(values[0]) : 0;
  }

  @Override
  public Working working(double y, Expectation row) {
    double trials = multiple(row.size());
    double share = Link.LOG_ODDS.value(origin + row.eta());
    double slope = Math.max(Double.MIN_NORMAL, share * (1 - share));
    double worth =
        typicalWeight > 0
            ? row.size() / typicalWeight
            : trials / (1 + (trials - 1) * correlation());
    return new Working((y / trials - share) / slope, worth * slope);
  }

  @Override
  public boolean learnsScale() {
    return false;
  }

  @Override
  public boolean learnsNoise() {
    return lumpy;
  }

  /** On the arcsine scale, where a share's variance is even. A single trial is never far off. */
  @Override
  public double deviate(double y, Expectation row) {
    double trials = multiple(row.size());
    double share = Link.LOG_ODDS.value(origin + row.eta());
    if (trials == 1) {
      return y - share;
    }
    double variance = 1 / trials + correlation() + share * (1 - share) * row.variance();
    return 2
        * (Math.asin(Math.sqrt(y / trials)) - Math.asin(Math.sqrt(share)))
        / Math.sqrt(variance);
  }

  /** The share's own uncertainty is taken as a beta's, which keeps the count beta-binomial. */
  @Override
  public Distribution observation(Expectation row) {
    double share = Link.LOG_ODDS.value(origin + row.eta());
    double rest = Link.LOG_ODDS.value(-origin - row.eta());
    double odds =
        correlation() / (1 - correlation()) + share * rest * (row.variance() + row.scatter());
    double total = multiple(row.size()) == 1 ? 1 : 1 / (LEAST_CORRELATION + odds);
    return new BetaBinomial(multiple(row.size()), total * share, total * rest);
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(lumpy ? LUMPS : Parameter.FIXED);
  }

  @Override
  public double[] values() {
    return values;
  }

  @Override
  public Share with(double[] other) {
    return new Share(origin, typicalWeight, lumpy, other);
  }

  @Override
  public String words() {
    return !lumpy ? "yes or no" : correlation() > 0 ? "beta-binomial counts" : "binomial counts";
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredLikelihoods.write(out, LETTER, values, origin, typicalWeight, lumpy ? 1 : 0);
  }
}
