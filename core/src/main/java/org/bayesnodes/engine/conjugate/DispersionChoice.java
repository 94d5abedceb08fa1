package org.bayesnodes.engine.conjugate;

/** Whether counts may vary more from row to row than chance explains. */
public enum DispersionChoice {
  /** As much as the rows show, if they show it. */
  AUTOMATIC,
  /** Never: the textbook model. */
  NONE;

  public static final DispersionChoice DEFAULT = AUTOMATIC;
}
