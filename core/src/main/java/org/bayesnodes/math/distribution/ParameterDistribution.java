package org.bayesnodes.math.distribution;

/** What is known about a parameter of 0 or more, such as a rate or a share. */
public interface ParameterDistribution extends Distribution {
  /** The same distribution over the whole line. It must be proper. */
  Stretched stretched();
}
