package org.bayesnodes.engine.conjugate;

import java.util.List;
import org.apache.commons.numbers.core.DD;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.engine.dispersion.Scatter;

/**
 * All that the model needs of a group's rows. Under a half-life the sums are weighted.
 *
 * @param counts Σc
 * @param sizes Σe
 * @param rows the number of rows with a size above 0
 * @param meanWeight Σw²e / Σwe, which is 1 without a half-life and about ½ in a steady stream
 * @param logSplit the log probability that the total count falls on the rows as it did: the part of
 *     the evidence that no prior changes; NaN where it is not known
 * @param scatter of those rows whose scatter is known
 */
record Totals(
    DD counts, DD sizes, double rows, double meanWeight, double logSplit, Scatter scatter) {
  static final Totals EMPTY = of(0, 0, 0, 1, 0, Scatter.NONE);

  /** Stored sums have some 15 digits, and days that all agree have squares of 0 within this. */
  private static final double ROUNDING = 1e-9;

  static Totals of(
      double count, double size, double rows, double meanWeight, double logSplit, Scatter scatter) {
    return new Totals(DD.of(count), DD.of(size), rows, meanWeight, logSplit, scatter);
  }

  double count() {
    return counts.doubleValue();
  }

  double size() {
    return sizes.doubleValue();
  }

  /** The summary of both sets of rows. */
  Totals plus(Totals other, Family family) {
    if (rows == 0 && size() == 0 && scatter.size() == 0) {
      return other;
    }
    DD allSizes = sizes.add(other.sizes);
    double share = other.size() > 0 ? other.size() / allSizes.doubleValue() : 0;
    double split = logSplit + other.logSplit;
    if (!Double.isNaN(split) && size() > 0 && other.size() > 0) {
      split += family.logSplit(count(), size(), other.count(), other.size());
    }
    return new Totals(
        counts.add(other.counts),
        allSizes,
        rows + other.rows,
        meanWeight == other.meanWeight
            ? meanWeight
            : (1 - share) * meanWeight + share * other.meanWeight,
        split,
        scatter.plus(other.scatter));
  }

  /** Weighted counts are no counts of the family, so they have no evidence. */
  Totals faded(double weight) {
    return new Totals(
        counts.multiply(weight),
        sizes.multiply(weight),
        rows,
        meanWeight * weight,
        Double.NaN,
        scatter.faded(weight));
  }

  /** These daily totals, together with a 0 for each of the days that has none. */
  Totals over(EmptyDays.Span span, List<EmptyDays.SplitDay> splits, Family family) {
    double days = span.weight();
    double own = size();
    // Zeros add nothing to Σc, Σc² or the log factors, however many are in the sums already.
    double split = own > 0 ? family.logFactor(count(), own) - family.logFactor(count(), days) : 0;
    double part = own / days;
    double squares = part * (scatter.squares() + scatter.mean() * scatter.mean() * (1 - part));
    for (EmptyDays.SplitDay day : splits) {
      // The sums hold a² + b², and the whole day has (a + b)².
      squares += 2 * day.weight() * day.first() * day.second() / days;
      split +=
          family.logFactor(day.first() + day.second(), 1)
              - family.logFactor(day.first(), 1)
              - family.logFactor(day.second(), 1);
    }
    if (squares < -ROUNDING * part * scatter.mean() * scatter.mean()) {
      // Batches held parts of days that are forgotten. Those parts keep their variance over their
      // mean.
      squares = part * scatter.squares();
    }
    squares = Math.max(0, squares);
    double mean = count() / days;
    double weight = span.squaredWeight() / days;
    return of(
        count(),
        days,
        span.days(),
        weight,
        logSplit + split,
        new Scatter(
            days,
            days,
            weight,
            mean,
            squares,
            squares,
            0,
            1,
            1,
            weight / days,
            span.cubedWeight() / (days * days * days)));
  }
}
