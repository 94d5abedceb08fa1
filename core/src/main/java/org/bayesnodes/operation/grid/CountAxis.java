package org.bayesnodes.operation.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.NegativeBinomial;

/**
 * The counts that a grid lists: {@code size} of them, {@code stride} apart, from {@code first} to
 * {@code last}.
 */
record CountAxis(double first, double last, double stride, int size) implements ValueAxis {
  static final List<Output> OUTPUTS =
      List.of(
          Output.whole("Count", "a number of events."),
          Output.number("Probability", "the probability of exactly that many."),
          Output.number("Cumulative", "the probability of that many or fewer."));

  /** Up to this many counts are all listed. */
  static final int FULL_LIMIT = 10_000;

  /** A wider range is thinned to about this many. */
  private static final int THINNED = 1000;

  /** The probability that a default range leaves out at either end. */
  private static final double TAIL = 1e-4;

  /** The whole numbers in a range. */
  static CountAxis of(Range range) {
    Require.notNegative("start of the count range", range.from());
    double first = Math.ceil(range.from()) + 0.0;
    double last = Math.floor(range.to());
    if (last < first || last > NegativeBinomial.COUNT_LIMIT) {
      throw new InputException(
          "The count range from %s to %s must hold a whole number, and end below the limit of 9e15."
              .formatted(Words.number(range.from()), Words.number(range.to())));
    }
    double stride = last - first < FULL_LIMIT ? 1 : Math.ceil((last - first) / THINNED);
    return new CountAxis(first, last, stride, (int) Math.ceil((last - first) / stride) + 1);
  }

  /** The counts that are likely under any of these forecasts; from 0 unless that is far off. */
  static CountAxis likely(List<Distribution> forecasts) {
    double first =
        forecasts.stream().mapToDouble(count -> count.quantile(TAIL)).min().orElseThrow();
    double last =
        forecasts.stream().mapToDouble(count -> count.upperQuantile(TAIL)).reduce(1, Math::max);
    return of(new Range(first < last - first ? 0 : first, last));
  }

  @Override
  public Range range() {
    return new Range(first, last);
  }

  @Override
  public void tabulate(Distribution forecast, Supplier<Cells> rows, Consumer<Cells> end) {
    double cumulative = 0;
    for (int i = 0; i < size; i++) {
      double count = Math.min(last, first + i * stride);
      double probability = forecast.density(count);
      cumulative =
          i > 0 && stride == 1 ? Math.min(1, cumulative + probability) : forecast.atMost(count);
      end.accept(rows.get().number(count).number(probability).number(cumulative));
    }
  }
}
