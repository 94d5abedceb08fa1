package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/** What the State and the Kept Rows of a format-2 automatic curve hold. */
public final class Format2Curves {
  private static final int LENGTH_LIMIT = 10_000_000;
  private static final CellText STATE = new CellText(Output.text("State", ""), "BNF", LENGTH_LIMIT);
  private static final CellText ROWS =
      new CellText(Output.text("Kept Rows", ""), "BNR", LENGTH_LIMIT);

  /**
   * A group's real rows, without times or positions.
   *
   * @param multiplicities how many rows each stands for; null unless they were thinned
   */
  @SuppressWarnings("ArrayRecordComponent") // It hands an array over, and is never compared.
  public record Kept(Batch batch, double @Nullable [] multiplicities) {}

  private Format2Curves() {}

  /** Whether the row's State is such a curve. */
  public static boolean isIn(StoredRow row) {
    return STATE.isIn(row);
  }

  /** Whether the row has Kept Rows of this format. They may yet be damaged. */
  public static boolean holdsRows(StoredRow row) {
    return ROWS.isIn(row);
  }

  /** What the row's State was learned from. */
  public static Variables variables(StoredRow row) {
    return Bytes.read(STATE, row, Bytes::readVariables);
  }

  /** The stored fit of counts or else of numbers, with the predictors in the wanted order. */
  public static Outcome fit(StoredRow row, Variables wanted, boolean counts) {
    return Bytes.read(
        STATE,
        row,
        in -> {
          int[] order = wanted.orderIn(in.readVariables(), STATE.column(), row);
          return in.readBoolean()
              ? Outcome.of(new StoredFit(in, order, counts), null)
              : Outcome.failure(in.readUTF());
        });
  }

  /** The Kept Rows, with the predictors in the wanted order. */
  public static Kept rows(StoredRow row, Variables wanted) {
    return Bytes.read(
        ROWS,
        row,
        in -> {
          Variables own = in.readVariables();
          return readRows(in, own, wanted.orderIn(own, ROWS.column(), row));
        });
  }

  private static Kept readRows(Bytes in, Variables own, int[] order) throws IOException {
    int width = order.length;
    int count = in.readInt();
    Bytes.check(count >= 0 && count <= in.available() / (Double.BYTES + Short.BYTES * width));
    double[] multiplicities = in.readBoolean() ? new double[count] : null;
    List<Levels> levels = new ArrayList<>();
    for (int j = 0; j < width; j++) {
      levels.add(new Levels(in.readNames()));
    }
    double[][] x = Vectors.matrix(width, count);
    double[] y = new double[count];
    double[] sizes = own.size() == null ? null : new double[count];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < width; j++) {
        x[j][i] =
            own.kind(j) == PredictorKind.CATEGORY
                ? levels.get(j).position(in.readUnsignedShort())
                : in.readAbove(Double.NEGATIVE_INFINITY);
      }
      y[i] = in.readAbove(Double.NEGATIVE_INFINITY);
      if (sizes != null) {
        sizes[i] = in.readAbove(0);
      }
      if (multiplicities != null) {
        multiplicities[i] = in.readAbove(0);
        in.skipNBytes(Double.BYTES + Float.BYTES); // An invented y, and a factor on its residual.
      }
    }
    Bytes.check(in.available() == 0);
    Rows rows =
        new Rows(
            Arrays.stream(order).mapToObj(j -> x[j]).toArray(double[][]::new),
            sizes,
            Arrays.stream(order).mapToObj(j -> levels.get(j).names()).toList());
    return new Kept(new Batch(rows, y, null, null, count), multiplicities);
  }
}
