package org.bayesnodes.plot;

/** The colours of a heat map. */
public enum Palette {
  COOL_WARM,
  HEAT,
  VIRIDIS
}
