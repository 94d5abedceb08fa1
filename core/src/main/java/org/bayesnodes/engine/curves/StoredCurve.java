package org.bayesnodes.engine.curves;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.format2.Format2Curves;
import org.bayesnodes.engine.sample.Layout;
import org.bayesnodes.engine.sample.RowSample;
import org.bayesnodes.engine.sample.SampleBytes;
import org.bayesnodes.engine.term.Numbers;

/** The texts in the State and Kept Rows columns of an automatic curve. */
public final class StoredCurve {
  public static final Output STATE =
      Output.text("State", "all that is needed to predict, as text. Store it whole.");

  public static final Output KEPT_ROWS =
      Output.text(
          "Kept Rows",
          "for automatic curves in a job that continues, or where rows are to be kept: the group's own rows, as text that anyone can decode. Continuing and merging need it. Remove this column before you share a posterior: it predicts without it.");

  /** The last columns of such a posterior. */
  public static final List<Output> OUTPUTS = List.of(STATE, KEPT_ROWS);

  private static final int LENGTH_LIMIT = 250_000_000;
  private static final CellText CURVE = new CellText(STATE, "BNC", LENGTH_LIMIT);
  private static final CellText ROWS = new CellText(KEPT_ROWS, "BNK", LENGTH_LIMIT);

  private StoredCurve() {}

  /** Whether the row's State is that of an automatic curve, of any format. */
  public static boolean isIn(StoredRow row) {
    return CURVE.isIn(row) || Format2Curves.isIn(row);
  }

  /** Refuses a row that holds another kind of State, such as a polynomial's. */
  static void requireIn(StoredRow row) {
    if (!isIn(row) && row.text(STATE) != null && row.text(KEPT_ROWS) == null) {
      throw row.refusal(
          STATE,
          "is damaged, or holds a polynomial among automatic curves. Learn all rows of one posterior with the same shape.");
    }
  }

  /** What the row's State was learned from. */
  public static Variables variables(StoredRow row) {
    return Format2Curves.isIn(row)
        ? Format2Curves.variables(row)
        : CellStreams.read(CURVE, row, CURVE.read(row), StoredVariables::read);
  }

  static String text(Variables variables, Outcome outcome) {
    return CellStreams.write(
        CURVE,
        out -> {
          StoredVariables.write(variables, out);
          out.writeBoolean(outcome.fit() != null);
          if (outcome.fit() instanceof AdditiveCurve curve) {
            Numbers.write(
                out,
                curve.observedResponse().from(),
                curve.observedResponse().to(),
                curve.typicalSize());
            curve.curve().write(out);
          } else {
            out.writeUTF(outcome.notes().get(0));
          }
        });
  }

  /** The row's fit, for predictors in the order of the wanted ones. */
  static Outcome read(StoredRow row, Variables wanted, boolean counts) {
    if (Format2Curves.isIn(row)) {
      return Format2Curves.fit(row, wanted, counts);
    }
    byte[] bytes = CURVE.read(row);
    int[] order =
        wanted.orderIn(CellStreams.read(CURVE, row, bytes, StoredVariables::read), STATE, row);
    return CellStreams.read(
        CURVE,
        row,
        bytes,
        in -> {
          StoredVariables.read(in);
          if (!in.readBoolean()) {
            return Outcome.failure(in.readUTF());
          }
          double[] v = Numbers.read(in);
          return Outcome.of(
              new AdditiveCurve(row, in.readAllBytes(), new Range(v[0], v[1]), v[2], order), null);
        });
  }

  static String text(Variables variables, RowSample rows) {
    return CellStreams.write(
        ROWS,
        out -> {
          StoredVariables.write(variables, out);
          SampleBytes.write(rows, out);
        });
  }

  /** The rows in a posterior's row, in the wanted layout. */
  static RowSample rows(StoredRow row, Layout wanted) {
    if (Format2Curves.holdsRows(row)) {
      Format2Curves.Kept kept = Format2Curves.rows(row, wanted.variables());
      return RowSample.of(wanted, kept.batch(), kept.multiplicities()).dated(row.lastTime());
    }
    byte[] bytes = ROWS.read(row);
    int[] order =
        wanted
            .variables()
            .orderIn(CellStreams.read(ROWS, row, bytes, StoredVariables::read), KEPT_ROWS, row);
    return CellStreams.read(
            ROWS, row, bytes, in -> SampleBytes.read(in, StoredVariables.read(in), wanted, order))
        .dated(row.lastTime());
  }

  /** The time column and the half-life with which the row's rows were kept. */
  static Layout layout(StoredRow row, Variables wanted) {
    return Format2Curves.holdsRows(row)
        ? new Layout(wanted, null, Double.POSITIVE_INFINITY)
        : CellStreams.read(
            ROWS,
            row,
            ROWS.read(row),
            in -> {
              StoredVariables.read(in);
              return SampleBytes.layout(in, wanted);
            });
  }
}
