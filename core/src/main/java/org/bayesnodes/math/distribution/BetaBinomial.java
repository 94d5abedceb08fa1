package org.bayesnodes.math.distribution;

import org.jspecify.annotations.Nullable;

/**
 * The successes in n trials when the share is Beta(α, β): P(k) = C(n, k) B(α + k, β + n − k) / B(α,
 * β). Counts are doubles.
 */
public record BetaBinomial(double trials, double alpha, double beta) implements CountDistribution {
  /** A sum of more terms than this takes longer than the integral. */
  private static final int TERM_LIMIT = 20_000;

  /** Lets a cumulative probability that equals the level, but for rounding, reach it. */
  private static final double TIE = 1e-12;

  /** Up to so many trials, all the terms together take less time than the logarithms of a few. */
  private static final int FEW_TRIALS = 200;

  @Override
  public double mean() {
    return trials * (alpha / (alpha + beta));
  }

  @Override
  public double sd() {
    return Math.sqrt(trials * (trials + alpha + beta) * new Beta(alpha, beta).variance());
  }

  /**
   * By Bayes' rule, P(k) is the binomial probability times the prior over the posterior, at any
   * share. At the posterior's mean none of the three cancels. It is also defined between whole
   * counts, which faded totals need.
   */
  @Override
  public double logDensity(double count) {
    if (count < 0 || count > trials) {
      return Double.NEGATIVE_INFINITY;
    }
    double rest = trials - count;
    double all = alpha + beta + trials;
    double p = (alpha + count) / all;
    double q = (beta + rest) / all;
    return logBinomial(count, rest, p, q)
        + logBinomial(alpha, beta, p, q)
        - logBinomial(alpha + count, beta + rest, p, q)
        + Math.log(alpha / (alpha + beta) * (beta / (all * p * q)));
  }

  /** That of no success is a plain product, which every part of a total asks for. */
  @Override
  public double density(double count) {
    if (count != 0 || !hasFewTrials()) {
      return CountDistribution.super.density(count);
    }
    double none = 1;
    for (int k = 0; k < trials; k++) {
      none *= (beta + k) / (alpha + beta + k);
    }
    return none;
  }

  private boolean hasFewTrials() {
    return trials <= FEW_TRIALS && trials == Math.rint(trials);
  }

  /** log(C(k + m, k) p^k q^m) for any real k, m ≥ 0, where p + q = 1. */
  public static double logBinomial(double k, double m, double p, double q) {
    double n = k + m;
    double difference = k * q - m * p;
    return Saddlepoint.logPeak(k)
        + Saddlepoint.logPeak(m)
        - Saddlepoint.logPeak(n)
        - Saddlepoint.deviance(k, n * p, difference)
        - Saddlepoint.deviance(m, n * q, -difference);
  }

  @Override
  public double atMost(double count) {
    if (count < 0 || count >= trials) {
      return count < 0 ? 0 : 1;
    }
    // The sum runs away from the bulk, where its terms soon stop to count.
    if (count > mean()) {
      double above = mirrored().lowerTail(trials - count - 1);
      if (above < 0.9) {
        return 1 - above;
      }
    }
    return Math.min(1, lowerTail(count));
  }

  @Override
  public double atLeast(double count) {
    return mirrored().atMost(trials - count);
  }

  /** The distribution of the failures. */
  private BetaBinomial mirrored() {
    return new BetaBinomial(trials, /* alpha= */ beta, /* beta= */ alpha);
  }

  @Override
  public double most() {
    return trials;
  }

  @Override
  public double ratio(double k) {
    return (trials - k) * (alpha + k) / ((k + 1) * (beta + (trials - k - 1)));
  }

  /** Each P(k), up to a common factor; null for many trials, or where a term overflows. */
  private double @Nullable [] allTerms() {
    if (!hasFewTrials()) {
      return null;
    }
    double[] terms = new double[(int) trials + 1];
    int middle = (int) mean();
    terms[middle] = 1;
    for (int k = middle; k < terms.length - 1; k++) {
      terms[k + 1] = terms[k] * ratio(k);
    }
    for (int k = middle - 1; k >= 0; k--) {
      terms[k] = terms[k + 1] / ratio(k);
    }
    return terms[0] + terms[terms.length - 1] < 1e100 ? terms : null;
  }

  private static double sum(double[] terms, int from, int to) {
    double sum = 0;
    for (int k = from; k < to; k++) {
      sum += terms[k];
    }
    return sum;
  }

  @Override
  public Interval interval(double level) {
    double[] terms = allTerms();
    if (terms == null) {
      return CountDistribution.super.interval(level);
    }
    double tail = (1 - level) / 2 * sum(terms, 0, terms.length);
    int lower = 0;
    for (double below = terms[0]; below < tail * (1 - TIE); below += terms[lower]) {
      lower++;
    }
    int upper = terms.length - 1;
    for (double above = terms[upper]; above < tail * (1 + TIE); above += terms[upper]) {
      upper--;
    }
    return new Interval(lower, upper);
  }

  @Override
  public Score score(double count) {
    int k = (int) count;
    double[] terms = k == count && k >= 0 && k <= trials ? allTerms() : null;
    if (terms == null || terms[k] < 1e-190) {
      return CountDistribution.super.score(count);
    }
    double below = sum(terms, 0, k);
    double above = sum(terms, k + 1, terms.length);
    return new Score(
        1 / (1 + above / (below + terms[k])),
        1 / (1 + below / (above + terms[k])),
        0 - SmallArguments.log1p((below + above) / terms[k]));
  }

  private double lowerTail(double count) {
    if (count == 0) {
      return density(0);
    }
    double log = logDensity(count);
    if (Math.min(count, 10 * sd()) < TERM_LIMIT) {
      double term = 1;
      double sum = 1;
      for (double k = count - 1; k >= 0 && k > count - 2 * TERM_LIMIT; k--) {
        term /= ratio(k);
        sum += term;
        // Below α = 1 the terms may rise again towards 0.
        if (k == 0 || (term < 1e-18 * sum && alpha >= 1)) {
          return Math.exp(log + Math.log(sum));
        }
      }
    }
    // At most k of n uniform numbers lie below the share where the (k + 1)th lies above it.
    double depth = Math.min(Tabulated.DEPTH - log, 680);
    return Exceedance.of(
        new Tabulated(new Beta(alpha, beta).stretched(), depth),
        new Tabulated(new Beta(count + 1, trials - count).stretched(), depth));
  }

  @Override
  public double quantile(double probability) {
    return probability > 0.5 ? upperQuantile(1 - probability) : reaching(probability * (1 - TIE));
  }

  /** P(X > k) is P(failures ≤ n − k − 1), so k is n less the first failures to pass the tail. */
  @Override
  public double upperQuantile(double tail) {
    return trials - mirrored().reaching(tail * (1 + TIE));
  }

  /** The smallest k with P(X ≤ k) ≥ level: Newton steps in a bracket, then single terms. */
  private double reaching(double level) {
    double below = -1;
    double above = trials;
    double k = guess(level);
    for (int step = 0; above - below > 1; step++) {
      double mass = atMost(k);
      double term = density(k);
      double distance = (mass - level) / term;
      if (Math.abs(distance) < TERM_LIMIT / 10.0 && mass < 100 * level && term > 0) {
        double found = walk(k, term, mass - level);
        if (found >= 0) {
          return found;
        }
      }
      if (mass >= level) {
        above = k;
      } else {
        below = k;
      }
      double next = Math.rint(k - Math.copySign(Math.max(1, Math.abs(distance)), distance));
      // Adding 0 turns a −0 from the rounding into 0.
      k = step < 8 && next > below && next < above ? next + 0.0 : Math.floor(below / 2 + above / 2);
    }
    return above;
  }

  /** Goes term by term from k until the surplus changes its sign; -1 if that is too far. */
  private double walk(double start, double startTerm, double startSurplus) {
    double k = start;
    double term = startTerm;
    double surplus = startSurplus;
    for (int i = 0; i < TERM_LIMIT; i++) {
      if (surplus < 0) {
        term *= ratio(k++);
        surplus += term;
        if (surplus >= 0 || k == trials) {
          return k;
        }
      } else if (k == 0 || surplus < term) {
        return k;
      } else {
        surplus -= term;
        term /= ratio(--k);
      }
    }
    return -1;
  }

  /** A count below n near the quantile, from the mean, the SD and the skewness. */
  private double guess(double level) {
    double z = Normal.quantile(level);
    double strength = alpha + beta;
    double lean = (beta - alpha) / strength * ((strength + 2 * trials) / (strength + 2));
    double k = mean() + z * sd() + (z * z - 1) * lean / 6;
    return Math.max(0, Math.min(Math.rint(k), trials - 1));
  }
}
