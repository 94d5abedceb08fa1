package org.bayesnodes.engine.additive;

import org.bayesnodes.engine.terms.Domain;

/** The automatic regression of a numeric y: it chooses the scale, and describes what it found. */
public final class AutomaticCurve {
  /** The rounds that both scales get before one is chosen. */
  private static final int TRIAL_ROUNDS = 3;

  /** By how much the log scale must beat the plain one, in log density. */
  private static final double LOG_MARGIN = 2.5;

  private static final double SERIES_LOG_MARGIN = 2;
  private static final double EVIDENCE_SHARE = 0.3;

  /** Noise that grows along a straight line gives the log scale any amount of such evidence. */
  private static final double MOST_EVIDENCE = 8;

  /** Where y varies by less than this factor, its logarithm is as good as straight in it. */
  private static final double LEAST_RATIO = 1.5;

  /** Tails count as heavy below these degrees of freedom. */
  private static final double HEAVY = 7;

  private final AdditiveFit<StudentNoise> fit;
  private final String response;
  private final boolean noiseChanges;
  private final double noiseSd;
  private final double r2;

  /** Fits on the scale that predicts better. It needs two rows. */
  public static AutomaticCurve fit(Observations data) {
    StudentFamily plain = new StudentFamily(data, Scale.PLAIN);
    FittingLoop<StudentNoise> loop = new FittingLoop<>(data, plain);
    if (!plain.hasLump() && mayBeLogarithmic(data)) {
      StudentFamily log = new StudentFamily(data, Scale.LOG);
      FittingLoop<StudentNoise> logLoop = new FittingLoop<>(data, log);
      if (prefersLog(data, plain, loop, log, logLoop)) {
        return new AutomaticCurve(data, log, logLoop.finish());
      }
    }
    return new AutomaticCurve(data, plain, loop.finish());
  }

  /**
   * A series is judged by the evidence under normal noise, which scores each step ahead. Other rows
   * are judged mainly by how well each is predicted from the rest, with the noise fitted.
   */
  private static boolean prefersLog(
      Observations data,
      StudentFamily plain,
      FittingLoop<?> loop,
      StudentFamily log,
      FittingLoop<?> logLoop) {

    double evidence =
        logLoop.firstEvidence() + log.logJacobian() - loop.firstEvidence() - plain.logJacobian();
    if (data.terms().isSeries()) {
      return evidence > SERIES_LOG_MARGIN;
    }
    loop.run(TRIAL_ROUNDS);
    logLoop.run(TRIAL_ROUNDS);
    double gain =
        EVIDENCE_SHARE * Math.min(MOST_EVIDENCE, evidence)
            + (1 - EVIDENCE_SHARE) * (log.logScore() - plain.logScore());
    return gain > LOG_MARGIN - Doubt.priorLogOdds(data.size());
  }

  /** Fits on a given scale. The log scale needs every y to be positive. */
  public static AutomaticCurve fit(Observations data, Scale scale) {
    StudentFamily family = new StudentFamily(data, scale);
    return new AutomaticCurve(data, family, FittingLoop.fit(data, family));
  }

  private static boolean mayBeLogarithmic(Observations data) {
    double least = Double.POSITIVE_INFINITY;
    double most = 0;
    for (int i = 0; i < data.size(); i++) {
      least = Math.min(least, data.y(i));
      most = Math.max(most, data.y(i));
    }
    return data.size() >= StudentFamily.FEWEST_ROWS && least > 0 && most > LEAST_RATIO * least;
  }

  private AutomaticCurve(Observations data, StudentFamily family, AdditiveFit<StudentNoise> fit) {
    this.fit = fit;
    response = data.response();
    noiseChanges = family.changeProbability() > 0.5;
    StudentNoise noise = fit.model().noise();
    boolean log = noise.scale() == Scale.LOG;
    // All sums are in units of a typical deviation, so that no square overflows.
    double centre = log ? Math.exp(family.origin()) : family.origin();
    double unit = log ? centre : family.unit();
    double rows = 0;
    double weights = 0;
    double sum = 0;
    double squares = 0;
    double errors = 0;
    double variances = 0;
    for (int i = 0; i < data.size(); i++) {
      double[] x = data.x(i);
      double mean = fit.model().mean(x);
      double predicted = noise.observation(mean, 0, x, data.weight(i)).mean();
      double spread = Math.min(1e140, noise.spread(x, 1) * (log ? predicted : 1) / unit);
      double weight = data.multiplicity(i) * data.weight(i);
      double deviation = (data.y(i) - centre) / unit;
      double error = Math.min(1e140, Math.abs(data.y(i) - predicted) / unit);
      rows += data.multiplicity(i);
      variances += data.multiplicity(i) * spread * spread;
      weights += weight;
      sum += weight * deviation;
      squares += weight * deviation * deviation;
      errors += weight * error * error;
    }
    noiseSd = unit * Math.sqrt(variances / rows / (1 - 2 / Math.max(3, noise.freedom())));
    double explainable = squares - sum * sum / weights;
    r2 = explainable > 0 ? 1 - errors / explainable : Double.NaN;
  }

  /** The coefficients, the forms and any notes. Coefficients are in the units of y. */
  public AdditiveFit<StudentNoise> fit() {
    return fit;
  }

  public AdditiveModel<StudentNoise> model() {
    return fit.model();
  }

  /** The highest degree if the curve is a polynomial in every numeric predictor; otherwise −1. */
  public int degree() {
    int degree = 0;
    for (int j = 0; j < fit.forms().size(); j++) {
      Form form = fit.forms().get(j);
      Domain domain = model().domains().get(j);
      if (form == Form.SMOOTH || model().noise().scale() == Scale.LOG) {
        return -1;
      }
      boolean step = form == Form.TWO_VALUED && domain.levels().isEmpty();
      degree = Math.max(degree, step ? 1 : form.degree());
    }
    return degree;
  }

  /** What was found, such as "Straight line in x; changing noise". */
  public String shape() {
    String terms = fit.shape();
    StudentNoise noise = model().noise();
    return Character.toUpperCase(terms.charAt(0))
        + terms.substring(1)
        + (noise.scale() == Scale.LOG ? "; on the log scale" : "")
        + (noiseChanges ? "; changing noise" : "; constant noise")
        + (noise.freedom() < HEAVY ? " with heavy tails" : "");
  }

  /** The same in symbols, such as "y = 1.5 + 2 * x". */
  public String formula() {
    return (model().noise().scale() == Scale.LOG ? "log(" + response + ")" : response)
        + " = "
        + fit.formula();
  }

  /** The noise's SD at a weight of 1, in the units of y, as a root mean square over the rows. */
  public double noiseSd() {
    return noiseSd;
  }

  /** The share of y's weighted variance that the predictions explain; NaN for a constant y. */
  public double r2() {
    return r2;
  }
}
