package org.bayesnodes.model.rateregression;

import java.util.Arrays;
import org.bayesnodes.engine.additive.Family;
import org.bayesnodes.engine.additive.Observations;
import org.bayesnodes.engine.additive.WorkingRows;
import org.bayesnodes.math.distribution.SmallArguments;

/**
 * Counts whose mean is μ = exposure × exp(curve), with the variance V of a {@link CountVariance}. A
 * row stands in the normal model as the response curve + (y − μ)/μ with the weight μ²/V.
 */
final class CountFamily implements Family<CountNoise> {
  private static final int ROUNDS = 30;

  /** A row's log rate moves by at most this in a round, since the working rows hold only nearby. */
  private static final double LONGEST_STEP = 2;

  /** The rate that the fit starts from is that of half an event more, as under Jeffreys' prior. */
  private static final double PRIOR_EVENTS = 0.5;

  /** The intercept's prior only keeps it finite. Without any events, it alone sets the rate. */
  private static final double VAGUE_PRECISION = 0.01;

  private static final double EVENTLESS_PRECISION = 0.3;

  /**
   * The first excess is at least this, so that the first curve is too stiff rather than too free.
   */
  private static final double LEAST_FIRST_EXCESS = 0.01;

  /** As good as Poisson, for any count, and yet with a finite inverse. */
  private static final double LEAST_EXCESS = 1e-40;

  private final double[] counts;
  private final double[] seconds;
  private final double[] logExposures;
  private final double[] logMeans;
  private final double[] means;
  private final double[] excesses;
  private final double[] leverages;

  /** By how much each row's log mean exceeds its curve, because that is uncertain. */
  private final double[] lifts;

  private final double origin;
  private final boolean eventless;
  private final VarianceSearch search;
  private CountVariance variance;

  /**
   * @param seconds the counts that inform the curve, while the real ones inform the variance
   */
  CountFamily(Observations data, double[] seconds) {
    this.seconds = seconds;
    int n = data.size();
    counts = new double[n];
    logExposures = new double[n];
    logMeans = new double[n];
    means = new double[n];
    excesses = new double[n];
    leverages = new double[n];
    lifts = new double[n];
    double rows = 0;
    double events = 0;
    double exposure = 0;
    for (int i = 0; i < n; i++) {
      counts[i] = data.y(i);
      logExposures[i] = Math.log(data.weight(i));
      rows += data.multiplicity(i);
      events += data.multiplicity(i) * Math.max(0, seconds[i]);
      exposure += data.multiplicity(i) * data.weight(i);
    }
    eventless = Arrays.stream(counts).allMatch(count -> count == 0);
    origin = Math.log(events + PRIOR_EVENTS) - Math.log(exposure);
    double[] weights = new double[n];
    double squares = 0;
    for (int i = 0; i < n; i++) {
      double overall = Math.exp(origin + logExposures[i]);
      double error = (counts[i] - overall) / ((counts[i] + overall) / 2 + 1);
      double second = Math.max(0, seconds[i]);
      weights[i] = data.multiplicity(i) * n / rows;
      logMeans[i] = Math.log((second + Math.min(overall, second + 1)) / 2);
      squares += weights[i] * error * error / n;
    }
    variance = new CountVariance(Math.max(LEAST_FIRST_EXCESS, squares), 2, 0);
    search = new VarianceSearch(counts, weights, variance.excess());
  }

  @Override
  public boolean learnsDispersion() {
    return false;
  }

  @Override
  public boolean isExponentiated() {
    return true;
  }

  @Override
  public double origin() {
    return origin;
  }

  @Override
  public double interceptPrecision() {
    return eventless ? EVENTLESS_PRECISION : VAGUE_PRECISION;
  }

  @Override
  public int rounds() {
    return ROUNDS;
  }

  @Override
  public void start(WorkingRows rows) {
    rows.holdOnlyNearby(this::misfit);
    set(rows);
  }

  @Override
  public void update(WorkingRows rows) {
    for (int i = 0; i < counts.length; i++) {
      lifts[i] = UncertainRate.lift(CountNoise.bounded(rows.variance(i)));
      double step = origin + rows.curve(i) + lifts[i] + logExposures[i] - logMeans[i];
      logMeans[i] += Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));
      leverages[i] = rows.leverage(i);
    }
    search.learn(logMeans, leverages);
    variance = search.variance();
    set(rows);
  }

  private void set(WorkingRows rows) {
    for (int i = 0; i < counts.length; i++) {
      means[i] = Math.exp(logMeans[i]);
      excesses[i] = Math.max(LEAST_EXCESS, variance.excessAt(logMeans[i]));
      rows.set(i, curve(i) + seconds[i] / means[i] - 1, information(i));
    }
  }

  /** The curve that the row was last set for. */
  private double curve(int i) {
    return logMeans[i] - logExposures[i] - origin - lifts[i];
  }

  private double information(int i) {
    return means[i] / (1 + excesses[i] * means[i]);
  }

  /**
   * With the weight w, a step δ along the curve changes the log likelihood by yδ − (y + 1/c) log(1
   * + cw(e^δ − 1)). The normal model takes that for wδ(y/μ − 1 − δ/2).
   */
  private double misfit(int i, double curve) {
    double step = curve - curve(i);
    double c = excesses[i];
    double weight = information(i);
    double exact =
        seconds[i] * step
            - (seconds[i] + 1 / c) * SmallArguments.log1p(c * weight * SmallArguments.expm1(step));
    return exact - weight * step * (seconds[i] / means[i] - 1 - step / 2);
  }

  /** The probability that the counts are lumpier than Poisson counts. */
  double lumpyProbability() {
    return search.lumpyProbability();
  }

  @Override
  public CountNoise noise(double dispersion) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < counts.length; i++) {
      highest = Math.max(highest, logMeans[i] - logExposures[i]);
    }
    return new CountNoise(origin, highest, variance);
  }
}
