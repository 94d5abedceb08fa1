package org.bayesnodes.model.regression;

import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;

/** Runs the automatic shape on a column y and some predictors. */
record Automatic(Runs runs, Seasons seasons, List<String> predictors) {
  static Automatic on(String... predictors) {
    return new Automatic(new Runs(), Seasons.NONE, List.of(predictors));
  }

  Automatic with(String words) {
    return new Automatic(runs, Seasons.parse(words), predictors);
  }

  Runs.Pair both(MemoryTable data, MemoryTable previous) {
    var settings =
        RegressionSettings.of(
            new Variables(predictors, "y", data.schema().has("w") ? "w" : null), seasons);
    return runs.curves(Polynomial.learner(settings), LearnerSettings.DEFAULT, data, previous);
  }

  MemoryTable fit(MemoryTable data) {
    return both(data, null).first();
  }

  MemoryTable fit(MemoryTable data, MemoryTable previous) {
    return both(data, previous).first();
  }

  MemoryTable score(MemoryTable posterior, MemoryTable rows) {
    return runs.predict(
        new PredictorSettings(null, null, "y", null, 0.95, MissingValues.FAIL), posterior, rows);
  }
}
