package org.bayesnodes.counts;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.posterior.StoredRow;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Field;

/**
 * What a row of a count posterior says.
 *
 * @param posterior the row's Alpha and Beta
 * @param stated whether those are the user's own: typed in, or edited afterwards
 */
record History(Gamma posterior, Gamma prior, CountSummary summary, boolean stated) {
  /** The columns to read. */
  static final Map<String, Field.Form> COLUMNS = columns();

  private static Map<String, Field.Form> columns() {
    Map<String, Field.Form> columns = new HashMap<>();
    Stream.of(
            "Alpha",
            "Beta",
            "Prior Alpha",
            "Prior Beta",
            "Events",
            "Exposure",
            "Rows",
            "Log Evidence",
            "Dispersion")
        .forEach(name -> columns.put(name, Field.Form.NUMBER));
    columns.put(Layout.LAST_TIME, Field.Form.TIME);
    columns.put(RateTable.AS_OF, Field.Form.TIME);
    return Map.copyOf(columns);
  }

  static History of(StoredRow row) {
    Gamma posterior = new Gamma(size(row, "Alpha"), size(row, "Beta"));
    if (!(posterior.shape() > 0) || Double.isNaN(posterior.rate())) {
      throw posterior.shape() > 0
          ? row.refusal("Beta", "is missing. It is the Gamma rate, and must be 0 or more.")
          : row.refusal("Alpha", "is missing or 0. It is the Gamma shape, and must be above 0.");
    }
    Gamma prior = new Gamma(size(row, "Prior Alpha"), size(row, "Prior Beta"));
    double events = size(row, "Events");
    double exposure = size(row, "Exposure");
    if (prior.shape() > 0 && !Double.isNaN(prior.rate() + events + exposure)) {
      CountSummary summary =
          CountSummary.restore(
              events,
              exposure,
              Math.rint(size(row, "Rows")),
              size(row, "Dispersion"),
              row.number("Log Evidence"),
              prior);
      if (posterior.matches(prior.after(summary))) {
        return new History(posterior, prior, summary, false);
      }
      // An edit counts. The totals stay where some prior leads from them to the edited values.
      if (posterior.shape() > events && posterior.rate() >= exposure) {
        Gamma implied = new Gamma(posterior.shape() - events, posterior.rate() - exposure);
        return new History(posterior, implied, summary, true);
      }
    }
    return new History(posterior, posterior, CountSummary.EMPTY, true);
  }

  private static double size(StoredRow row, String column) {
    double value = row.number(column);
    if (value < 0 || Double.isInfinite(value)) {
      throw row.refusal(
          column, "is " + Words.number(value) + ", but cannot be negative or infinite.");
    }
    return value;
  }

  /** Rows of one group merge with their prior counted once, so they must share it. */
  void requirePrior(Gamma known, StoredRow row) {
    if (!known.matches(prior)) {
      throw row.refusal(
          stated ? "Alpha" : "Prior Alpha",
          "belongs to another prior than an earlier row of the same group, so the two cannot be"
              + " merged. Fit all parts with one prior, or merge them with the learned prior.");
    }
  }
}
