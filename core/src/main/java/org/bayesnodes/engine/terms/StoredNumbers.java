package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Arrays of up to 65,535 numbers in a stored form, each after its length. */
public final class StoredNumbers {
  private StoredNumbers() {}

  public static void write(DataOutput out, double... values) throws IOException {
    out.writeShort(values.length);
    for (double value : values) {
      out.writeDouble(value);
    }
  }

  public static double[] read(DataInput in) throws IOException {
    double[] values = new double[in.readUnsignedShort()];
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readDouble();
    }
    return values;
  }
}
