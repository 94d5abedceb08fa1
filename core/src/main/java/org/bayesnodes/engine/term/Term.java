package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * A function Σ b_k φ_k(row), whose coefficients have the prior N(0, vQ⁻¹). The fit learns v. At v =
 * 1 a term varies by about 1 over the rows. Terms are immutable.
 */
public interface Term {
  /** The {@link #degree} of whatever is no polynomial in its predictor. */
  int CURVED = 4;

  /** What it is a part of, which says the columns that it reads, and gives its words. */
  Part part();

  /** The number of coefficients. */
  int size();

  /** Puts the φ_k that are not zero, with ascending k. */
  void put(Row row, Basis basis);

  /** Terms of one prior learn their variances from each other. */
  Prior prior();

  /** The lower triangle of Q; null for the identity. */
  default double @Nullable [][] precision() {
    return null;
  }

  /** Its degree as a polynomial in one predictor, or {@link #CURVED}; 0 for any other term. */
  default int degree() {
    return 0;
  }

  /** The same with more coefficients, for a fit that uses nearly all of these; null for none. */
  default @Nullable Term finer() {
    return null;
  }

  /** The distance over which it repeats exactly; 0 where it does not. */
  default double period() {
    return 0;
  }

  /** For a term that gives each row at most one φ_k, of 1, the values that its k stand for. */
  default double @Nullable [] levels() {
    return null;
  }

  /** The prior variance at v = 1 that no coefficient carries, as beyond the data. */
  default double unknown(Row row) {
    return 0;
  }

  /** Where the row lies in the {@link #unknown} part. Rows in one place share that part. */
  default double place(Row row) {
    return 0;
  }

  /**
   * The variance at v = 1 of Σ sums × the unknown part, standardised, at these ascending places.
   */
  default double unknownSum(double[] places, double[] sums) {
    return Vectors.dot(sums, sums, sums.length);
  }

  /** Writes the letter by which {@link StoredTerms} knows it, and then its fields. */
  void write(DataOutput out) throws IOException;
}
