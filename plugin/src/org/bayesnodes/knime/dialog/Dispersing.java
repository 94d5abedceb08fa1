package org.bayesnodes.knime.dialog;

import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.knime.node.parameters.widget.choices.Label;

/** The dialog's words for a {@link DispersionChoice}. */
public enum Dispersing {
  @Label(
      value = "Widen the intervals to match (automatic)",
      description =
          "Counts are taken as Poisson, and successes as binomial, unless the rows speak against that.")
  AUTOMATIC,
  @Label(
      value = "Ignore that (none)",
      description = "Counts are always taken as Poisson, and successes as binomial.")
  NONE;

  public static final String TITLE = "If counts vary more than chance explains";

  public static final String DESCRIPTION =
      """
      The dispersion. Real counts mostly do vary more, because events come in clusters or the \
      conditions change from row to row. The column <i>Dispersion Used</i> gives the factor.""";

  public DispersionChoice choice() {
    return this == NONE ? DispersionChoice.NONE : DispersionChoice.AUTOMATIC;
  }
}
