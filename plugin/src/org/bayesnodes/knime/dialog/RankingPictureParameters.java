package org.bayesnodes.knime.dialog;

import org.bayesnodes.picture.GroupOrder;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of an image output that has a row for each group. */
@LoadDefaultsForAbsentFields
public final class RankingPictureParameters extends PictureParameters {
  enum Order {
    @Label(value = "By value", description = "The highest is at the top.")
    VALUE,
    @Label(value = "As in the table", description = "Use this for months or age bands.")
    TABLE
  }

  @Widget(title = "Order of the groups", description = "How the picture lists several groups.")
  @ValueSwitchWidget
  @Effect(predicate = Drawn.class, type = EffectType.SHOW)
  Order order = Order.VALUE;

  @Override
  GroupOrder order() {
    return GroupOrder.valueOf(order.name());
  }
}
