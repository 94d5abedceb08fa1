package org.bayesnodes.engine.curves;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.Noise;

/** The text in the State column of an automatic curve: the fit, or why there is none. */
public final class StoredCurve {
  public static final Output STATE =
      Output.text("State", "all that is needed to predict, as text. Store it whole.");

  public static final Output KEPT_ROWS =
      Output.text(
          "Kept Rows",
          "for automatic curves, up to 400 of the group's own rows (more with over 140 levels), with their x and y, as text that anyone can decode. Continuing and merging need it. Remove this column before you share a posterior: it predicts without it.");

  /** The last columns of such a posterior. */
  public static final List<Output> OUTPUTS = List.of(STATE, KEPT_ROWS);

  static final int LENGTH_LIMIT = 10_000_000;

  private static final CellText FORM = new CellText(STATE, "BNF", LENGTH_LIMIT);

  private StoredCurve() {}

  /** Whether the row's State is that of an automatic curve. */
  public static boolean isIn(StoredRow row) {
    return FORM.isIn(row);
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
  public static CurveSettings settings(StoredRow row) {
    return CellStreams.read(FORM, row, FORM.read(row), CurveSettings::read);
  }

  static String text(CurveSettings settings, Outcome outcome) {
    return CellStreams.write(
        FORM,
        out -> {
          settings.write(out);
          out.writeBoolean(outcome.fit() != null);
          if (outcome.fit() instanceof AdditiveCurve curve) {
            out.writeDouble(curve.observedResponse().from());
            out.writeDouble(curve.observedResponse().to());
            out.writeDouble(curve.typicalSize());
            out.write(curve.model().toBytes());
          } else {
            out.writeUTF(outcome.notes().get(0));
          }
        });
  }

  /** The row's fit, for predictors in the order of the wanted ones. */
  static Outcome read(StoredRow row, CurveSettings wanted, Noise.Reader<?> noise) {
    byte[] bytes = FORM.read(row);
    int[] order =
        wanted.orderIn(CellStreams.read(FORM, row, bytes, CurveSettings::read), STATE, row);
    return CellStreams.read(
        FORM,
        row,
        bytes,
        in -> {
          CurveSettings.read(in);
          if (!in.readBoolean()) {
            return Outcome.failure(in.readUTF());
          }
          Range response = new Range(in.readDouble(), in.readDouble());
          double typicalSize = in.readDouble();
          AdditiveModel<?> model = AdditiveModel.fromBytes(in.readAllBytes(), noise);
          CellStreams.check(model.domains().size() == order.length);
          return Outcome.of(new AdditiveCurve(model, response, typicalSize, order, List::of), null);
        });
  }
}
