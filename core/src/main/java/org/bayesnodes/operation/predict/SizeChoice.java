package org.bayesnodes.operation.predict;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;

/**
 * The column that the user chose for the sizes of new rows. Where none is chosen, it is the one
 * that the posterior was learned with.
 *
 * @param exposure for a posterior of counts, the column of exposures or trials
 * @param weight for a posterior of measurements, the column of weights
 */
public record SizeChoice(@Nullable String exposure, @Nullable String weight) {
  public static final SizeChoice AS_LEARNED = new SizeChoice(null, null);

  /** The column's name, or null where every row has the size 1. */
  @Nullable String column(PosteriorLayout layout, Schema data, boolean scored) {
    Traits traits = layout.kind().traits();
    boolean counts = traits.isDiscrete();
    if (layout.schema().size() > 0 && (counts ? weight : exposure) != null) {
      throw new InputException(
          counts
              ? "A weight applies to a regression, but this posterior is of counts. Use an exposure."
              : "An exposure applies to counts, but this posterior is of a regression. Use a weight.");
    }
    String chosen = counts ? exposure : weight;
    String learned = layout.variables().size();
    if (chosen != null || learned == null) {
      return chosen;
    }
    if (counts && scored && !data.has(learned)) {
      throw new InputException(
          "The posterior was learned per '%s', and the rows to score lack that column, so their counts cannot be compared with it. Add the column, or choose the one that holds their %s."
              .formatted(learned, traits.size().key()));
    }
    return data.has(learned) ? learned : null;
  }
}
