package org.bayesnodes.engine.term;

/**
 * A term of a few centred functions with independent coefficients, the weightiest first. It can be
 * a factor of a {@link Product}.
 */
public interface Margin extends Term {
  /** Writes all φ_k, from this position on. */
  void values(Row row, double[] into, int at);

  /** The same with no more than about so many functions. */
  Margin leading(int count);

  @Override
  default void put(Row row, Basis basis) {
    double[] values = basis.scratch(size());
    values(row, values, 0);
    basis.put(0, 1, values, 0, size());
  }
}
