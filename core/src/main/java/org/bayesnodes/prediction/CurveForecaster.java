package org.bayesnodes.prediction;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bayesnodes.distribution.HalfWidths;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.regression.Curve;
import org.bayesnodes.regression.CurvePosterior;
import org.bayesnodes.regression.Model;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Gaps;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Schema;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** Predicts and scores a regression's target. Consecutive rows of one group are done together. */
final class CurveForecaster implements Forecaster {
  private final CurvePosterior posterior;
  private final @Nullable Model model;
  private final int[] predictors;
  private final int weight;
  private final HalfWidths halfWidths;
  private final @Nullable Double level;
  private final Map<Double, Double> quantiles = new ConcurrentHashMap<>();
  private int[] slots = new int[0];
  private int weightSlot = -1;

  CurveForecaster(CurvePosterior posterior, PredictorSettings settings, Schema data, int weight) {
    this.posterior = posterior;
    this.weight = weight;
    model = posterior.model();
    predictors = model == null ? new int[0] : model.predictorColumns(data);
    halfWidths = new HalfWidths(settings.level());
    level = settings.quantile();
  }

  @Override
  public Groups groups() {
    return posterior.groups();
  }

  @Override
  public void choose(Gaps inputs) {
    slots =
        Arrays.stream(predictors)
            .map(column -> inputs.need(column, Quantity.MEASUREMENT))
            .toArray();
    weightSlot = inputs.need(weight, Quantity.WEIGHT);
  }

  @Override
  public boolean knows(int group) {
    return posterior.of(group) != null;
  }

  @Override
  public void forecast(Block block, int[] groups, double @Nullable [] observed, Results results) {
    if (model == null) {
      return;
    }
    double[][] x = Arrays.stream(slots).mapToObj(block::numbers).toArray(double[][]::new);
    double[] weights = weightSlot < 0 ? null : block.numbers(weightSlot);
    Run run = new Run(model, results);
    Curve.Values values = run.values;
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, Math.min(groups.length, from + Curve.Values.RUN));
      Curve curve = groups[from] < 0 ? null : posterior.of(groups[from]);
      if (curve != null) {
        curve.evaluate(x, weights, from, to - from, values);
        run.write(curve.noise(), from, to - from);
        flagExtrapolation(curve, x, from, to, results.of(Results.Part.EXTRAPOLATED));
        for (int i = from; observed != null && i < to; i++) {
          results.score(
              i, curve.noise().score(observed[i] - values.mean[i - from], values.scale[i - from]));
        }
      }
    }
  }

  /** Turns a curve's values at a run of rows into result cells. */
  private final class Run {
    final Curve.Values values;
    private final Results results;
    private final double[] cells = new double[Curve.Values.RUN];
    private int from;
    private int rows;

    Run(Model model, Results results) {
      values = new Curve.Values(model, Curve.Values.RUN);
      this.results = results;
    }

    void write(StudentT noise, int first, int count) {
      from = first;
      rows = count;
      double halfWidth = halfWidths.of(noise);
      put(Results.Part.PREDICTION, 0, 1, values.mean);
      put(Results.Part.SD, 0, noise.sd(), values.scale);
      put(Results.Part.LOWER, 1, -halfWidth, values.scale);
      put(Results.Part.UPPER, 1, halfWidth, values.scale);
      put(Results.Part.CURVE_LOWER, 1, -halfWidth, values.curveScale);
      put(Results.Part.CURVE_UPPER, 1, halfWidth, values.curveScale);
      if (level != null) {
        double quantile =
            quantiles.computeIfAbsent(noise.freedom(), unused -> noise.quantile(level));
        put(Results.Part.QUANTILE, 1, quantile, values.scale);
      }
    }

    /** Writes a × mean + b × term. The compiler vectorises only where all arrays share an index. */
    private void put(Results.Part part, double a, double b, double[] term) {
      double[] mean = values.mean;
      double[] out = cells;
      for (int i = 0, end = rows; i < end; i++) {
        double cell = a * mean[i] + b * term[i];
        out[i] = cell + 0 * cell; // An infinite cell becomes missing.
      }
      System.arraycopy(out, 0, results.of(part), from, rows);
    }
  }

  private static void flagExtrapolation(
      Curve curve, double[][] x, int from, int to, double[] flags) {
    for (int j = 0; j < x.length; j++) {
      Range observed = curve.observed(j);
      for (int i = from; i < to; i++) {
        if (!observed.contains(x[j][i])) {
          flags[i] = 1;
        }
      }
    }
  }
}
