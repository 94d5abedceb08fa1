package org.bayesnodes.operation.compare;

/** Which rate, share or mean is the best. */
public enum Better {
  /** As for conversions. */
  HIGHER,
  /** As for defects. */
  LOWER
}
