package org.bayesnodes.model.rateregression;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;

/** Runs the rate regression on the counts n, any exposures e, and some predictors. */
record Rates(Runs runs, String seasons, List<String> predictors) {
  static final double POISSON = Double.POSITIVE_INFINITY;

  static Rates on(String... predictors) {
    return new Rates(new Runs(), "", List.of(predictors));
  }

  Rates with(String words) {
    return new Rates(runs, words, predictors);
  }

  /** The posterior and the coefficients. */
  Runs.Pair fit(MemoryTable data, MemoryTable previous) {
    var variables = new Variables(predictors, "n", data.schema().has("e") ? "e" : null);
    var learner = RateRegression.learner(new CurveSettings(variables, Seasons.parse(seasons)));
    return runs.curves(learner, LearnerSettings.DEFAULT, data, previous);
  }

  Runs.Pair fit(MemoryTable data) {
    return fit(data, null);
  }

  MemoryTable score(MemoryTable posterior, MemoryTable rows) {
    return runs.predict(
        new PredictorSettings(null, null, "n", null, 0.95, MissingValues.FAIL), posterior, rows);
  }

  static int rowOf(MemoryTable coefficients, String term) {
    return IntStream.range(0, coefficients.size())
        .filter(row -> coefficients.cell(row, "Term").equals(term))
        .findFirst()
        .orElseThrow();
  }

  /** A count with the variance mean + mean²/size. */
  static double count(Draws draws, double mean, double size) {
    return draws.poisson(size == POISSON ? mean : mean * draws.gamma(size) / size);
  }
}
