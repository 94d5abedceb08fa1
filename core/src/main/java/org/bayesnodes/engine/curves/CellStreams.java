package org.bayesnodes.engine.curves;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.StoredRow;

/** Writes and reads a cell's bytes as a stream of numbers and names. */
final class CellStreams {
  @FunctionalInterface
  interface Writer {
    void write(DataOutputStream out) throws IOException;
  }

  /** It throws an IllegalArgumentException for what makes no sense. */
  @FunctionalInterface
  interface Reader<T> {
    T read(DataInputStream in) throws IOException;
  }

  private CellStreams() {}

  static String write(CellText form, Writer writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(4096);
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      writer.write(out);
    } catch (IOException e) {
      throw new InputException(
          "A name or a level is longer than the limit of 65,535 bytes. Shorten it.", e);
    }
    return form.write(bytes.toByteArray());
  }

  static <T> T read(CellText form, StoredRow row, byte[] bytes, Reader<T> reader) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      return reader.read(in);
    } catch (IOException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | InputException e) {
      throw form.invalid(row);
    }
  }

  static void check(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }
}
