package org.bayesnodes.model.counts;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.engine.conjugate.PriorChoice;
import org.bayesnodes.math.distribution.GammaQuantile;

/** What is believed about a group's rate before its data. */
public sealed interface RatePrior {
  /** The same, in the terms that all conjugate models share. */
  PriorChoice choice();

  /** Learned from five groups up, and otherwise Jeffreys'. The default. */
  record Automatic() implements RatePrior {
    @Override
    public PriorChoice choice() {
      return new PriorChoice.Automatic();
    }
  }

  /** Gamma(½, 0), which is free of units. */
  record Jeffreys() implements RatePrior {
    @Override
    public PriorChoice choice() {
      return new PriorChoice.Jeffreys();
    }
  }

  /** The Gamma prior under which the groups' totals are most probable. */
  record Learned() implements RatePrior {
    @Override
    public PriorChoice choice() {
      return new PriorChoice.Learned();
    }
  }

  /** Gamma(shape, rate), with mean shape / rate. */
  record Given(double shape, double rate) implements RatePrior {
    public Given {
      Require.positive("prior shape", shape);
      Require.notNegative("prior rate", rate);
    }

    @Override
    public PriorChoice choice() {
      return new PriorChoice.Given(new Parameters(shape, rate));
    }

    public static Given ofScale(double shape, double scale) {
      Require.positive("prior scale", scale);
      return new Given(shape, 1 / scale);
    }

    public static Given ofMoments(double mean, double sd) {
      Require.positive("prior mean", mean);
      Require.positive("prior SD", sd);
      double ratio = mean / sd;
      return new Given(ratio * ratio, ratio / sd);
    }

    /** The prior that puts 2.5% below {@code lower} and 2.5% above {@code upper}. */
    public static Given ofInterval(double lower, double upper) {
      Require.positive("prior's lower bound", lower);
      Require.positive("prior's upper bound", upper);
      GammaQuantile low = GammaQuantile.below(0.025);
      GammaQuantile high = GammaQuantile.above(0.025);
      // The ratio of two quantiles depends on the shape alone, and falls as the shape grows.
      DoubleUnaryOperator excess =
          logShape ->
              Math.log(high.of(Math.exp(logShape)) / low.of(Math.exp(logShape)) * (lower / upper));
      double least = Math.log(0.01);
      double most = Math.log(1e15);
      if (!(excess.applyAsDouble(least) > 0 && excess.applyAsDouble(most) < 0)) {
        throw new InputException(
            "The prior's upper bound (%s) must be clearly above its lower bound (%s), and at most 1e150 times it."
                .formatted(Words.number(upper), Words.number(lower)));
      }
      double shape = Math.exp(new BrentSolver(1e-15, 1e-15, 0).findRoot(excess, least, most));
      return new Given(shape, high.of(shape) / upper);
    }
  }
}
