package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Parameter;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.math.algebra.Ascent;
import org.bayesnodes.math.distribution.Link;

/**
 * Learns a likelihood's few parameters from how well each row is predicted by the others. A
 * refinement, such as heavy tails or lumpy counts, is kept only where it is not improbable.
 */
final class ParameterFit {
  /** Few rows mimic any shape of noise, so its log odds lose this number over the rows. */
  static final double FEW_ROWS = 15;

  /** Below this probability a refinement is left out, so that plain data gets the plain model. */
  private static final double IMPROBABLE = 0.45;

  private static final double CERTAIN = 0.99;

  /** So many rows stand in for more. They are evenly spread over the residuals, so few suffice. */
  private static final int ROWS = 500;

  /** Fewer rows say nothing of the shape of their noise. */
  private static final int ROWS_FOR_SHAPE = 10;

  private final Observations rows;
  private Likelihood refined;

  /** The likelihood in use. */
  Likelihood likelihood;

  /** The probability of the refinement. */
  double probability;

  ParameterFit(Observations rows, Likelihood start) {
    this.rows = rows;
    refined = start;
    likelihood = start;
  }

  /**
   * @param weights 0 for a row that is left out
   * @param all whether also the parameters are learned that do not change the fit of the curve
   */
  void learn(IntFunction<Expectation> expected, double[] deviates, double[] weights, boolean all) {
    List<Parameter> parameters = refined.parameters();
    boolean shapes = all && Arrays.stream(weights).sum() >= ROWS_FOR_SHAPE;
    int[] free =
        IntStream.range(0, parameters.size())
            .filter(k -> parameters.get(k).sd() > 0 && (shapes || parameters.get(k).weighs()))
            .toArray();
    if (free.length == 0) {
      return;
    }
    ToDoubleFunction<Likelihood> fit = logDensity(expected, deviates, weights, ROWS);
    Ascent ascent =
        new Ascent(
            at ->
                fit.applyAsDouble(with(free, at))
                    + IntStream.range(0, at.length)
                        .mapToDouble(k -> parameters.get(free[k]).logPrior(at[k]))
                        .sum(),
            RowOrder.pick(refined.values(), free),
            0.1,
            10);
    refined = with(free, ascent.point());
    double[] plain = ascent.point().clone();
    double logOdds =
        ascent.value() - (refined.learnsScale() ? FEW_ROWS / Arrays.stream(weights).sum() : 0);
    boolean refines = false;
    for (int k = 0; k < free.length; k++) {
      Parameter parameter = parameters.get(free[k]);
      if (Double.isNaN(parameter.plain())) {
        logOdds -= parameter.logPrior(plain[k]);
      } else {
        refines = true;
        plain[k] = parameter.plain();
        logOdds += Math.log(Math.sqrt(2 * Math.PI) * Math.min(parameter.sd(), ascent.width(k)));
      }
    }
    likelihood = refined;
    if (refines) {
      Likelihood plainer = with(free, plain);
      probability = Link.LOG_ODDS.value(logOdds - fit.applyAsDouble(plainer));
      if (probability >= IMPROBABLE && probability < CERTAIN && weights.length > ROWS) {
        // The sample's own error could decide so close a call.
        ToDoubleFunction<Likelihood> exact =
            logDensity(expected, deviates, weights, weights.length);
        probability =
            Link.LOG_ODDS.value(
                logOdds
                    - fit.applyAsDouble(refined)
                    + exact.applyAsDouble(refined)
                    - exact.applyAsDouble(plainer));
      }
      likelihood = probability >= IMPROBABLE ? refined : plainer;
    }
  }

  /** How many parameters are in use. */
  long used() {
    return Arrays.stream(likelihood.values()).filter(value -> value != 0).count();
  }

  private Likelihood with(int[] free, double[] at) {
    double[] values = refined.values().clone();
    for (int k = 0; k < free.length; k++) {
      values[free[k]] = at[k];
    }
    return refined.with(values);
  }

  /**
   * The rows' summed log density: of more than {@code whole}, from a systematic sample that favours
   * large residuals.
   */
  private ToDoubleFunction<Likelihood> logDensity(
      IntFunction<Expectation> expected, double[] deviates, double[] weights, int whole) {
    int n = weights.length;
    double[] keys =
        Arrays.stream(deviates)
            .map(z -> Double.isNaN(z) ? 0 : Math.max(-20, Math.min(20, z)))
            .toArray();
    double[] interest = new double[n];
    Arrays.setAll(
        interest,
        i -> weights[i] * (1 + keys[i] * keys[i]) * (Double.isNaN(deviates[i]) ? 0.3 : 1));
    double share = (refined.learnsScale() ? ROWS : 3 * ROWS) / Arrays.stream(interest).sum();
    List<Expectation> chosen = new ArrayList<>();
    double[] y = new double[n];
    double[] counts = new double[n];
    double passed = 0.5;
    for (int i :
        n <= whole ? IntStream.range(0, n).toArray() : RowOrder.of(new double[][] {keys}, n)) {
      double chance = weights[i] == 0 ? 0 : n <= whole ? 1 : Math.min(1, share * interest[i]);
      passed += chance;
      if (passed >= 1) {
        passed--;
        y[chosen.size()] = rows.y()[i];
        counts[chosen.size()] = weights[i] / chance;
        chosen.add(expected.apply(i));
      }
    }
    return candidate -> {
      double sum = 0;
      for (int k = 0; k < chosen.size(); k++) {
        sum += counts[k] * candidate.observation(chosen.get(k)).logLikelihood(y[k]);
      }
      return Double.isNaN(sum) ? Double.NEGATIVE_INFINITY : sum;
    };
  }
}
