package org.bayesnodes.model.regression;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.contract.StoredRow;
import org.jspecify.annotations.Nullable;

/**
 * What a posterior row's State holds: a group's model and summary.
 *
 * @param summary null for a group without rows
 */
record State(PolynomialSettings model, @Nullable Summary summary) {
  /** The summary in the terms of another model of the same columns. */
  @Nullable Summary summaryFor(PolynomialSettings wanted, StoredRow row) {
    if (wanted.equals(model)) {
      return summary;
    }
    int[] order = wanted.predictors().stream().mapToInt(model.predictors()::indexOf).toArray();
    if (order.length != model.predictors().size()
        || Arrays.stream(order).anyMatch(j -> j < 0)
        || !wanted.target().equals(model.target())
        || !Objects.equals(wanted.weight(), model.weight())) {
      throw row.refusal(
          Polynomial.STATE,
          "was fitted on other columns (%s) than those wanted here (%s). Choose the same columns, or start without it."
              .formatted(model.columns(), wanted.columns()));
    }
    int degree = wanted.degree().highest();
    if (summary != null && degree > model.degree().highest()) {
      throw row.refusal(
          Polynomial.STATE,
          "holds the data up to degree %s, and cannot supply degree %s. Lower the degree, or fit all the data again."
              .formatted(model.degree().highest(), degree));
    }
    return summary == null ? null : summary.select(order, degree);
  }
}
