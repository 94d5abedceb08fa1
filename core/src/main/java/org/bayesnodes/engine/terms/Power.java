package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One polynomial in u, of mean 0 and variance 1 over the rows, and uncorrelated there with those of
 * lower degree. Degree 1 is the line. Far from the rows it goes on along its tangent.
 */
public final class Power implements Term {
  static final char LETTER = 'P';

  /** A polynomial bends for this share of the range beyond each end of it. */
  private static final double REACH = 0.5;

  private final int variable;
  private final Warp warp;
  private final double centre;

  /** The coefficients of the powers of u − centre, from the constant up. */
  private final double[] monomials;

  private Power(int variable, Warp warp, double centre, double[] monomials) {
    this.variable = variable;
    this.warp = warp;
    this.centre = centre;
    this.monomials = monomials;
  }

  /** The degrees from 1 up to the highest, as far as the rows tell them apart. */
  static List<Power> upTo(int highest, int variable, Spread spread, Warp warp) {
    int n = spread.distinct();
    double[] t = new double[n];
    double centre = 0;
    for (int i = 0; i < n; i++) {
      t[i] = warp.at(spread.value(i));
      centre += spread.share(i) * t[i];
    }
    // Stieltjes: b' p' = (t − a) p − b p₋, where a is the mean of t p², and b' normalises.
    List<Power> powers = new ArrayList<>();
    double[] before = {};
    double[] current = {1};
    double norm = 0;
    while (powers.size() < Math.min(highest, n - 1)) {
      double mean = 0;
      for (int i = 0; i < n; i++) {
        double p = horner(current, t[i] - centre);
        mean += spread.share(i) * (t[i] - centre) * p * p;
      }
      double[] next = new double[current.length + 1];
      for (int k = 0; k < current.length; k++) {
        next[k + 1] = current[k];
        next[k] -= mean * current[k] + (k < before.length ? norm * before[k] : 0);
      }
      double squares = 0;
      for (int i = 0; i < n; i++) {
        double p = horner(next, t[i] - centre);
        squares += spread.share(i) * p * p;
      }
      norm = Math.sqrt(squares);
      if (!powers.isEmpty() && norm < 1e-3) {
        break;
      }
      for (int k = 0; k < next.length; k++) {
        next[k] /= norm;
      }
      powers.add(new Power(variable, warp, centre, next));
      before = current;
      current = next;
    }
    return powers;
  }

  private static double horner(double[] monomials, double t) {
    double value = 0;
    for (int k = monomials.length - 1; k >= 0; k--) {
      value = value * t + monomials[k];
    }
    return value;
  }

  public int degree() {
    return monomials.length - 1;
  }

  public Warp warp() {
    return warp;
  }

  /** The coefficients of 1, x, x² and so on. Only a straight warp has them. */
  public double[] inRawPowers() {
    double slope = 1 / (warp.unit() * warp.span());
    double constant = warp.at(0) - centre;
    double[] raw = new double[monomials.length];
    for (int k = degree(); k >= 0; k--) {
      for (int j = degree(); j > 0; j--) {
        raw[j] = raw[j] * constant + raw[j - 1] * slope;
      }
      raw[0] = raw[0] * constant + monomials[k];
    }
    return raw;
  }

  @Override
  public int variable() {
    return variable;
  }

  @Override
  public int size() {
    return 1;
  }

  @Override
  public int evaluate(double x, double[] values) {
    double u = warp.at(x);
    double held = u < -REACH ? -REACH : u > 1 + REACH ? 1 + REACH : u;
    double t = held - centre;
    double value = 0;
    double slope = 0;
    for (int k = degree(); k >= 0; k--) {
      slope = slope * t + value;
      value = value * t + monomials[k];
    }
    values[0] = value + slope * (u - held);
    return 0;
  }

  @Override
  public void write(DataOutput out, List<Knots> stored) throws IOException {
    out.writeByte(LETTER);
    out.writeByte(variable);
    warp.write(out);
    out.writeDouble(centre);
    StoredNumbers.write(out, monomials);
  }

  static Power read(int variable, DataInput in) throws IOException {
    return new Power(variable, Warp.read(in), in.readDouble(), StoredNumbers.read(in));
  }
}
