package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Arrays of numbers in a stored form, each after its length. */
public final class Numbers {
  /** More than a cell can hold, so that a damaged length takes no memory. */
  private static final int MOST = 1 << 25;

  private Numbers() {}

  public static void write(DataOutput out, double... values) throws IOException {
    out.writeInt(values.length);
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    out.write(bytes.array());
  }

  public static double[] read(DataInput in) throws IOException {
    double[] values = new double[count(in)];
    byte[] bytes = new byte[Double.BYTES * values.length];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
    return values;
  }

  /** Reads an int that says how many things follow. */
  public static int count(DataInput in) throws IOException {
    return Objects.checkIndex(in.readInt(), MOST);
  }

  public static void writeNames(DataOutput out, List<String> names) throws IOException {
    out.writeInt(names.size());
    for (String name : names) {
      out.writeUTF(name);
    }
  }

  public static List<String> readNames(DataInput in) throws IOException {
    List<String> names = new ArrayList<>();
    for (int left = count(in); left > 0; left--) {
      names.add(in.readUTF());
    }
    return names;
  }
}
