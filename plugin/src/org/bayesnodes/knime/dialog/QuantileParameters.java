package org.bayesnodes.knime.dialog;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;

/** The settings of a node that can add a quantile to its forecasts. */
public abstract class QuantileParameters extends QueryParameters {
  @Widget(
      title = "Add a quantile, such as a stock level",
      description = "Adds the column <i>Quantile</i>.")
  @ValueReference(UseQuantile.class)
  @Layout(Sections.Results.class)
  boolean useQuantile;

  @Widget(
      title = "Quantile or service level (0.95 means 95%)",
      description = "The probability that what is forecast does not exceed <i>Quantile</i>.")
  @Effect(predicate = UseQuantile.class, type = EffectType.SHOW)
  @Layout(Sections.Results.class)
  @Persistor(Stored.Quantile.class)
  String quantile = "0.95";

  /** The quantile's probability, or null where none is asked for. */
  protected @Nullable Double quantile() {
    return useQuantile ? NumberText.decimal("quantile level", quantile) : null;
  }

  static final class UseQuantile implements BooleanReference {}

  interface Stored {
    final class Quantile extends StoredNumber.Share {}
  }
}
