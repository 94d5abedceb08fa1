package org.bayesnodes.engine.curves;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.math.algebra.Vectors;

/** The text in the Kept Rows column. docs/kept-rows.md gives the format. */
final class KeptRowsText {
  private static final CellText FORM =
      new CellText(StoredCurve.KEPT_ROWS, "BNR", StoredCurve.LENGTH_LIMIT);

  private KeptRowsText() {}

  /** The rows are sorted, so that the text does not tell in which order they came. */
  static String of(KeptRows rows) {
    return CellStreams.write(FORM, out -> write(rows.sorted(), out));
  }

  private static void write(KeptRows rows, DataOutputStream out) throws IOException {
    CurveSettings settings = rows.settings();
    settings.write(out);
    out.writeInt(rows.size());
    out.writeBoolean(rows.isThinned());
    for (int j = 0; j < settings.width(); j++) {
      out.writeShort(rows.levels(j).size());
      for (String level : rows.levels(j)) {
        out.writeUTF(level);
      }
    }
    for (int i = 0; i < rows.size(); i++) {
      for (int j = 0; j < settings.width(); j++) {
        if (settings.isCategory(j)) {
          out.writeShort((int) rows.column(j)[i]);
        } else {
          out.writeDouble(rows.column(j)[i]);
        }
      }
      out.writeDouble(rows.y(i));
      if (settings.variables().size() != null) {
        out.writeDouble(rows.size(i));
      }
      if (rows.isThinned()) {
        out.writeDouble(rows.multiplicity(i));
        out.writeDouble(rows.second(i));
        out.writeFloat((float) (rows.isLogged(i) ? -rows.stretch(i) : rows.stretch(i)));
      }
    }
  }

  /** The rows in a posterior's row, with the predictors in the order of the wanted ones. */
  static KeptRows read(StoredRow row, CurveSettings wanted) {
    KeptRows rows = CellStreams.read(FORM, row, FORM.read(row), KeptRowsText::read);
    if (rows.size() == 0) {
      return KeptRows.none(wanted);
    }
    CurveSettings own = rows.settings();
    int[] order = wanted.orderIn(own, StoredCurve.KEPT_ROWS, row);
    boolean sameSeasons =
        own.seasons().periods().equals(wanted.seasons().periods())
            && (own.seasons().isEmpty() || order[0] == 0);
    if (rows.isThinned() && !sameSeasons) {
      throw row.refusal(
          StoredCurve.KEPT_ROWS,
          "stands for more rows than it holds, and only under the seasons that they were learned with (%s, along '%s'). Choose the same, or fit all the data again."
              .formatted(Words.names(own.seasons().words()), own.name(0)));
    }
    return rows.reordered(wanted, order);
  }

  private static KeptRows read(DataInputStream in) throws IOException {
    CurveSettings settings = CurveSettings.read(in);
    int count = in.readInt();
    CellStreams.check(
        count >= 0 && count <= in.available() / (Double.BYTES + Short.BYTES * settings.width()));
    KeptRows.Carried carried =
        in.readBoolean()
            ? new KeptRows.Carried(
                new double[count], new double[count], new double[count], new double[count])
            : null;
    List<List<String>> levels = new ArrayList<>();
    for (int j = 0; j < settings.width(); j++) {
      List<String> names = new ArrayList<>();
      for (int left = in.readUnsignedShort(); left > 0; left--) {
        names.add(in.readUTF());
      }
      levels.add(names);
    }
    double[][] x = Vectors.matrix(settings.width(), count);
    double[] y = new double[count];
    double[] sizes = settings.variables().size() == null ? null : new double[count];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < x.length; j++) {
        x[j][i] =
            settings.isCategory(j)
                ? Objects.checkIndex(in.readUnsignedShort(), levels.get(j).size())
                : readAbove(Double.NEGATIVE_INFINITY, in);
      }
      y[i] = readAbove(Double.NEGATIVE_INFINITY, in);
      if (sizes != null) {
        sizes[i] = readAbove(0, in);
      }
      if (carried != null) {
        carried.multiplicities()[i] = readAbove(0, in);
        carried.seconds()[i] = readAbove(Double.NEGATIVE_INFINITY, in);
        float stretch = in.readFloat();
        CellStreams.check(stretch != 0 && Float.isFinite(stretch));
        carried.logged()[i] = stretch < 0 ? 1 : 0;
        carried.stretches()[i] = Math.abs(stretch);
      }
    }
    CellStreams.check(in.available() == 0);
    return new KeptRows(settings, x, levels, y, sizes, carried);
  }

  private static double readAbove(double bound, DataInputStream in) throws IOException {
    double value = in.readDouble();
    CellStreams.check(value > bound && Double.isFinite(value));
    return value;
  }
}
