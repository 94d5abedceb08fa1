package org.bayesnodes.counts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.distribution.QuantileMemo;
import org.bayesnodes.value.Cells;
import org.bayesnodes.value.Output;
import org.jspecify.annotations.Nullable;

/** The count posterior's columns and cells. */
final class RateReport {
  static final Output ALPHA =
      Output.number("Alpha", "the posterior's shape, which is the prior's plus the events.");
  static final Output BETA =
      Output.number(
          "Beta",
          "the posterior's rate, which is the prior's plus the exposure. It is not a scale.");
  static final Output PRIOR_ALPHA = Output.number("Prior Alpha", "the prior's shape.");
  static final Output PRIOR_BETA = Output.number("Prior Beta", "the prior's rate.");
  static final Output EVENTS = Output.number("Events", "the total count so far.");
  static final Output EXPOSURE = Output.number("Exposure", "the total exposure so far.");
  static final Output ROWS = Output.whole("Rows", "the number of rows so far.");
  static final Output LOG_EVIDENCE =
      Output.number(
          "Log Evidence",
          "how well the prior foresaw the counts; higher is better. Missing for the Jeffreys prior.");
  static final Output DISPERSION =
      Output.number(
          "Dispersion",
          "about 1 where the rows vary as Poisson counts do. Far above 1, the intervals are too narrow.");

  private static final List<Output> ESTIMATES =
      List.of(
          Output.number("Mean", "the estimated rate, in events per unit of exposure."),
          Output.number("Lower", "the start of the interval that holds the rate."),
          Output.number("Upper", "its end."),
          Output.number("Median", "the middle rate."),
          Output.number("Mode", "the most probable rate."),
          Output.number("SD", "the uncertainty of the rate."),
          Output.number("Variance", "its square."));

  private static final int MEMO_SLOTS = 1024;

  private final double tail;
  private final @Nullable Double threshold;

  // Groups with the same prior and the same number of events share their quantiles.
  private final QuantileMemo below =
      new QuantileMemo(2 * MEMO_SLOTS, (shape, p) -> new Gamma(shape, 1).quantile(p));
  private final QuantileMemo above =
      new QuantileMemo(MEMO_SLOTS, (shape, p) -> new Gamma(shape, 1).upperQuantile(p));

  RateReport(double level, @Nullable Double threshold) {
    this.tail = (1 - level) / 2;
    this.threshold = threshold;
  }

  static List<Output> outputs(boolean withThreshold) {
    List<Output> outputs = new ArrayList<>(ESTIMATES);
    Collections.addAll(outputs, ALPHA, BETA, PRIOR_ALPHA, PRIOR_BETA);
    outputs.add(
        Output.number(
            "Credibility", "the weight, from 0 to 1, of the group's own data against the prior."));
    Collections.addAll(outputs, EVENTS, EXPOSURE, ROWS, LOG_EVIDENCE, DISPERSION);
    if (withThreshold) {
      outputs.add(
          Output.number(
              "P(Above Threshold)", "with a threshold, the probability that the rate exceeds it."));
    }
    return outputs;
  }

  void write(RateFit fit, CountSummary sums, Cells row) {
    Gamma posterior = fit.posterior();
    double alpha = posterior.shape();
    double beta = posterior.rate();
    if (posterior.isProper()) {
      row.number(posterior.mean());
      row.number(below.of(alpha, tail) / beta).number(above.of(alpha, tail) / beta);
      row.number(below.of(alpha, 0.5) / beta).number(posterior.mode());
      row.number(posterior.sd()).number(alpha / beta / beta);
    } else {
      row.missing(ESTIMATES.size());
    }
    row.number(alpha).number(beta).number(fit.prior().shape()).number(fit.prior().rate());
    row.number(sums.totalExposure() / beta).number(sums.totalEvents()).number(sums.totalExposure());
    row.number(sums.rows()).number(sums.logEvidence(fit.prior())).number(sums.dispersion());
    if (threshold != null) {
      row.number(posterior.isProper() ? posterior.atLeast(threshold) : Double.NaN);
    }
  }
}
