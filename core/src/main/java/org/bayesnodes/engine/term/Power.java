package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.math.algebra.Vectors;

/**
 * A polynomial in the warp's line, orthonormal over the rows to those of lower degree. Half a range
 * beyond the rows it goes on along its tangent.
 *
 * @param monomials the coefficients of the powers of line − ½, from the constant up
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Power(int variable, double[] monomials) implements Term {
  static final char LETTER = 'P';

  /** The quadratic and the cubic, as far as the rows tell them from lower degrees. */
  public static List<Power> of(int variable, Marginal spread, Warp warp) {
    double[] moments = new double[7];
    for (int k = 0; k < spread.distinct(); k++) {
      double t = warp.line(spread.values()[k]) - 0.5;
      double power = spread.share(k);
      for (int j = 0; j < moments.length; j++, power *= t) {
        moments[j] += power;
      }
    }
    List<double[]> found = new ArrayList<>(List.of(new double[] {1}));
    while (found.size() < Math.min(CURVED, spread.distinct())) {
      double[] next = new double[found.size() + 1];
      next[found.size()] = 1;
      for (double[] lower : found) {
        Vectors.addScaled(next, -product(next, lower, moments), lower, lower.length);
      }
      double norm = Math.sqrt(product(next, next, moments));
      if (!(norm > 1e-4)) {
        break;
      }
      found.add(Arrays.stream(next).map(c -> c / norm).toArray());
    }
    return found.stream().skip(2).map(monomials -> new Power(variable, monomials)).toList();
  }

  private static double product(double[] first, double[] second, double[] moments) {
    double sum = 0;
    for (int a = 0; a < first.length; a++) {
      for (int b = 0; b < second.length; b++) {
        sum += first[a] * second[b] * moments[a + b];
      }
    }
    return sum;
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return 1;
  }

  @Override
  public void put(Row row, Basis basis) {
    double t = row.line[variable] - 0.5;
    double held = t < -1 ? -1 : t > 1 ? 1 : t;
    double value = 0;
    double slope = 0;
    for (int k = monomials.length - 1; k >= 0; k--) {
      slope = slope * held + value;
      value = value * held + monomials[k];
    }
    basis.put(0, value + slope * (t - held));
  }

  @Override
  public Prior prior() {
    return Prior.POWER;
  }

  @Override
  public int degree() {
    return monomials.length - 1;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    Numbers.write(out, monomials);
  }
}
