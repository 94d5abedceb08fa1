package org.bayesnodes.math.distribution;

import org.apache.commons.numbers.gamma.InverseErfc;

/** The standard normal distribution. */
public final class Normal {
  private Normal() {}

  /** The point with this probability below it: −√2 erfc⁻¹(2p). */
  public static double quantile(double probability) {
    return -Math.sqrt(2) * InverseErfc.value(2 * probability);
  }
}
