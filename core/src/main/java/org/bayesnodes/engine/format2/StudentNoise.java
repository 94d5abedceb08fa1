package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.Arrays;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.StudentT;

/** A skewed Student-t on y or log y, whose scale may depend on x. */
final class StudentNoise implements Noise {
  private static final double LEAST_FREEDOM = 2.1;
  private static final double FORECAST_HEAVINESS = 0.2;
  private static final double FORECAST_VOLATILITY = 1.2;
  private static final double LEAST_LIFTED = 0.25;
  private static final double MOST_LOG_SCALE = 6;

  private final boolean logged;

  /** The curve is in terms of (y − origin)/unit, or of the same for log y. */
  private final double origin;

  private final double unit;

  /** The squared scale of the noise at a row of the typical weight. */
  private final double dispersion;

  private final double typicalWeight;

  /** Whether what lies beyond the first predictor's range is a forecast. */
  private final boolean series;

  /** Whether the curve's steps grow and shrink with the noise. */
  private final boolean movesCurve;

  /** Standardised residuals are shift + stretch × a t of this skew. */
  private final double skew;

  private final double shift;
  private final double stretch;

  /** By how many scales the mean of y lies above that of the distribution. */
  private final double lift;

  private final double liftSd;
  private final Bound bound;
  private final Sum logScale;

  /** Each predictor's least and greatest value in turn. Beyond them the noise stays level. */
  private final double[] ranges;

  private final SkewT.Standard standard;
  private final SkewT.Standard curveStandard;
  private final SkewT.Standard forecastStandard;
  private final double curveShare;
  private final double forecastShare;
  private final double inflation;

  StudentNoise(Bytes in) throws IOException {
    logged = in.readUTF().equals("LOG");
    // A stored fit may end early, and then has no lift or bound.
    double[] v = Arrays.copyOf(in.readNumbers(), 22);
    origin = v[0];
    unit = v[1];
    dispersion = v[2];
    typicalWeight = v[3];
    inflation = (1 + 3 * v[4]) / (1 + v[4]);
    double unknown = v[5];
    double curveFreedom = v[6];
    series = v[7] > 0;
    movesCurve = v[8] > 0;
    shift = v[9];
    stretch = v[10];
    skew = v[11];
    double heaviness = v[12];
    lift = v[13];
    liftSd = v[14];
    bound = new Bound(v[16], (int) v[17], v[18], v[19], v[20], v[21]);
    logScale = new Sum(in);
    ranges = in.readNumbers();

    standard = standard(heaviness + unknown, curveFreedom);
    curveStandard = new SkewT.Standard(new StudentT(curveFreedom));
    forecastStandard =
        series
            ? standard(Math.max(FORECAST_HEAVINESS, heaviness) + unknown, curveFreedom)
            : standard;
    curveShare = series ? Math.pow(widthRatio(curveStandard, standard), 2) : 1;
    forecastShare = series ? widthRatio(standard, forecastStandard) : 1;
  }

  private static SkewT.Standard standard(double heaviness, double curveFreedom) {
    double least = Math.min(curveFreedom, LEAST_FREEDOM);
    return new SkewT.Standard(new StudentT(Math.max(least, 1 / heaviness)));
  }

  private static double widthRatio(SkewT.Standard first, SkewT.Standard second) {
    return first.t().quantile(0.975) / second.t().quantile(0.975);
  }

  private double squaredScale(double[] x, double weight) {
    return dispersion * (typicalWeight / weight) * factor(x);
  }

  /** The noise's variance at x over its typical one. */
  private double factor(double[] x) {
    if (!logScale.hasTerms()) {
      return 1;
    }
    double[] held = new double[ranges.length / 2];
    Arrays.setAll(held, j -> Math.max(ranges[2 * j], Math.min(x[j], ranges[2 * j + 1])));
    return Math.exp(2 * Math.max(-MOST_LOG_SCALE, Math.min(MOST_LOG_SCALE, logScale.at(held))));
  }

  private boolean isForecast(double[] x) {
    return series && (x[0] > ranges[1] || x[0] < ranges[0]);
  }

  @Override
  public double volatility(double[] x) {
    double factor = movesCurve ? factor(x) : 1;
    return isForecast(x) ? FORECAST_VOLATILITY * Math.max(factor, Math.sqrt(factor)) : factor;
  }

  @Override
  public Distribution observation(double mean, double variance, double[] x, double weight) {
    double own = squaredScale(x, weight);
    if (bound.side() != 0) {
      return bound.observation(
          origin + unit * mean, unit * Math.sqrt(variance), unit * Math.sqrt(own));
    }
    double noise = own * stretch * stretch;
    double spread = Math.sqrt(noise + curveShare * inflation * variance);
    boolean forecast = isForecast(x) || (movesCurve && logScale.hasTerms());
    Distribution shape =
        distribution(
            new SkewT(
                origin + unit * (mean + shift * Math.sqrt(own)),
                unit * spread * (forecast ? forecastShare : 1),
                skew * Math.sqrt(noise) / spread,
                forecast ? forecastStandard : standard));
    if (lift == 0) {
      return shape;
    }
    double gap = lift * unit * Math.sqrt(own);
    return new WithMean(
        shape, logged ? shape.mean() * Math.max(LEAST_LIFTED, 1 + gap) : shape.mean() + gap);
  }

  @Override
  public Distribution curve(double mean, double variance, double[] x, double weight) {
    double centre = observation(mean, 0, x, 1).mean();
    double lifting = liftSd == 0 ? 0 : liftSd * liftSd * squaredScale(x, 1);
    return distribution(
        new SkewT(
            logged ? Math.log(centre) : centre,
            unit * Math.sqrt(inflation * variance + lifting),
            0,
            curveStandard));
  }

  private Distribution distribution(SkewT response) {
    return logged ? new LogT(response) : response;
  }
}
