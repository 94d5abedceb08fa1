package org.bayesnodes.picture;

/** The colours of a heat map. */
public enum Palette {
  COOL_WARM,
  HEAT,
  VIRIDIS
}
