package org.bayesnodes.operation.invert;

import java.util.List;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;

/**
 * What a reading says about x. A number that does not exist is NaN.
 *
 * @param extrapolated whether the curve does not give the reading within the observed range of x
 */
record Inverse(
    double estimate, double lower, double upper, boolean extrapolated, boolean ambiguous) {
  /** The columns, in the order of {@link #write}. */
  static final List<Output> OUTPUTS =
      List.of(
          Output.number(
              "Estimate",
              "the x at which the curve gives the reading; missing if it never does, or only beyond what the standards support."),
          Output.number(
              "Lower",
              "the lowest x whose predictive interval holds the reading; missing if there is no such bound."),
          Output.number("Upper", "the highest such x."),
          new Output(
              "Extrapolated",
              Output.Type.BOOLEAN,
              "whether the curve does not give the reading within the range of x that it has seen."),
          new Output(
              "Ambiguous",
              Output.Type.BOOLEAN,
              "whether the reading fits separate ranges of x. Lower and Upper then span them all."));

  void write(double[][] columns, int row) {
    columns[0][row] = estimate;
    columns[1][row] = Cells.finite(lower);
    columns[2][row] = Cells.finite(upper);
    columns[3][row] = extrapolated ? 1 : 0;
    columns[4][row] = ambiguous ? 1 : 0;
  }
}
