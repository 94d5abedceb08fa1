package org.bayesnodes.operation.compare;

/** Which rate or share is the best. */
public enum Better {
  /** As for conversions. */
  HIGHER,
  /** As for defects. */
  LOWER
}
