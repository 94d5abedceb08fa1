package org.bayesnodes.model.shares;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.engine.conjugate.PriorChoice;
import org.bayesnodes.math.distribution.Beta;

/** The ways in which a user states a Beta prior. */
public final class SharePriors {
  private static final double TAIL = 0.025;
  private static final BrentSolver SOLVER = new BrentSolver(1e-15, 1e-15, 0);

  private SharePriors() {}

  /** Beta(α, β), which counts as α successes and β failures. */
  public static PriorChoice.Given of(double alpha, double beta) {
    Require.positive("prior alpha", alpha);
    Require.positive("prior beta", beta);
    return new PriorChoice.Given(new Parameters(alpha, beta));
  }

  /** The variance is m(1 − m) / (α + β + 1). */
  public static PriorChoice.Given ofMoments(double mean, double sd) {
    Require.probability("prior mean", mean);
    Require.positive("prior SD", sd);
    double strength = mean / sd * ((1 - mean) / sd) - 1;
    if (!(strength > 0)) {
      throw new InputException(
          "The prior SD must be below %s for a share with the mean %s, but is %s."
              .formatted(
                  Words.rounded(Math.sqrt(mean * (1 - mean))),
                  Words.number(mean),
                  Words.number(sd)));
    }
    return of(mean * strength, (1 - mean) * strength);
  }

  /** The prior that puts 2.5% below {@code lower} and 2.5% above {@code upper}. */
  public static PriorChoice.Given ofInterval(double lower, double upper) {
    Require.probability("prior's lower bound", lower);
    Require.probability("prior's upper bound", upper);
    // Among the priors that start at the lower bound, a stronger one ends sooner.
    DoubleUnaryOperator excess =
        logStrength -> startingAt(lower, logStrength).atLeast(upper) - TAIL;
    double least = Math.log(1e-3);
    double most = Math.log(1e15);
    if (!(excess.applyAsDouble(least) > 0 && excess.applyAsDouble(most) < 0)) {
      throw new InputException(
          "The prior's upper bound (%s) must be clearly above its lower bound (%s)."
              .formatted(Words.number(upper), Words.number(lower)));
    }
    Beta prior = startingAt(lower, SOLVER.findRoot(excess, least, most));
    return of(prior.alpha(), prior.beta());
  }

  private static Beta startingAt(double lower, double logStrength) {
    DoubleFunction<Beta> prior = logOdds -> at(logOdds, Math.exp(logStrength));
    return prior.apply(SOLVER.findRoot(t -> prior.apply(t).atMost(lower) - TAIL, -80, 80));
  }

  /** The Beta distribution whose mean has these log odds, and whose α + β is the strength. */
  static Beta at(double logOdds, double strength) {
    return new Beta(strength / (1 + Math.exp(-logOdds)), strength / (1 + Math.exp(logOdds)));
  }
}
