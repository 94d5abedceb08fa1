package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.engine.fit.Coefficient;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The Coefficients table of a regression whose effects multiply a rate or odds.
 *
 * @param ratio the name of the factor's column
 * @param multiplied what it multiplies
 */
public record RatioColumns(String ratio, String multiplied) {
  public static final Output LEVEL =
      Output.text("Level", "for a category, the level that the row is about.");

  public static final Output BASELINE =
      Output.text(
          "Baseline",
          "the level that it is compared with: the chosen one, or else the commonest or, of only two, the first in the alphabet.");

  public static final Output IMPORTANCE =
      Output.number(
          "Importance",
          "the term's share of the variation that the model explains. All levels of a category show the same.");

  /** The factor and its interval. */
  public List<Output> ratios() {
    return List.of(
        Output.number(
            ratio,
            "the factor on %s: against the baseline, or for one more unit of a number or day of a date. For a curve it is the average over the rows. For the intercept it is the value itself, at the baselines and with every number at 0."
                .formatted(multiplied)),
        Output.number(ratio + " Lower", "the start of the interval that holds that factor."),
        Output.number(ratio + " Upper", "its end."));
  }

  public List<Output> outputs() {
    return Stream.of(
            List.of(
                Output.text(
                    "Term",
                    "Intercept, a predictor, a level such as Region = North, a season, or a pair such as Age × Region."),
                LEVEL,
                BASELINE),
            ratios(),
            List.of(
                Output.number("Mean", "the natural logarithm of that factor."),
                Output.number("SD", "its uncertainty."),
                Output.number("Lower", "the start of the interval that holds that logarithm."),
                Output.number("Upper", "its end."),
                IMPORTANCE))
        .flatMap(List::stream)
        .toList();
  }

  /** Writes the group's rows, or one that is missing. */
  public static void write(@Nullable Findings found, double level, Supplier<Cells> table) {
    Coefficient unknown = new Coefficient("Intercept", -1, 0, null, null, null, null, Double.NaN);
    for (Coefficient row : found == null ? List.of(unknown) : found.coefficients()) {
      Cells cells = table.get().value(row.term()).value(row.level()).value(row.baseline());
      writeRatios(row.onLink(), level, cells);
      writeEstimate(row.onLink(), level, cells).number(row.importance());
    }
  }

  /** The mean, the SD and the interval. */
  public static Cells writeEstimate(@Nullable Distribution value, double level, Cells cells) {
    if (value == null) {
      return cells.missing(4);
    }
    Interval interval = value.interval(level);
    return cells
        .number(Cells.finite(value.mean()))
        .number(Cells.finite(value.sd()))
        .number(Cells.finite(interval.lower()))
        .number(Cells.finite(interval.upper()));
  }

  /** A factor is missing where it is too large or too small for a number. */
  public static void writeRatios(@Nullable Distribution log, double level, Cells cells) {
    if (log == null) {
      cells.missing(3);
      return;
    }
    Interval interval = log.interval(level);
    DoubleStream.of(log.mean(), interval.lower(), interval.upper())
        .map(Math::exp)
        .forEach(
            ratio -> cells.number(ratio >= Double.MIN_NORMAL ? Cells.finite(ratio) : Double.NaN));
  }
}
