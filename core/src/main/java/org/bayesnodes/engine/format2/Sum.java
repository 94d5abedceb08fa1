package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An intercept and terms with their coefficients. */
final class Sum {
  private final double intercept;
  private final int[] variables;
  private final Term[] terms;
  private final double[][] coefficients;

  Sum(Bytes in) throws IOException {
    intercept = in.readDouble();
    terms = new Term[in.readUnsignedShort()];
    variables = new int[terms.length];
    coefficients = new double[terms.length][];
    List<Knots> stored = new ArrayList<>();
    for (int t = 0; t < terms.length; t++) {
      int letter = in.readByte();
      variables[t] = in.readUnsignedByte();
      terms[t] = Term.read(letter, in, stored);
      coefficients[t] = in.readNumbers();
    }
  }

  boolean hasTerms() {
    return terms.length > 0;
  }

  double at(double[] x) {
    double sum = intercept;
    for (int t = 0; t < terms.length; t++) {
      sum += terms[t].at(x[variables[t]], coefficients[t]);
    }
    return sum;
  }

  /** The variance at x that no coefficient carries, given each term's prior variance. */
  double missed(double[] x, double[] variances) {
    double sum = 0;
    for (int t = 0; t < terms.length; t++) {
      sum += variances[t] * terms[t].missed(x[variables[t]]);
    }
    return sum;
  }
}
