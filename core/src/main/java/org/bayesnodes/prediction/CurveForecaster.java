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
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Range;
import org.bayesnodes.table.Schema;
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
  public void choose(Inputs inputs) {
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
    Curve.Values values = new Curve.Values(model, Curve.Values.RUN);
    double[] scratch = new double[Curve.Values.RUN];
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, Math.min(groups.length, from + Curve.Values.RUN));
      Curve curve = groups[from] < 0 ? null : posterior.of(groups[from]);
      if (curve != null) {
        curve.evaluate(x, weights, from, to - from, values);
        intervals(curve.noise(), values, from, to - from, scratch, results);
        flagExtrapolation(curve, x, from, to, results.of(Results.Part.EXTRAPOLATED));
        for (int i = from; observed != null && i < to; i++) {
          results.score(
              i, curve.noise().score(observed[i] - values.mean[i - from], values.scale[i - from]));
        }
      }
    }
  }

  private void intervals(
      StudentT noise, Curve.Values values, int from, int rows, double[] scratch, Results results) {
    double halfWidth = halfWidths.of(noise);
    put(values.mean, 1, 0, values.mean, results.of(Results.Part.PREDICTION), from, rows, scratch);
    put(
        values.scale,
        0,
        noise.sd(),
        values.scale,
        results.of(Results.Part.SD),
        from,
        rows,
        scratch);
    put(
        values.mean,
        1,
        -halfWidth,
        values.scale,
        results.of(Results.Part.LOWER),
        from,
        rows,
        scratch);
    put(
        values.mean,
        1,
        halfWidth,
        values.scale,
        results.of(Results.Part.UPPER),
        from,
        rows,
        scratch);
    put(
        values.mean,
        1,
        -halfWidth,
        values.curveScale,
        results.of(Results.Part.CURVE_LOWER),
        from,
        rows,
        scratch);
    put(
        values.mean,
        1,
        halfWidth,
        values.curveScale,
        results.of(Results.Part.CURVE_UPPER),
        from,
        rows,
        scratch);
    if (level != null) {
      double quantile = quantiles.computeIfAbsent(noise.freedom(), unused -> noise.quantile(level));
      put(
          values.mean,
          1,
          quantile,
          values.scale,
          results.of(Results.Part.QUANTILE),
          from,
          rows,
          scratch);
    }
  }

  /** Writes keep × base + by × scale. Adding 0 × the result makes an infinite one missing. */
  private static void put(
      double[] base,
      double keep,
      double by,
      double[] scale,
      double[] out,
      int from,
      int rows,
      double[] scratch) {
    // Through scratch space, since the compiler vectorises only where all arrays share an index.
    for (int i = 0; i < rows; i++) {
      double cell = keep * base[i] + by * scale[i];
      scratch[i] = cell + 0 * cell;
    }
    System.arraycopy(scratch, 0, out, from, rows);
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
