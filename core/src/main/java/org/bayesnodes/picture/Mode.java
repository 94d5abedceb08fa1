package org.bayesnodes.picture;

import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.math.distribution.Distribution;

/** Finds where a distribution is highest. It has one peak, or else is highest at an end. */
final class Mode {
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  /** In a shorter stretch, two golden sections may round to the same count. */
  private static final int LAST_COUNTS = 5;

  private Mode() {}

  /** The highest point from one value to another, as exactly as a picture can show it. */
  static double between(Distribution distribution, double from, double to) {
    DoubleUnaryOperator height = distribution::logDensity;
    double tolerance = (to - from) / 1000;
    // A symmetric distribution needs no search, and its mean is exact however narrow it is.
    double mean = distribution.mean();
    double atMean = height.applyAsDouble(mean);
    if (mean >= from
        && mean <= to
        && atMean >= height.applyAsDouble(mean - tolerance)
        && atMean >= height.applyAsDouble(mean + tolerance)) {
      return mean;
    }
    return higher(height, higher(height, search(height, from, to, tolerance), from), to);
  }

  /** The likeliest count. A single peak lies within √3 standard deviations of the mean. */
  static double ofCount(Distribution forecast) {
    double mean = forecast.mean();
    if (!(mean > 0 && Double.isFinite(mean))) {
      return 0;
    }
    double reach = Math.sqrt(3) * (Double.isFinite(forecast.sd()) ? forecast.sd() : mean) + 1;
    DoubleUnaryOperator height = count -> forecast.logDensity(Math.rint(count));
    double from = Math.max(0, Math.floor(mean - reach));
    double to = lastPossible(height, Math.floor(mean), Math.ceil(mean + reach));
    double near = Math.rint(search(height, from, to, LAST_COUNTS));
    double best = higher(height, from, to);
    for (int step = -3; step <= 3; step++) {
      best = higher(height, best, Math.max(from, Math.min(to, near + step)));
    }
    return best;
  }

  /** A count of successes ends at the number of trials. */
  private static double lastPossible(DoubleUnaryOperator height, double from, double to) {
    if (Double.isFinite(height.applyAsDouble(to))) {
      return to;
    }
    double last = from;
    for (double step = Math.scalb(1.0, Math.getExponent(to - from)); step >= 1; step /= 2) {
      last += Double.isFinite(height.applyAsDouble(last + step)) ? step : 0;
    }
    return last;
  }

  /** Golden-section search, which needs no slope and so also serves whole numbers. */
  private static double search(
      DoubleUnaryOperator height, double from, double to, double tolerance) {
    double start = from;
    double width = to - from;
    double left = height.applyAsDouble(to - GOLDEN * width);
    double right = height.applyAsDouble(from + GOLDEN * width);
    while (width > tolerance && Double.isFinite(width) && width > Double.MIN_NORMAL) {
      width *= GOLDEN;
      if (right > left) {
        start += GOLDEN * width;
        left = right;
        right = height.applyAsDouble(start + GOLDEN * width);
      } else {
        right = left;
        left = height.applyAsDouble(start + (1 - GOLDEN) * width);
      }
    }
    return start + width / 2;
  }

  private static double higher(DoubleUnaryOperator height, double first, double second) {
    return height.applyAsDouble(second) > height.applyAsDouble(first) ? second : first;
  }
}
