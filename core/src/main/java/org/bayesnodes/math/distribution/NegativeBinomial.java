package org.bayesnodes.math.distribution;

import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.jspecify.annotations.Nullable;

/**
 * The count over an exposure e when the rate is Gamma(α, β): P(k) = Γ(α + k) / (Γ(α) k!) p^α q^k,
 * with p = β / (β + e) and q = e / (β + e). The size α need not be whole. Counts are doubles.
 */
public final class NegativeBinomial implements CountDistribution {
  /** The largest count: above it, doubles no longer hold every whole number. */
  public static final double COUNT_LIMIT = 0x1p53;

  /** A quantile this close is reached faster term by term than through the beta function. */
  private static final int WALK_LIMIT = 200;

  /** Lets a cumulative probability that equals the level, but for rounding, reach it. */
  private static final double TIE = 1e-14;

  /** Commons' beta function loses digits as both its parameters grow: at 1e12 only six are left. */
  private static final double INTEGRAL_FROM = 1000;

  private static final double[] NODES =
      IntStream.rangeClosed(-29, 31)
          .mapToDouble(i -> Math.exp(i / 8.0 - Math.exp(-i / 8.0)))
          .toArray();
  private static final double[] WEIGHTS =
      IntStream.rangeClosed(-29, 31)
          .mapToDouble(i -> NODES[i + 29] * (1 + Math.exp(-i / 8.0)) / 8)
          .toArray();

  private final double size;
  private final double odds;
  private final double p;
  private final double q;

  private NegativeBinomial(double size, double odds) {
    this.size = size;
    this.odds = odds;
    p = 1 / (1 + odds);
    q = odds / (1 + odds);
  }

  /** For a shape and a rate above 0, and an exposure of 0 or more. */
  public static NegativeBinomial of(double shape, double rate, double exposure) {
    return new NegativeBinomial(shape, exposure / rate);
  }

  @Override
  public double mean() {
    return size * odds;
  }

  @Override
  public double sd() {
    return Math.sqrt(mean()) * Math.sqrt(1 + odds);
  }

  /** Also defined between whole counts, which faded totals need. */
  @Override
  public double logDensity(double count) {
    if (count == 0) {
      return -size * SmallArguments.log1p(odds);
    }
    // P(k) = α/n × Poisson(α | np) Poisson(k | nq) / Poisson(n | n), with n = α + k.
    double n = size + count;
    double difference = (count - mean()) * p;
    return Math.log(size / n)
        + Saddlepoint.logPeak(size)
        + Saddlepoint.logPeak(count)
        - Saddlepoint.logPeak(n)
        - Saddlepoint.deviance(size, n * p, -difference)
        - Saddlepoint.deviance(count, n * q, difference);
  }

  /** P(X ≤ count). */
  @Override
  public double atMost(double count) {
    return tail(count + 1, false);
  }

  /** P(X ≥ count). */
  @Override
  public double atLeast(double count) {
    return tail(count, true);
  }

  @Override
  public Score score(double count) {
    double log = logDensity(count);
    double mass = Math.exp(log);
    // The tail beyond the count gives the other side too, unless it is itself close to 1.
    if (count >= mean()) {
      double above = atLeast(count + 1);
      return new Score(1 - above, count == 0 ? 1 : Math.min(1, above + mass), log);
    }
    double below = atMost(count - 1);
    return new Score(Math.min(1, below + mass), below < 0.9 ? 1 - below : atLeast(count), log);
  }

  /**
   * P(X ≥ k) = I_q(k, α), or P(X < k). Of p and q the smaller is passed on, with all its digits.
   */
  private double tail(double k, boolean upper) {
    if (k <= 0) {
      return upper ? 1 : 0;
    }
    if (Math.min(size, k) >= INTEGRAL_FROM && odds > 0) {
      double outer = outerTail(k);
      return upper == (k > mean()) ? outer : 1 - outer;
    }
    if (p < q) {
      return upper ? RegularizedBeta.complement(p, size, k) : RegularizedBeta.value(p, size, k);
    }
    return upper ? RegularizedBeta.value(q, k, size) : RegularizedBeta.complement(q, k, size);
  }

  /**
   * The tail on the far side of k from the mean. P(X ≥ k) grows with t = log exposure at the rate k
   * P(k), so it is that rate's integral, here by the trapezoid rule on t = exp(u − exp(−u)).
   */
  private double outerTail(double k) {
    double n = size + k;
    double width = 1 / (Math.abs(k - mean()) * p + Math.sqrt(n * p * q));
    // In terms of the smaller of p and q, so that the least cancels.
    double signed = (k > mean()) == (p < q) ? width : -width;
    double sum = 0;
    for (int i = 0; i < NODES.length; i++) {
      double t = signed * NODES[i];
      sum +=
          WEIGHTS[i]
              * Math.exp(
                  (p < q ? size : k) * t
                      - n * SmallArguments.log1p(Math.min(p, q) * SmallArguments.expm1(t)));
    }
    return Math.exp(logDensity(k) + Math.log(k * width * sum));
  }

  /**
   * The smallest count k with P(X ≤ k) ≥ level.
   *
   * @throws InputException where that is past {@link #COUNT_LIMIT}
   */
  @Override
  public double quantile(double level) {
    if (!(mean() < COUNT_LIMIT)) {
      throw tooLarge();
    }
    Interval walked = walk(level, level);
    return walked != null ? walked.upper() : search(level, reach(level), isCentral(level));
  }

  @Override
  public Interval interval(double level) {
    double tail = (1 - level) / 2;
    Interval walked = walk(tail, 1 - tail);
    return walked != null ? walked : CountDistribution.super.interval(level);
  }

  private static boolean isCentral(double level) {
    return level > 1e-4 && level < 1 - 1e-4;
  }

  private static double reach(double level) {
    return level - TIE * Math.min(level, 1 - level);
  }

  /** Two quantiles, by adding the terms from 0 up; null where that is too far or too inexact. */
  private @Nullable Interval walk(double low, double high) {
    if (!(isCentral(low) && isCentral(high) && mean() < WALK_LIMIT / 2.0)) {
      return null;
    }
    double lowReach = reach(low);
    double highReach = reach(high);
    double term = density(0);
    double sum = term;
    int below = 0;
    for (int k = 0; k < 2 * WALK_LIMIT; k++) {
      if (sum >= highReach) {
        return new Interval(below, k);
      }
      below += sum < lowReach ? 1 : 0;
      term *= ratio(k);
      sum += term;
    }
    return null;
  }

  @Override
  public double most() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public double ratio(double k) {
    return q * (size + k) / (k + 1);
  }

  /** Newton steps inside a bracket, and single terms for the last stretch. */
  private double search(double level, double reach, boolean central) {
    double below = -1;
    double above = Double.POSITIVE_INFINITY;
    double k = guess(level);
    for (int step = 0; ; step++) {
      double surplus = level > 0.5 ? (1 - level) * (1 + TIE) - atLeast(k + 1) : atMost(k) - reach;
      double term = density(k);
      double distance = surplus / term;
      if (central && Math.abs(distance) < WALK_LIMIT) {
        double at = k;
        for (int i = 0; i < 2 * WALK_LIMIT; i++) {
          if (surplus < 0) {
            term *= ratio(at++);
            surplus += term;
            if (surplus >= 0) {
              return at;
            }
          } else if (at == 0 || surplus < term) {
            return at;
          } else {
            surplus -= term;
            term /= ratio(--at);
          }
        }
      }
      if (distance >= 0 || (term == 0 && surplus == 0)) {
        above = k;
      } else {
        below = k;
      }
      if (above - below <= 1) {
        return above;
      }
      if (below >= COUNT_LIMIT - 2) {
        throw tooLarge();
      }
      double next =
          k == above
              ? Math.min(k - 1, Math.rint(k - distance))
              : Math.max(k + 1, Math.rint(k - distance));
      double cautious = Double.isFinite(above) ? Math.floor((below + above) / 2) : 2 * k + 1;
      boolean trusted = step < 8 && next > below && next < Math.min(above, 4 * k + 4);
      // Adding 0 turns a −0 from the rounding into 0.
      k = Math.min(trusted ? next + 0.0 : cautious, COUNT_LIMIT - 2);
    }
  }

  /** The quantile of the shifted Gamma with the same three moments, by Wilson and Hilferty. */
  private double guess(double level) {
    double z = Normal.quantile(level);
    double skew = (1 + q) / Math.sqrt(size * q);
    double c = skew / 6;
    double d = z - c;
    double k = mean() + sd() * d * (1 + c * d + c * d * c * d / 3);
    return k > 0 ? Math.min(Math.rint(k), COUNT_LIMIT - 2) : 0;
  }

  private InputException tooLarge() {
    return new InputException(
        "A forecast with a mean of %s events reaches past the limit of 9e15 for a count. Check the units of the exposure."
            .formatted(Words.rounded(mean())));
  }
}
