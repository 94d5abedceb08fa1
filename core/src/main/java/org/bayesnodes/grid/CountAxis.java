package org.bayesnodes.grid;

import org.bayesnodes.counts.Gamma;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Require;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Range;

/**
 * The counts that a grid lists: {@code size} of them, {@code stride} apart, from {@code first} to
 * {@code last}.
 */
record CountAxis(double first, double last, double stride, int size) {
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

  /** The counts that are likely anywhere in a range of exposures; from 0 unless that is far off. */
  static CountAxis likely(Gamma rate, Range exposure) {
    double first = rate.forecast(exposure.from()).quantile(TAIL);
    double last = Math.max(1, rate.forecast(exposure.to()).quantile(1 - TAIL));
    return of(new Range(first < last - first ? 0 : first, last));
  }

  double count(int index) {
    return Math.min(last, first + index * stride);
  }
}
