package org.bayesnodes.engine.dispersion;

import java.util.function.BiConsumer;
import org.bayesnodes.contract.Population;

/** The sums of one pass over the groups, named by the constants of an enum. */
public final class Sums<N extends Enum<N>> {
  private final double[] values;

  private Sums(double[] values) {
    this.values = values;
  }

  public static <S, N extends Enum<N>> Sums<N> over(
      Population<S> groups, Class<N> names, BiConsumer<S, Sums<N>> term) {
    return new Sums<>(
        groups.sum(
            names.getEnumConstants().length,
            (group, sums) -> term.accept(group, new Sums<>(sums))));
  }

  @SuppressWarnings("EnumOrdinal") // The positions never leave this class.
  public void add(N name, double value) {
    values[name.ordinal()] += value;
  }

  @SuppressWarnings("EnumOrdinal")
  public double of(N name) {
    return values[name.ordinal()];
  }
}
