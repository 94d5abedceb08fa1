package org.bayesnodes.operation.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;

/** Evenly spaced values of a continuous observation, both ends included. */
record DensityAxis(Range range, int size) implements ValueAxis {
  static final List<Output> OUTPUTS =
      List.of(
          Output.number("Y", "a value of the target."),
          Output.number(
              "Density",
              "the probability density of that y at that x. Where many rows share the least or greatest y, that value's own probability is left out."));

  @Override
  public void tabulate(Distribution forecast, Supplier<Cells> rows, Consumer<Cells> end) {
    for (int i = 0; i < size; i++) {
      double value = range.point(i, size);
      end.accept(rows.get().number(value).number(forecast.density(value)));
    }
  }
}
