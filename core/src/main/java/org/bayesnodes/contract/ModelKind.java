package org.bayesnodes.contract;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/** A kind of model, as the registry lists it: what holds for it under any settings. */
public interface ModelKind {
  /** Its name in the Model column. Stored posteriors hold it, so it never changes. */
  String id();

  /** The node that learns it, for messages. */
  String node();

  Traits traits();

  /** Every column that its posterior may have, apart from the groups, the times and Model. */
  List<Output> outputs();

  /** The columns without which a table is no posterior of this kind. */
  List<Output> essentials();

  /** What forecasts from stored rows with this recipe. */
  Forecaster<?> forecaster(Recipe recipe);

  /**
   * The recipe of a table that has no Model column, from the {@link #essentials} of its first row.
   * Only the kinds that format 1 knew, or that can be typed in, have one.
   */
  default @Nullable Recipe recipeOfFormat1(StoredRow first) {
    return null;
  }
}
