package org.bayesnodes.operation.totals;

import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.predict.SizeChoice;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Predictive Totals.
 *
 * @param by the columns whose values each get a total; without any, all rows make one
 * @param multiplier the column by which each row's value is multiplied, such as a price, if any
 * @param observed the column of observed values, if any
 * @param quantile the probability of the extra quantile, such as a service level, if any
 * @param level the probability that the equal-tailed intervals hold
 */
public record TotalsSettings(
    List<String> by,
    @Nullable String multiplier,
    @Nullable String observed,
    @Nullable Double quantile,
    SizeChoice size,
    double level,
    MissingValues missing) {

  public static final TotalsSettings DEFAULT =
      new TotalsSettings(
          List.of(),
          null,
          null,
          null,
          SizeChoice.AS_LEARNED,
          Interval.DEFAULT_LEVEL,
          MissingValues.DEFAULT);

  public TotalsSettings {
    by = List.copyOf(by);
    if (by.stream().distinct().count() < by.size()) {
      throw new InputException("A column to sum by is named twice: " + Words.names(by) + ".");
    }
    Require.probability("interval level", level);
    if (quantile != null) {
      Require.probability("quantile level", quantile);
    }
  }
}
