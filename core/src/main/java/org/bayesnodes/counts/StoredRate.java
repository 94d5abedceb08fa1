package org.bayesnodes.counts;

import java.util.List;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.model.Storage;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Output;

/** How a group's history comes back from the rows of a count posterior. */
abstract class StoredRate implements Storage<RateHistory> {
  /** The columns that give a group's posterior, and let its rows be merged. */
  static final List<Output> TOTALS =
      List.of(
          RateReport.ALPHA,
          RateReport.BETA,
          RateReport.PRIOR_ALPHA,
          RateReport.PRIOR_BETA,
          RateReport.EVENTS,
          RateReport.EXPOSURE);

  @Override
  public RateHistory restore(StoredRow row) {
    Gamma posterior = new Gamma(size(row, RateReport.ALPHA), size(row, RateReport.BETA));
    if (!(posterior.shape() > 0) || Double.isNaN(posterior.rate())) {
      throw posterior.shape() > 0
          ? row.refusal(RateReport.BETA, "is missing. It is the Gamma rate, and must be 0 or more.")
          : row.refusal(
              RateReport.ALPHA, "is missing or 0. It is the Gamma shape, and must be above 0.");
    }
    Gamma prior = new Gamma(size(row, RateReport.PRIOR_ALPHA), size(row, RateReport.PRIOR_BETA));
    double events = size(row, RateReport.EVENTS);
    double exposure = size(row, RateReport.EXPOSURE);
    if (!Double.isNaN(events + exposure)) {
      boolean hasPrior = prior.shape() > 0 && prior.rate() >= 0;
      CountSummary sums =
          CountSummary.restore(
              events,
              exposure,
              Math.rint(size(row, RateReport.ROWS)),
              size(row, RateReport.DISPERSION),
              hasPrior ? row.number(RateReport.LOG_EVIDENCE) : Double.NaN,
              prior);
      if (hasPrior && matches(posterior, sums.update(prior))) {
        return new RateHistory(sums, prior, RateHistory.Source.SETTINGS);
      }
      // An edit counts. The totals stay where some prior leads from them to the edited values.
      if (posterior.shape() > events && posterior.rate() >= exposure) {
        Gamma implied = new Gamma(posterior.shape() - events, posterior.rate() - exposure);
        return new RateHistory(sums, implied, RateHistory.Source.STATED);
      }
    }
    return new RateHistory(CountSummary.EMPTY, posterior, RateHistory.Source.STATED);
  }

  private static double size(StoredRow row, Output column) {
    double value = row.number(column);
    if (value < 0 || Double.isInfinite(value)) {
      throw row.refusal(
          column, "is " + Words.number(value) + ", but cannot be negative or infinite.");
    }
    return value;
  }

  /** Whether the two are the same, but for the rounding of a spreadsheet. */
  static boolean matches(Gamma one, Gamma other) {
    return Math.abs(one.shape() - other.shape()) <= 1e-8 * one.shape()
        && Math.abs(one.rate() - other.rate()) <= 1e-8 * one.rate();
  }

  /** Rows of one group merge with their prior counted once, so they must share it. */
  @Override
  public void requireMergeable(RateHistory known, RateHistory next, StoredRow row) {
    if (known.prior() != null && next.prior() != null && !matches(known.prior(), next.prior())) {
      throw row.refusal(
          next.source() == RateHistory.Source.STATED ? RateReport.ALPHA : RateReport.PRIOR_ALPHA,
          "belongs to another prior than an earlier row of the same group, so the two cannot be"
              + " merged. Fit all parts with one prior, or merge them with the learned prior.");
    }
  }

  @Override
  public RateHistory empty() {
    return RateHistory.EMPTY;
  }

  @Override
  public boolean hasData(RateHistory history) {
    return history.sums().totalExposure() > 0;
  }

  @Override
  public RateHistory merge(RateHistory first, RateHistory second) {
    return first.plus(second);
  }

  @Override
  public Storage.Fading<RateHistory> fading() {
    return RateHistory::faded;
  }

  @Override
  public int groupsAtOnce() {
    return 4096;
  }
}
