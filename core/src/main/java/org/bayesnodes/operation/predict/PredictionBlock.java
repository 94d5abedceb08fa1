package org.bayesnodes.operation.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Forecasts;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Score;
import org.jspecify.annotations.Nullable;

/** The columns that the Predictor appends to one block of rows. One thread fills them. */
final class PredictionBlock {
  static final Output EXTRAPOLATED =
      new Output(
          "Extrapolated",
          Output.Type.BOOLEAN,
          "for a regression, whether a predictor lies outside the range, or the levels, that the model has seen, or is missing where it never was. A forecast counts only once it looks further ahead than its history is long.");
  private static final Output QUANTILE =
      Output.number(
          "Quantile", "if asked for, the value that is not exceeded with the given probability.");
  private static final List<Output> SCORES =
      List.of(
          Output.number(
              "P(At Most)",
              "with an observed column, the probability of a value as low as the observed one. Close to 0 means unusual."),
          Output.number("P(At Least)", "the same for a value as high."),
          Output.number(
              "Log Density",
              "the natural logarithm of the observed value's probability or density. Of two models, the one with the higher mean predicts better."));

  private static final Output OUTSIDE =
      new Output(
          "Outside Interval",
          Output.Type.BOOLEAN,
          "whether the observed value lies below Lower or above Upper.");

  /** All the columns, for a description. */
  static final List<Output> ALL =
      Stream.of(ForecastOutputs.ALL, List.of(EXTRAPOLATED, QUANTILE), SCORES, List.of(OUTSIDE))
          .flatMap(List::stream)
          .toList();

  private final PredictorSettings settings;
  private final Rows rows;
  private final double @Nullable [] observed;
  private final int size;
  private final double[][] columns;
  private final Workspace workspace;

  /**
   * Prepares the work.
   *
   * @param width the number of {@link #outputs}
   * @param observed the values to score, if any; NaN where missing
   */
  PredictionBlock(
      PredictorSettings settings, int width, Rows rows, double @Nullable [] observed, int size) {
    this.settings = settings;
    this.rows = rows;
    this.observed = observed;
    this.size = size;
    columns = Vectors.matrix(width, size);
    workspace = new Workspace(size);
  }

  /** The columns, in the order in which {@link #write} fills them. */
  static List<Output> outputs(Traits traits, PredictorSettings settings) {
    List<Output> outputs = new ArrayList<>(ForecastOutputs.of(traits));
    if (traits.hasPredictors()) {
      outputs.add(EXTRAPOLATED);
    }
    if (settings.quantile() != null) {
      outputs.add(QUANTILE.wholeIf(traits.isDiscrete()));
    }
    if (settings.observed() != null) {
      outputs.addAll(SCORES);
      if (settings.flagsOutside()) {
        outputs.add(OUTSIDE);
      }
    }
    return outputs;
  }

  /**
   * The block for the sink, which ends with the rows' handles. Consecutive rows of one group are
   * done together.
   *
   * @param fits gives a group's fit, or null for the group -1, whose rows get missing results
   */
  Block fill(int[] groups, IntFunction<@Nullable Fit> fits, @Nullable Object[] handles) {
    for (int from = 0, to; from < size; from = to) {
      int limit = Math.min(size, from + Workspace.RUN);
      to = Groups.runEnd(groups, from, limit);
      Fit fit = fits.apply(groups[from]);
      if (fit instanceof ParameterFit) {
        while (to < limit && groups[to] >= 0) {
          to++;
        }
        write(fit, ofAnyGroups(groups, fits, from, to), from, to);
      } else if (fit != null) {
        write(fit, fit.forecast(rows, from, to - from, workspace), from, to);
      } else {
        for (double[] column : columns) {
          Arrays.fill(column, from, to, Double.NaN);
        }
      }
    }
    List<Object> slots = new ArrayList<>(Arrays.asList(columns));
    slots.add(handles);
    return new Block(size, slots);
  }

  /**
   * Without predictors, rows of different groups can be done together too. In these short loops the
   * cache misses of many groups overlap. Group by group, KNIME's Predictor takes 6% longer on 1M
   * shuffled rows of 10,000 groups.
   */
  private Forecasts ofAnyGroups(int[] groups, IntFunction<@Nullable Fit> fits, int from, int to) {
    ParameterFit[] parameters = new ParameterFit[to - from];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = (ParameterFit) Objects.requireNonNull(fits.apply(groups[from + i]));
    }
    Distribution[] observations = new Distribution[to - from];
    for (int i = 0; i < parameters.length; i++) {
      observations[i] = parameters[i].forecast(rows.size(from + i));
    }
    return Forecasts.of(observations);
  }

  private void write(Fit fit, Forecasts forecasts, int from, int to) {
    int next = 0;
    forecasts.moments(columns[next++], columns[next++], from);
    double[] lower = columns[next++];
    double[] upper = columns[next++];
    forecasts.intervals(settings.level(), lower, upper, from);
    if (fit instanceof CurveFit curve) {
      ((CurveForecasts) forecasts)
          .curveIntervals(settings.level(), columns[next++], columns[next++], from);
      flagExtrapolation(curve, from, to, columns[next++]);
    }
    if (settings.quantile() != null) {
      forecasts.quantiles(settings.quantile(), columns[next++], from);
    }
    for (int i = from; observed != null && i < to; i++) {
      Score score =
          Double.isNaN(observed[i])
              ? Score.NONE
              : forecasts.observation(i - from).score(observed[i]);
      columns[next][i] = score.atMost();
      columns[next + 1][i] = score.atLeast();
      columns[next + 2][i] = Cells.finite(score.logDensity());
      if (settings.flagsOutside()) {
        columns[next + 3][i] = outside(observed[i], lower[i], upper[i]);
      }
    }
  }

  /** 1 or 0, or NaN where the value or the interval is missing. */
  private static double outside(double value, double lower, double upper) {
    if (value < lower || value > upper) {
      return 1;
    }
    return value >= lower && value <= upper ? 0 : Double.NaN;
  }

  private void flagExtrapolation(CurveFit curve, int from, int to, double[] flags) {
    double[][] x = rows.predictors();
    for (int j = 0; j < x.length; j++) {
      Range seen = curve.familiar(j);
      List<String> names = rows.levels().get(j);
      double[] values = x[j];
      for (int i = from; i < to; i++) {
        boolean known =
            Double.isNaN(values[i])
                ? curve.hasGaps(j)
                : names.isEmpty()
                    ? seen.contains(values[i])
                    : Collections.binarySearch(curve.levels(j), names.get((int) values[i])) >= 0;
        if (!known) {
          flags[i] = 1;
        }
      }
    }
  }
}
