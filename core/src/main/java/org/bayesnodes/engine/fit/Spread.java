package org.bayesnodes.engine.fit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.engine.term.Row;

/**
 * How the noise's scale changes from row to row: a second linear predictor, of the predictors and
 * of the curve's own value. Beyond the data it stays level. It is immutable.
 *
 * @param slot where a row holds the curve's value, which runs from {@code low} over {@code width}
 * @param offset what is added after the terms, so that residuals have their expected size
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
record Spread(
    Design design, double[] coefficients, int slot, double low, double width, double offset) {
  static final Spread NONE = new Spread(new Design(List.of(), null), new double[0], 0, 0, 1, 0);

  /**
   * No row's noise is taken as more than a hundred times, or less than a hundredth of, the usual.
   */
  private static final double REACH = Math.log(100);

  boolean changes() {
    return design.count() > 0;
  }

  static double held(double shape) {
    return Math.max(-REACH, Math.min(REACH, shape));
  }

  Spread withOffset(double other) {
    return new Spread(design, coefficients, slot, low, width, other);
  }

  /** It changes the row, and the basis is scratch space. */
  double at(Row row, double eta, Basis basis) {
    if (!changes()) {
      return offset;
    }
    row.setPlain(slot, (eta - low) / width);
    basis.clear();
    design.put(row.held(), basis);
    return offset + held(basis.dot(0, basis.length(), coefficients));
  }

  void write(DataOutput out) throws IOException {
    design.write(out);
    Numbers.write(out, coefficients);
    Numbers.write(out, slot, low, width, offset);
  }

  static Spread read(DataInput in) throws IOException {
    Design design = Design.read(in);
    double[] coefficients = Numbers.read(in);
    double[] v = Numbers.read(in);
    return new Spread(design, coefficients, (int) v[0], v[1], v[2], v[3]);
  }
}
