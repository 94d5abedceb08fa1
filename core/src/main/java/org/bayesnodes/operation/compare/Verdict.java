package org.bayesnodes.operation.compare;

import java.util.List;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.math.distribution.Interval;

/** One group's row in the comparison. A number that does not exist is NaN. */
final class Verdict {
  /** The columns after Baseline, in the order of {@link #write}. */
  static final List<Output> OUTPUTS =
      List.of(
          Output.number(
              "Ratio",
              "the group's rate, share or mean over the baseline's, as the median. 1.2 means 20% higher. It is missing for means that may be negative."),
          Output.number("Ratio Lower", "the start of the ratio's interval."),
          Output.number("Ratio Upper", "its end."),
          Output.number("Difference", "the group's value less the baseline's, as the mean."),
          Output.number("Difference Lower", "the start of the difference's interval."),
          Output.number("Difference Upper", "its end."),
          Output.number("P(Higher)", "the probability that the group is above the baseline."),
          Output.number(
              "P(Best)", "the probability that it is the best of all that are compared with it."),
          Output.number(
              "Expected Loss",
              "what choosing this group is expected to cost against the best, in the value's own units."));

  /** The tables of the posteriors end too soon to give a smaller probability its digits. */
  private static final double LEAST_PROBABILITY = 1e-20;

  private static final Interval NONE = new Interval(Double.NaN, Double.NaN);

  /** The baseline's group, or -1 for none or for the average. */
  int baseline = -1;

  double ratio = Double.NaN;
  Interval ratios = NONE;
  double difference = Double.NaN;
  Interval differences = NONE;
  private double higher = Double.NaN;
  private double best = Double.NaN;
  private double loss = Double.NaN;

  void setAsBaseline(boolean withRatio) {
    if (withRatio) {
      ratio = 1;
      ratios = new Interval(1, 1);
    }
    difference = 0;
    differences = new Interval(0, 0);
  }

  /**
   * Compares the group x with wx + (1 − w)r, given its contrast with r.
   *
   * @param own w: the group's part in the average, or 0 against a baseline
   */
  void set(Contrast contrast, double own, boolean withRatio, double level) {
    if (withRatio) {
      Interval over = contrast.ratio(level);
      ratio = diluted(contrast.medianRatio(), own);
      ratios = new Interval(diluted(over.lower(), own), diluted(over.upper(), own));
    }
    Interval less = contrast.difference(level);
    difference = (1 - own) * contrast.meanDifference();
    differences = new Interval((1 - own) * less.lower(), (1 - own) * less.upper());
    higher = contrast.higher();
  }

  private static double diluted(double ratio, double own) {
    return own == 0 ? ratio : 1 / (own + (1 - own) / ratio);
  }

  /** One of so many groups, of which the data favour none. */
  void setAsTied(int groups, boolean hasRival) {
    higher = hasRival ? 0.5 : Double.NaN;
    best = 1.0 / groups;
  }

  void set(Contest contest, int index) {
    best = contest.probabilityOfBest(index);
    loss = contest.expectedLoss(index);
  }

  void write(Cells cells) {
    cells.number(ratio).number(ratios.lower()).number(ratios.upper());
    cells.number(difference).number(differences.lower()).number(differences.upper());
    cells.number(higher < LEAST_PROBABILITY ? 0 : higher);
    cells.number(best < LEAST_PROBABILITY ? 0 : best).number(loss);
  }
}
