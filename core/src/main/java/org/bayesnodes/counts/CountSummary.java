package org.bayesnodes.counts;

import org.apache.commons.numbers.core.DD;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.distribution.Saddlepoint;

/**
 * All that the model needs of a group's rows. NaN stands for what is not known.
 *
 * @param events C = Σc
 * @param exposure E = Σe
 * @param rows the number of rows with an exposure above 0
 * @param scatter Σ e (c/e − C/E)², which is Pearson's χ² times C/E
 * @param logSplit the log probability that C events fall on the rows as they did: the part of the
 *     evidence that no prior changes
 */
record CountSummary(DD events, DD exposure, double rows, double scatter, double logSplit) {
  static final CountSummary EMPTY = of(0, 0, 0, 0, 0);

  static CountSummary of(
      double events, double exposure, double rows, double scatter, double logSplit) {
    boolean trivial = rows <= 1 || events == 0;
    return new CountSummary(
        DD.of(events), DD.of(exposure), rows, trivial ? 0 : scatter, trivial ? 0 : logSplit);
  }

  /** Recovers the summary from a posterior row's cells. */
  static CountSummary restore(
      double events,
      double exposure,
      double rows,
      double dispersion,
      double logEvidence,
      Gamma prior) {
    double scatter = dispersion * (rows - 1) * events / exposure;
    double logSplit =
        Double.isNaN(logEvidence) ? logEvidence : logEvidence - logTotal(prior, events, exposure);
    return of(events, exposure, rows, scatter, logSplit);
  }

  double totalEvents() {
    return events.doubleValue();
  }

  double totalExposure() {
    return exposure.doubleValue();
  }

  /** The summary of both sets of rows. */
  CountSummary plus(CountSummary other) {
    if (rows == 0 && totalExposure() == 0) {
      return other;
    }
    DD allEvents = events.add(other.events);
    DD allExposure = exposure.add(other.exposure);
    double c = allEvents.doubleValue();
    double ownShare = totalExposure() / allExposure.doubleValue();
    double otherShare = other.totalExposure() / allExposure.doubleValue();
    double between = 0;
    double logBinomial = 0;
    if (ownShare > 0 && otherShare > 0) {
      double gap = totalEvents() / totalExposure() - other.totalEvents() / other.totalExposure();
      between = gap * totalExposure() * otherShare * gap;
      logBinomial =
          logPoisson(totalEvents(), c * ownShare)
              + logPoisson(other.totalEvents(), c * otherShare)
              - Saddlepoint.logPeak(c);
    }
    return new CountSummary(
        allEvents,
        allExposure,
        rows + other.rows,
        scatter + other.scatter + between,
        logSplit + other.logSplit + logBinomial);
  }

  private static double logPoisson(double count, double mean) {
    return Saddlepoint.logPeak(count) - Saddlepoint.deviance(count, mean);
  }

  /** Weighted counts are no Poisson counts, so they have no dispersion and no evidence. */
  CountSummary faded(double weight) {
    return new CountSummary(
        events.multiply(weight), exposure.multiply(weight), rows, Double.NaN, Double.NaN);
  }

  /** Pearson's χ² over its degrees of freedom; NaN without events or with a single row. */
  double dispersion() {
    return rows > 1 && totalEvents() > 0
        ? scatter * totalExposure() / totalEvents() / (rows - 1)
        : Double.NaN;
  }

  double logEvidence(Gamma prior) {
    return logSplit + logTotal(prior, totalEvents(), totalExposure());
  }

  /** The log probability of a total count; NaN for an improper prior. */
  static double logTotal(Gamma prior, double events, double exposure) {
    return prior.isProper()
        ? NegativeBinomial.of(prior.shape(), prior.rate(), exposure).logDensity(events)
        : Double.NaN;
  }

  /** Gamma(α + Σc, β + Σe). */
  Gamma update(Gamma prior) {
    return RateFit.of(prior, this).posterior();
  }
}
