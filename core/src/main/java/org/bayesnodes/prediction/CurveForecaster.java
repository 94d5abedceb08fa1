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
    double[] scales = new double[Curve.Values.RUN];
    for (int from = 0, to; from < groups.length; from = to) {
      to = from + 1;
      while (to < groups.length && to - from < Curve.Values.RUN && groups[to] == groups[from]) {
        to++;
      }
      Curve curve = groups[from] < 0 ? null : posterior.of(groups[from]);
      if (curve != null) {
        curve.evaluate(x, from, to - from, values);
        for (int i = from; i < to; i++) {
          scales[i - from] =
              curve.scale(values.curveScale[i - from], weights == null ? 1 : weights[i]);
        }
        intervals(curve.noise(), values, scales, from, to, results);
        flagExtrapolation(curve, x, from, to, results.of(Results.Part.EXTRAPOLATED));
        for (int i = from; observed != null && i < to; i++) {
          score(
              curve.noise(),
              (observed[i] - values.mean[i - from]) / scales[i - from],
              scales[i - from],
              i,
              results);
        }
      }
    }
  }

  private void intervals(
      StudentT noise, Curve.Values values, double[] scales, int from, int to, Results results) {
    double halfWidth = halfWidths.of(noise);
    int rows = to - from;
    System.arraycopy(values.mean, 0, results.of(Results.Part.PREDICTION), from, rows);
    double[] sds = results.of(Results.Part.SD);
    double sd = noise.sd();
    for (int i = 0; i < rows; i++) {
      sds[from + i] = sd * scales[i];
    }
    shift(values.mean, -halfWidth, scales, results.of(Results.Part.LOWER), from, rows);
    shift(values.mean, halfWidth, scales, results.of(Results.Part.UPPER), from, rows);
    shift(
        values.mean,
        -halfWidth,
        values.curveScale,
        results.of(Results.Part.CURVE_LOWER),
        from,
        rows);
    shift(
        values.mean,
        halfWidth,
        values.curveScale,
        results.of(Results.Part.CURVE_UPPER),
        from,
        rows);
    if (level != null) {
      double quantile = quantiles.computeIfAbsent(noise.freedom(), unused -> noise.quantile(level));
      shift(values.mean, quantile, scales, results.of(Results.Part.QUANTILE), from, rows);
    }
  }

  private static void shift(
      double[] mean, double by, double[] scales, double[] out, int from, int rows) {
    for (int i = 0; i < rows; i++) {
      out[from + i] = mean[i] + by * scales[i];
    }
  }

  private static void flagExtrapolation(
      Curve curve, double[][] x, int from, int to, double[] flags) {
    Arrays.fill(flags, from, to, 0);
    for (int j = 0; j < x.length; j++) {
      Range observed = curve.observed(j);
      for (int i = from; i < to; i++) {
        if (!observed.contains(x[j][i])) {
          flags[i] = 1;
        }
      }
    }
  }

  private static void score(StudentT noise, double t, double scale, int row, Results results) {
    if (!Double.isNaN(t) && Double.isFinite(scale)) {
      double tail = noise.above(Math.abs(t));
      results.of(Results.Part.AT_MOST)[row] = t < 0 ? tail : 1 - tail;
      results.of(Results.Part.AT_LEAST)[row] = t < 0 ? 1 - tail : tail;
      results.of(Results.Part.LOG_DENSITY)[row] = noise.logDensity(t) - Math.log(scale);
    }
  }
}
