package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The kinds of term, by the letter that each writes first. */
public final class StoredTerms {
  private StoredTerms() {}

  public static Term read(DataInput in) throws IOException {
    int letter = in.readByte();
    return switch (letter) {
      case Intercept.LETTER -> new Intercept();
      case Line.LETTER -> Line.read(in);
      case Power.LETTER -> new Power(in.readShort(), Numbers.read(in));
      case Smooth.LETTER -> new Smooth(in.readShort(), in.readShort());
      case Rough.LETTER -> new Rough(in.readShort(), in.readShort());
      case Gap.LETTER -> new Gap(in.readShort());
      case Levels.LETTER -> Levels.read(in);
      case Occasions.LETTER -> Occasions.read(in);
      case Product.LETTER -> new Product(margin(in), margin(in));
      case Joint.LETTER -> Joint.read(in);
      case Trend.LETTER -> Trend.read(in);
      default -> margin(letter, in);
    };
  }

  private static Margin margin(DataInput in) throws IOException {
    return margin(in.readByte(), in);
  }

  private static Margin margin(int letter, DataInput in) throws IOException {
    return switch (letter) {
      case Season.LETTER -> Season.read(in);
      case Waves.LETTER -> new Waves(in.readShort(), in.readDouble(), Numbers.read(in));
      case CommonLevels.LETTER ->
          new CommonLevels(in.readShort(), Numbers.read(in), Numbers.read(in));
      default -> throw new IOException("Unknown kind of term: " + letter);
    };
  }

  static void start(DataOutput out, char letter, int variable) throws IOException {
    out.writeByte(letter);
    out.writeShort(variable);
  }
}
