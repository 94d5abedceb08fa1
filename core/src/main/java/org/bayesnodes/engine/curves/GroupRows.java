package org.bayesnodes.engine.curves;

import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.sample.RowSample;
import org.jspecify.annotations.Nullable;

/**
 * A group's summary.
 *
 * @param history the rows of the previous posterior
 * @param fresh this run's rows, or a sample of them
 * @param found the fit, where it was made with passes over all of this run's rows
 */
public record GroupRows(RowSample history, RowSample fresh, @Nullable Findings found) {
  double rows() {
    return history.rows() + fresh.rows();
  }
}
