package org.bayesnodes.engine.format2;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/** The numbers and names in a cell. What makes no sense throws an IllegalArgumentException. */
final class Bytes extends DataInputStream {
  @FunctionalInterface
  interface Reader<T> {
    T read(Bytes in) throws IOException;
  }

  private Bytes(byte[] bytes) {
    super(new ByteArrayInputStream(bytes));
  }

  /** Reads the row's cell of this form, and refuses one that is damaged. */
  static <T> T read(CellText form, StoredRow row, Reader<T> reader) {
    try (Bytes in = new Bytes(form.read(row))) {
      return reader.read(in);
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw form.invalid(row);
    }
  }

  static void check(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }

  double[] readNumbers() throws IOException {
    double[] values = new double[readUnsignedShort()];
    for (int i = 0; i < values.length; i++) {
      values[i] = readDouble();
    }
    return values;
  }

  List<String> readNames() throws IOException {
    List<String> names = new ArrayList<>();
    for (int left = readUnsignedShort(); left > 0; left--) {
      names.add(readUTF());
    }
    return names;
  }

  double readAbove(double bound) throws IOException {
    double value = readDouble();
    check(value > bound && Double.isFinite(value));
    return value;
  }

  /** The columns that the cell was learned from. Its seasons follow them, and are passed over. */
  Variables readVariables() throws IOException {
    List<String> predictors = new ArrayList<>();
    Map<String, PredictorKind> kinds = new HashMap<>();
    for (int left = readUnsignedByte(); left > 0; left--) {
      String name = readUTF();
      String kind = readUTF();
      predictors.add(name);
      if (!kind.isEmpty()) {
        kinds.put(name, PredictorKind.valueOf(kind));
      }
    }
    Variables variables = new Variables(predictors, readName(), readName(), kinds);
    readUTF();
    return variables;
  }

  private @Nullable String readName() throws IOException {
    String name = readUTF();
    return name.isEmpty() ? null : name;
  }
}
