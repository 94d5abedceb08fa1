package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A part of a curve: a function Σ b_k φ_k(x) of one predictor, whose coefficients b have a normal
 * prior with the variance v that the fit learns. At v = 1 a part varies by roughly 1 over the rows.
 * Terms are immutable.
 */
public sealed interface Term permits Power, Smooth, Rough, Burst, Category, Season, Drift {
  /** Receives combinations Σ weight × b[index] that are independent N(0, v) under the prior. */
  @FunctionalInterface
  interface Innovations {
    /** There is one combination for each coefficient. Their last weights multiply to ±√det. */
    void add(int[] indices, double... weights);
  }

  /** The position of the predictor that the term reads. */
  int variable();

  /** The number of coefficients. */
  int size();

  /** The number of neighbouring φ_k that may differ from zero at one x. */
  default int width() {
    return size();
  }

  /** Writes those {@link #width} values to the start of {@code values}, and gives the first's k. */
  int evaluate(double x, double[] values);

  /** The prior variance at x, for v = 1, that no coefficient carries. */
  default double missed(double x) {
    return 0;
  }

  /** Where along x a local φ_k lies, or NaN for one that reaches everywhere. */
  default double position(int k) {
    return Double.NaN;
  }

  /** Describes the prior. Unless a term says otherwise, its coefficients are independent. */
  default void prior(Innovations innovations) {
    for (int k = 0; k < size(); k++) {
      innovations.add(new int[] {k}, 1);
    }
  }

  /**
   * Writes the letter that {@link #read} knows the term by, its predictor, and the rest. Terms
   * share knots, so the list collects those that are stored already.
   */
  void write(DataOutput out, List<Knots> stored) throws IOException;

  static Term read(DataInput in, List<Knots> stored) throws IOException {
    int letter = in.readByte();
    int variable = in.readUnsignedByte();
    return switch (letter) {
      case Power.LETTER -> Power.read(variable, in);
      case Smooth.LETTER -> new Smooth(variable, Knots.read(in, stored), in.readDouble());
      case Rough.LETTER -> new Rough(variable, Knots.read(in, stored));
      case Burst.LETTER -> new Burst(variable, Knots.read(in, stored), in.readDouble());
      case Category.LETTER -> new Category(variable, in.readUnsignedShort());
      case Season.LETTER -> Season.read(variable, in);
      case Drift.LETTER -> new Drift((Season) read(in, stored), Knots.read(in, stored));
      default -> throw new IOException("Unknown kind of term: " + letter);
    };
  }
}
