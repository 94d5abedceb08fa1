package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.engine.terms.Spread;
import org.jspecify.annotations.Nullable;

/**
 * Student-t noise on y or on its logarithm, with a scale that may change from row to row. The tails
 * and the scale are judged by leave-one-out residuals, which a flexible curve cannot shrink.
 */
final class StudentFamily implements Family<StudentNoise> {
  /** Fewer rows say nothing of the tails or of changing noise. */
  static final int FEWEST_ROWS = 5;

  private static final int ROUNDS = 10;

  /** At the start, a value further than this many spreads from the median counts less. */
  private static final double WILD = 5;

  private final Observations data;
  private final Scale scale;
  private final double origin;
  private final double unit;
  private final double typicalWeight;
  private final double total;

  /**
   * The variance that rounding y to its finest step adds, so that ties are not infinitely sharp.
   */
  private final double rounding;

  private final double[] responses;
  private final double[] weights;

  /** The multiplicities with a mean of 1: a sampled row is still only one residual. */
  private final double[] counts;

  private final double[] residuals;
  private final double[] errors;
  private final double[] noise;
  private final double[] curve;
  private final double[] squares;

  /** In a plain series, the trend's steps grow and shrink with the noise. */
  private final boolean movesWithNoise;

  /** With a lump the noise stays normal, though its scale may change. */
  private final @Nullable Lump lump;

  /** Whether the noise is learned from the residuals. Otherwise it is normal and constant. */
  private boolean learns;

  private NoiseShape shape;
  private Tails tails = Tails.NORMAL;
  private double logScore;

  /** The effective number of coefficients that further predictors take. */
  private double spent;

  StudentFamily(Observations data, Scale scale) {
    this.data = data;
    this.scale = scale;
    movesWithNoise = data.domains().size() == 1 && data.terms().isSeries();
    int n = data.size();
    responses = new double[n];
    Arrays.setAll(responses, i -> scale.response(data.y(i)));
    Spread spread = Spread.of(responses, data.multiplicities());
    origin = spread.quantile(0.5);
    Lump found = scale == Scale.PLAIN ? Lump.of(data, spread) : null;
    lump = found;
    learns = n >= FEWEST_ROWS;
    unit = lump == null ? unitOf(spread) : lump.reach();
    // Without ties, the finest step is only a bound on the rounding, and a loose one.
    double step = spread.gap(0) / unit / (spread.distinct() < n ? 1 : 10);
    rounding =
        Math.max(
            step * step / 12 + 1e-26, lump == null ? 0 : Math.pow(lump.leastNoise() / unit, 2));
    Arrays.setAll(responses, i -> (responses[i] - origin) / unit);
    total = Arrays.stream(data.multiplicities()).sum();
    counts = new double[n];
    Arrays.setAll(counts, i -> data.multiplicity(i) * n / total);
    double logWeight = 0;
    for (int i = 0; i < n; i++) {
      logWeight += counts[i] * Math.log(data.weight(i)) / n;
    }
    typicalWeight = Math.exp(logWeight);
    weights = new double[n];
    Arrays.setAll(
        weights,
        i -> data.weight(i) / typicalWeight * (found == null ? 1 : found.trust(data.y(i))));
    shape = new NoiseShape(data, counts);
    errors = new double[n];
    residuals = new double[n];
    noise = new double[n];
    curve = new double[n];
    squares = new double[n];
  }

  /** Half the width of the middle of the values; failing that of all; failing that, their size. */
  private static double unitOf(Spread spread) {
    double middle = spread.quantile(0.8003) / 2 - spread.quantile(0.2003) / 2;
    double whole = spread.max() / 2 - spread.min() / 2;
    return middle > 0 ? middle : whole > 0 ? whole : spread.max() == 0 ? 1 : Math.abs(spread.max());
  }

  @Override
  public boolean learnsDispersion() {
    return true;
  }

  @Override
  public boolean isExponentiated() {
    return scale == Scale.LOG;
  }

  @Override
  public boolean isReadExponentiated() {
    return isExponentiated();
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
  public double inflation() {
    return tails.inflation();
  }

  @Override
  public int rounds() {
    return learns ? ROUNDS : 1;
  }

  @Override
  public boolean simplify() {
    boolean could = learns;
    learns = false;
    shape = new NoiseShape(data, counts);
    tails = Tails.NORMAL;
    return could;
  }

  @Override
  public void start(WorkingRows rows) {
    for (int i = 0; i < responses.length; i++) {
      rows.set(i, responses[i], weights[i] / wildness(i) / wildness(i));
    }
  }

  private double wildness(int row) {
    return data.size() < FEWEST_ROWS ? 1 : Math.max(1, Math.abs(responses[row]) / WILD);
  }

  @Override
  public void update(WorkingRows rows) {
    spent = 0;
    for (int i = 0; i < responses.length; i++) {
      spent += data.multiplicity(i) * rows.leverage(i);
    }
    spent = Math.max(0, spent - 1) * (1 - 1.0 / data.domains().size());
    if (!learns) {
      return;
    }
    for (int i = 0; i < responses.length; i++) {
      double kept = 1 - rows.leverage(i);
      double error = (responses[i] - rows.curve(i)) / kept;
      residuals[i] = error;
      errors[i] = error * error + rounding;
      noise[i] = rows.dispersion() / weights[i];
      curve[i] = rows.variance(i) / kept;
      if (movesWithNoise) {
        noise[i] += curve[i] / shape.factor(i);
        curve[i] = 0;
      }
    }
    standardise();
    tails = lump != null ? Tails.at(0, 1, squares, counts) : Tails.of(squares, counts);
    shape.update(errors, noise, curve, tails, lump != null ? worth() : 1);
    double logSpreads = standardise();
    tails = Tails.at(tails.heaviness(), tails.level(), squares, counts);
    logScore = tails.logLikelihood() - logSpreads - shape.freedom();
    for (int i = 0; i < responses.length; i++) {
      rows.setVolatility(i, movesWithNoise ? shape.factor(i) : 1);
      rows.set(i, responses[i], weights[i] / shape.factor(i) * tails.weight(squares[i]));
    }
  }

  /**
   * With the kurtosis κ, a square says 2/(κ − 1) as much of its scale as a normal one does. Kept
   * rows scatter as all rows did, so they say more.
   */
  private double worth() {
    double fourths = 0;
    for (int i = 0; i < squares.length; i++) {
      fourths += counts[i] * Math.pow(squares[i] / tails.level(), 2);
    }
    double most = 2 * total / squares.length;
    return most / Math.max(most, fourths / squares.length - 1);
  }

  /** Divides each squared residual by its squared scale, and gives the sum of the log scales. */
  private double standardise() {
    double logSpreads = 0;
    for (int i = 0; i < responses.length; i++) {
      double spread = noise[i] * shape.factor(i) + curve[i];
      squares[i] = errors[i] / spread;
      logSpreads += counts[i] * Math.log(spread) / 2;
    }
    return logSpreads;
  }

  /** The leave-one-out log density of all rows in the units of y, at the last update. */
  double logScore() {
    return logScore - data.size() * Math.log(unit) - logSlopes();
  }

  /** The sum over the rows of log dy/d(response). */
  private double logSlopes() {
    double sum = 0;
    for (int i = 0; scale == Scale.LOG && i < responses.length; i++) {
      sum += counts[i] * (origin + unit * responses[i]);
    }
    return sum;
  }

  /** What turns the first round's log evidence into a log density of y, but for a constant. */
  double logJacobian() {
    double sum = -(data.size() - 1) * Math.log(unit);
    for (int i = 0; i < responses.length; i++) {
      sum -= counts[i] * Math.log(wildness(i));
    }
    // The flat intercept takes up one row, as in Box and Cox.
    return sum - logSlopes() * (data.size() - 1) / data.size();
  }

  boolean hasLump() {
    return lump != null;
  }

  double changeProbability() {
    return shape.probability();
  }

  @Override
  public StudentNoise noise(double dispersion) {
    // Not knowing the scale adds to the tails: 1/ν grows by twice the variance of its logarithm.
    double freedom = Math.max(Math.min(total - 1, StudentNoise.LEAST_FREEDOM), total - 1 - spent);
    double unknown = 1 / freedom + shape.freedom() / data.size();
    double[] z = new double[residuals.length];
    Arrays.setAll(z, i -> Math.copySign(Math.sqrt(squares[i] / tails.level()), residuals[i]));
    boolean series = data.terms().isSeries();
    // In a series, a residual left out is mostly the trend's, and says little of the noise's lean.
    boolean mayLean = learns && !series && lump == null;
    Skewness skewness =
        mayLean ? Skewness.of(z, counts, tails.heaviness()) : Skewness.none(tails.heaviness());
    StudentNoise fitted =
        new StudentNoise(
            scale,
            new StudentNoise.Numbers(
                origin,
                unit,
                dispersion,
                typicalWeight,
                tails.heaviness(),
                unknown,
                freedom,
                series,
                movesWithNoise,
                lump != null),
            skewness,
            Lift.NONE,
            Bound.NONE,
            shape.sum(),
            StudentNoise.rangesOf(data.domains()));
    if (learns && lump != null && lump.side() != 0) {
      // Unless the rows show how the noise changes, it grows with the mean, as that of counts does.
      return fitted.bounded(Bound.of(lump, fitted, leftOut(z), 1 - shape.probability()));
    }
    return mayLean ? fitted.lifted(Lift.of(fitted, leftOut(z))) : fitted;
  }

  private List<LeftOut> leftOut(double[] standardised) {
    return IntStream.range(0, data.size())
        .mapToObj(
            i ->
                new LeftOut(
                    data.x(i),
                    data.y(i),
                    data.weight(i),
                    counts[i],
                    responses[i] - residuals[i],
                    curve[i],
                    tails.weight(squares[i]) * standardised[i]))
        .toList();
  }
}
