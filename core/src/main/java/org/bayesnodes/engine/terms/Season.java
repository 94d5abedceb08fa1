package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A pattern that repeats: the cosine and sine of 2πk(x − origin)/period for each harmonic k from
 * the lowest to the highest. Their prior SD falls as 1/k.
 */
public record Season(int variable, double origin, double period, int lowest, int highest)
    implements Term {
  static final char LETTER = 'Y';

  @Override
  public int size() {
    return 2 * (highest - lowest + 1);
  }

  /** The share of a period by which x lies past the start of one, from 0 to 1. */
  public double phase(double x) {
    double periods = (x - origin) / period;
    return periods - Math.floor(periods);
  }

  @Override
  public int evaluate(double x, double[] values) {
    double angle = 2 * Math.PI * phase(x);
    double stepCos = Math.cos(angle);
    double stepSin = Math.sin(angle);
    double cos = stepCos;
    double sin = stepSin;
    for (int k = 1; k <= highest; k++) {
      if (k >= lowest) {
        values[2 * (k - lowest)] = cos * sd(k);
        values[2 * (k - lowest) + 1] = sin * sd(k);
      }
      double turned = cos * stepCos - sin * stepSin;
      sin = sin * stepCos + cos * stepSin;
      cos = turned;
    }
    return 0;
  }

  private double sd(int harmonic) {
    return 1.0 / harmonic;
  }

  /** The prior variance of the pattern, which is the same at every x. */
  double variance() {
    double sum = 0;
    for (int k = lowest; k <= highest; k++) {
      sum += sd(k) * sd(k);
    }
    return sum;
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable);
    StoredNumbers.write(out, origin, period, lowest, highest);
  }

  static Season read(int variable, DataInput in) throws IOException {
    double[] v = StoredNumbers.read(in);
    return new Season(variable, v[0], v[1], (int) v[2], (int) v[3]);
  }
}
