package org.bayesnodes.engine.likelihood;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.engine.term.Numbers;

/** The likelihoods, by the letter that each writes first. */
public final class StoredLikelihoods {
  private StoredLikelihoods() {}

  public static Likelihood read(DataInput in) throws IOException {
    int letter = in.readByte();
    double[] v = Numbers.read(in);
    double[] values = Numbers.read(in);
    return switch (letter) {
      case Measurement.LETTER -> new Measurement(v[0], v[1], v[2], v[3], v[4] > 0, values);
      case Amount.LETTER -> new Amount(v[0], v[1], v[2], v[3], v[4] > 0, values);
      case Count.LETTER -> new Count(v[0], v[1], values);
      case Share.LETTER -> new Share(v[0], v[1], v[2] > 0, values);
      default -> throw new IOException("Unknown likelihood: " + letter);
    };
  }

  static void write(DataOutput out, char letter, double[] values, double... constants)
      throws IOException {
    out.writeByte(letter);
    Numbers.write(out, constants);
    Numbers.write(out, values);
  }
}
