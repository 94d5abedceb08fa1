package org.bayesnodes.spark.ship;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Sends an array of numbers exactly. A regression keeps its rows in this form between its passes,
 * and moving them took longer than summing them. Most columns hold counts, codes or few decimals,
 * so they go as whole multiples of a power of ten, in two or four bytes each.
 */
final class PackedNumbers extends Serializer<double[]> {
  /** A shorter array is not worth a search. */
  private static final int FEW = 32;

  /** Four bytes hold no more digits. */
  private static final double FINEST = 1e9;

  /** Number i is (origin + steps[i]) / scale, bit for bit. */
  @SuppressWarnings("ArrayRecordComponent") // Only read.
  private record Steps(double origin, double scale, int[] steps, int width) {}

  @Override
  public void write(Kryo kryo, Output bytes, double[] numbers) {
    Steps packed = numbers.length < FEW ? null : steps(numbers);
    int width = packed == null ? Double.BYTES : packed.width;
    bytes.writeVarInt(numbers.length, true);
    bytes.writeByte(width);
    ByteBuffer body = ByteBuffer.allocate(width * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
    if (packed == null) {
      body.asDoubleBuffer().put(numbers);
    } else {
      bytes.writeDouble(packed.origin);
      bytes.writeDouble(packed.scale);
      for (int i = 0; i < numbers.length; i++) {
        if (width == Short.BYTES) {
          body.putShort(i * width, (short) packed.steps[i]);
        } else {
          body.putInt(i * width, packed.steps[i]);
        }
      }
    }
    bytes.writeBytes(body.array());
  }

  private static @Nullable Steps steps(double[] numbers) {
    for (double scale = 1; scale <= FINEST; scale *= 10) {
      Steps packed =
          steps(numbers, FEW, scale) == null ? null : steps(numbers, numbers.length, scale);
      if (packed != null) {
        return packed;
      }
    }
    return null;
  }

  private static @Nullable Steps steps(double[] numbers, int count, double scale) {
    double origin = Math.rint(numbers[0] * scale);
    int[] steps = new int[count];
    boolean small = true;
    for (int i = 0; i < count; i++) {
      steps[i] = (int) (Math.rint(numbers[i] * scale) - origin);
      if (Double.doubleToRawLongBits((origin + steps[i]) / scale)
          != Double.doubleToRawLongBits(numbers[i])) {
        return null;
      }
      small &= steps[i] == (short) steps[i];
    }
    return new Steps(origin, scale, steps, small ? Short.BYTES : Integer.BYTES);
  }

  @Override
  public double[] read(Kryo kryo, Input bytes, Class<? extends double[]> type) {
    double[] numbers = new double[bytes.readVarInt(true)];
    int width = bytes.readByte();
    if (width == Double.BYTES) {
      body(bytes, width * numbers.length).asDoubleBuffer().get(numbers);
      return numbers;
    }
    double origin = bytes.readDouble();
    double scale = bytes.readDouble();
    ByteBuffer body = body(bytes, width * numbers.length);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] =
          (origin + (width == Short.BYTES ? body.getShort(i * width) : body.getInt(i * width)))
              / scale;
    }
    return numbers;
  }

  private static ByteBuffer body(Input bytes, int length) {
    return ByteBuffer.wrap(bytes.readBytes(length)).order(ByteOrder.LITTLE_ENDIAN);
  }
}
