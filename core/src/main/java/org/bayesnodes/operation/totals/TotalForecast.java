package org.bayesnodes.operation.totals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.math.distribution.SumMoments;

/** A total's row in the output. What was not asked for, or does not exist, is NaN. */
record TotalForecast(
    long rows,
    double prediction,
    double sd,
    Interval interval,
    double quantile,
    double observed,
    Score score) {

  private static final Output ROWS = Output.whole("Rows", "the number of rows in the total.");
  private static final Output PREDICTION =
      Output.number("Prediction", "the total's mean, which is the sum of the rows' predictions.");
  private static final Output SD = Output.number("Prediction SD", "its standard deviation.");
  private static final Output LOWER =
      Output.number("Lower", "the start of the interval that holds the total.");
  private static final Output UPPER = Output.number("Upper", "its end.");
  private static final Output QUANTILE =
      Output.number(
          "Quantile", "if asked for, the total that is not exceeded with the given probability.");
  private static final Output OBSERVED =
      Output.number("Observed", "with an observed column, its total over the same rows.");
  private static final List<Output> SCORES =
      List.of(
          Output.number("Observed / Predicted", "the observed total over the predicted one."),
          Output.number(
              "P(At Most)",
              "the probability of a total as low as the observed one. Close to 0 means unusual."),
          Output.number("P(At Least)", "the same for a total as high."));

  /** All the columns, for a description. */
  static final List<Output> ALL =
      Stream.concat(
              Stream.of(ROWS, PREDICTION, SD, LOWER, UPPER, QUANTILE, OBSERVED), SCORES.stream())
          .toList();

  private static final TotalForecast OF_NO_ROWS =
      new TotalForecast(
          0,
          Double.NaN,
          Double.NaN,
          new Interval(Double.NaN, Double.NaN),
          Double.NaN,
          Double.NaN,
          Score.NONE);

  /** The columns, in the order of {@link #write}. */
  static List<Output> outputs(TotalsSettings settings, boolean discrete) {
    boolean whole = discrete && settings.multiplier() == null;
    List<Output> outputs =
        new ArrayList<>(List.of(ROWS, PREDICTION, SD, LOWER.wholeIf(whole), UPPER.wholeIf(whole)));
    if (settings.quantile() != null) {
      outputs.add(QUANTILE.wholeIf(whole));
    }
    if (settings.observed() != null) {
      outputs.add(OBSERVED.wholeIf(whole));
      outputs.addAll(SCORES);
    }
    return outputs;
  }

  static TotalForecast of(RunningTotal total, double levelVariance, TotalsSettings settings) {
    if (total.rows() == 0) {
      return OF_NO_ROWS;
    }
    SumMoments moments = total.moments(levelVariance);
    Distribution forecast = moments.distribution();
    double unit = total.unit();
    Interval interval = forecast.interval(settings.level());
    boolean scored = settings.observed() != null;
    return new TotalForecast(
        total.rows(),
        unit * moments.mean(),
        unit * moments.sd(),
        new Interval(Cells.finite(unit * interval.lower()), Cells.finite(unit * interval.upper())),
        settings.quantile() == null ? Double.NaN : unit * forecast.quantile(settings.quantile()),
        scored ? unit * total.observed() : Double.NaN,
        scored ? forecast.score(total.observed()) : Score.NONE);
  }

  boolean hasInterval() {
    return !Double.isNaN(interval.lower() + interval.upper());
  }

  void write(Cells cells, TotalsSettings settings) {
    cells.number((double) rows).number(prediction).number(sd);
    cells.number(interval.lower()).number(interval.upper());
    if (settings.quantile() != null) {
      cells.number(quantile);
    }
    if (settings.observed() != null) {
      cells.number(observed).number(observed / prediction);
      cells.number(score.atMost()).number(score.atLeast());
    }
  }
}
