package org.bayesnodes.engine.conjugate;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.bayesnodes.engine.dispersion.Scatter;
import org.jspecify.annotations.Nullable;

/**
 * The text of the Scatter column: the letter S, then in URL-safe Base64 the totals' mean weight and
 * {@link Scatter#numbers}, as big-endian doubles. Nothing that stores text can round it.
 */
final class ScatterText {
  private static final String START = "S";
  private static final int BYTES = (1 + Scatter.NUMBERS) * Double.BYTES;

  record Content(double meanWeight, Scatter scatter) {}

  private ScatterText() {}

  /** Null where the totals, Rows and Dispersion say it all: for unweighted rows of one size. */
  static @Nullable String write(Totals totals) {
    Scatter scatter = totals.scatter();
    boolean plain =
        totals.meanWeight() == 1
            && scatter.rows() == totals.rows()
            && Math.abs(scatter.size() - totals.size()) <= 1e-9 * totals.size()
            && scatter.isEven();
    if (plain) {
      return null;
    }
    ByteBuffer bytes = ByteBuffer.allocate(BYTES).putDouble(totals.meanWeight());
    for (double number : scatter.numbers()) {
      bytes.putDouble(number);
    }
    return START + Base64.getUrlEncoder().encodeToString(bytes.array());
  }

  /** Null where the text is damaged. */
  static @Nullable Content read(String text) {
    byte[] bytes;
    try {
      bytes = Base64.getUrlDecoder().decode(text.strip().substring(START.length()));
    } catch (IllegalArgumentException e) {
      return null;
    }
    if (bytes.length != BYTES) {
      return null;
    }
    double[] numbers = new double[1 + Scatter.NUMBERS];
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(numbers);
    return new Content(numbers[0], Scatter.of(Arrays.copyOfRange(numbers, 1, numbers.length)));
  }
}
