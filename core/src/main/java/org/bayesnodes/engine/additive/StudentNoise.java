package org.bayesnodes.engine.additive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.StoredNumbers;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.LogT;
import org.bayesnodes.math.distribution.SkewT;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.math.distribution.WithMean;

/** The noise of a numeric y: Student-t on its {@link Scale}, with a scale that may depend on x. */
public final class StudentNoise implements Noise {
  /**
   * The curve is in terms of (response − origin)/unit.
   *
   * @param dispersion the squared scale of a typical row's noise
   * @param heaviness 1/ν of the noise
   * @param unknown what not knowing the scale adds to 1/ν
   * @param curveFreedom the curve's degrees of freedom
   * @param series whether what lies beyond the first predictor's range is a forecast
   * @param movesCurve whether the curve's steps grow and shrink with the noise
   * @param lumpy whether y has a {@link Lump}
   */
  record Numbers(
      double origin,
      double unit,
      double dispersion,
      double typicalWeight,
      double heaviness,
      double unknown,
      double curveFreedom,
      boolean series,
      boolean movesCurve,
      boolean lumpy) {}

  /** The fewest degrees of freedom at which a prediction still has an SD. */
  static final double LEAST_FREEDOM = 2.1;

  /** Series break with their past now and then, so a forecast's tails have at least this 1/ν. */
  private static final double FORECAST_HEAVINESS = 0.2;

  /** The steps ahead vary more than those fitted, since the way that a series moves changes too. */
  private static final double FORECAST_VOLATILITY = 1.2;

  /** On the log scale, a lift leaves at least this share of the mean. */
  private static final double LEAST_LIFTED = 0.25;

  private final Scale scale;
  private final Numbers numbers;
  private final Sum logScale;

  /** Each predictor's least and greatest value in turn. Beyond them the noise stays level. */
  private final double[] ranges;

  private final Skewness skewness;
  private final Lift lift;
  private final Bound bound;
  private final SkewT.Standard standard;
  private final SkewT.Standard curveStandard;
  private final SkewT.Standard forecastStandard;

  /** What the curve's variance counts for under the tails of an observation. */
  private final double curveShare;

  /** Keeps the 95% interval as it is where the tails change to those of a forecast. */
  private final double forecastShare;

  private final boolean changes;
  private final double inflation;

  StudentNoise(
      Scale scale,
      Numbers numbers,
      Skewness skewness,
      Lift lift,
      Bound bound,
      Sum logScale,
      double[] ranges) {
    this.scale = scale;
    this.numbers = numbers;
    this.logScale = logScale;
    this.ranges = ranges;
    this.skewness = skewness;
    this.lift = lift;
    this.bound = bound;
    standard = standard(skewness.heaviness());
    curveStandard = new SkewT.Standard(new StudentT(numbers.curveFreedom));
    forecastStandard =
        numbers.series ? standard(Math.max(FORECAST_HEAVINESS, skewness.heaviness())) : standard;
    // In a series the curve's variance can far exceed the noise's, and must not take on its tails.
    curveShare = numbers.series ? Math.pow(widthRatio(curveStandard, standard), 2) : 1;
    forecastShare = numbers.series ? widthRatio(standard, forecastStandard) : 1;
    changes = !logScale.terms().isEmpty();
    inflation = new Tails(numbers.heaviness, 1, 0).inflation();
  }

  StudentNoise lifted(Lift other) {
    return new StudentNoise(scale, numbers, skewness, other, bound, logScale, ranges);
  }

  StudentNoise bounded(Bound other) {
    return new StudentNoise(scale, numbers, skewness, lift, other, logScale, ranges);
  }

  private SkewT.Standard standard(double heaviness) {
    double least = Math.min(numbers.curveFreedom, LEAST_FREEDOM);
    return new SkewT.Standard(new StudentT(Math.max(least, 1 / (heaviness + numbers.unknown))));
  }

  private static double widthRatio(SkewT.Standard first, SkewT.Standard second) {
    return first.t().quantile(0.975) / second.t().quantile(0.975);
  }

  static double[] rangesOf(List<Domain> domains) {
    double[] ranges = new double[2 * domains.size()];
    for (int j = 0; j < domains.size(); j++) {
      Domain domain = domains.get(j);
      ranges[2 * j] = domain.kind() == PredictorKind.CATEGORY ? Domain.UNSEEN : domain.min();
      ranges[2 * j + 1] = domain.max();
    }
    return ranges;
  }

  public Scale scale() {
    return scale;
  }

  /** The noise's degrees of freedom ν, which are infinite for the normal. */
  public double freedom() {
    return 1 / numbers.heaviness;
  }

  /** Whether many rows share one y, so that the few others say all about the noise. */
  public boolean isLumpy() {
    return numbers.lumpy;
  }

  /** The response, y or log y, at which the model's linear predictor has this value. */
  public double response(double mean) {
    return numbers.origin + numbers.unit * mean;
  }

  /** The scale of the noise alone at a row, in the units of the response. */
  public double spread(double[] x, double weight) {
    return numbers.unit * Math.sqrt(squaredScale(x, weight));
  }

  /** The same at many rows, given by columns. */
  public double[] spreads(double[][] columns, double[] weights) {
    double[][] held = new double[columns.length][weights.length];
    for (int j = 0; changes && j < held.length; j++) {
      for (int i = 0; i < weights.length; i++) {
        held[j][i] = held(j, columns[j][i]);
      }
    }
    double[] spreads = logScale.atEach(held);
    for (int i = 0; i < spreads.length; i++) {
      double factor = changes ? factorOf(spreads[i]) : 1;
      spreads[i] = numbers.unit * Math.sqrt(typicalSquare(weights[i]) * factor);
    }
    return spreads;
  }

  private double typicalSquare(double weight) {
    return numbers.dispersion * (numbers.typicalWeight / weight);
  }

  private double squaredScale(double[] x, double weight) {
    return typicalSquare(weight) * factor(x);
  }

  @Override
  public double volatility(double[] x) {
    double factor = numbers.movesCurve ? factor(x) : 1;
    // A calm spell need not last, so a forecast believes only half of it.
    return isForecast(x) ? FORECAST_VOLATILITY * Math.max(factor, Math.sqrt(factor)) : factor;
  }

  private boolean isForecast(double[] x) {
    return numbers.series && (x[0] > ranges[1] || x[0] < ranges[0]);
  }

  /** The noise's variance at x over its typical one. */
  private double factor(double[] x) {
    if (!changes) {
      return 1;
    }
    double[] held = new double[ranges.length / 2];
    for (int j = 0; j < held.length; j++) {
      held[j] = held(j, x[j]);
    }
    return factorOf(logScale.at(held));
  }

  private double held(int predictor, double x) {
    double least = ranges[2 * predictor];
    return x < least ? least : Math.min(x, ranges[2 * predictor + 1]);
  }

  private static double factorOf(double logScale) {
    return Math.exp(2 * Math.max(-NoiseShape.REACH, Math.min(NoiseShape.REACH, logScale)));
  }

  Bound.Moments moments(double mean, double variance, double[] x, double weight) {
    return new Bound.Moments(response(mean), numbers.unit * Math.sqrt(variance), spread(x, weight));
  }

  @Override
  public Distribution observation(double mean, double variance, double[] x, double weight) {
    if (bound.side() != 0) {
      return bound.observation(moments(mean, variance, x, weight));
    }
    double own = squaredScale(x, weight);
    double noise = own * skewness.stretch() * skewness.stretch();
    double spread = Math.sqrt(noise + curveShare * inflation * variance);
    // A series whose steps change in size can jump between its rows too.
    boolean forecast = isForecast(x) || (numbers.movesCurve && changes);
    Distribution shape =
        distribution(
            new SkewT(
                response(mean + skewness.shift() * Math.sqrt(own)),
                numbers.unit * spread * (forecast ? forecastShare : 1),
                skewness.skew() * Math.sqrt(noise) / spread,
                forecast ? forecastStandard : standard));
    if (lift.size() == 0) {
      return shape;
    }
    double gap = lift.size() * numbers.unit * Math.sqrt(own);
    return new WithMean(
        shape,
        scale == Scale.LOG ? shape.mean() * Math.max(LEAST_LIFTED, 1 + gap) : shape.mean() + gap);
  }

  @Override
  public Distribution curve(double mean, double variance, double[] x) {
    double centre = scale.response(observation(mean, 0, x, 1).mean());
    double lifting = lift.sd() == 0 ? 0 : lift.sd() * lift.sd() * squaredScale(x, 1);
    return distribution(
        new SkewT(
            centre, numbers.unit * Math.sqrt(inflation * variance + lifting), 0, curveStandard));
  }

  private Distribution distribution(SkewT response) {
    return scale == Scale.LOG ? new LogT(response) : response;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(scale.name());
    StoredNumbers.write(
        out,
        numbers.origin,
        numbers.unit,
        numbers.dispersion,
        numbers.typicalWeight,
        numbers.heaviness,
        numbers.unknown,
        numbers.curveFreedom,
        numbers.series ? 1 : 0,
        numbers.movesCurve ? 1 : 0,
        skewness.shift(),
        skewness.stretch(),
        skewness.skew(),
        skewness.heaviness(),
        lift.size(),
        lift.sd(),
        numbers.lumpy ? 1 : 0,
        bound.value(),
        bound.side(),
        bound.scatter(),
        bound.typical(),
        bound.following(),
        bound.near());
    logScale.write(out);
    StoredNumbers.write(out, ranges);
  }

  public static StudentNoise read(DataInput in) throws IOException {
    Scale scale = Scale.valueOf(in.readUTF());
    // A stored fit may end early, and then has no lift, lump or bound.
    double[] v = Arrays.copyOf(StoredNumbers.read(in), 22);
    var numbers =
        new Numbers(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7] > 0, v[8] > 0, v[15] > 0);
    return new StudentNoise(
        scale,
        numbers,
        new Skewness(v[9], v[10], v[11], v[12]),
        new Lift(v[13], v[14]),
        new Bound(v[16], (int) v[17], v[18], v[19], v[20], v[21]),
        Sum.read(in),
        StoredNumbers.read(in));
  }
}
