package org.bayesnodes.engine.additive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.terms.Knots;
import org.bayesnodes.engine.terms.StoredNumbers;
import org.bayesnodes.engine.terms.Term;

/** An intercept and terms with their coefficients: a function of the predictors. */
final class Sum {
  private final double intercept;
  private final Term[] terms;
  private final double[][] coefficients;
  private final int width;

  Sum(double intercept, List<Term> terms, List<double[]> coefficients) {
    this.intercept = intercept;
    this.terms = terms.toArray(new Term[0]);
    this.coefficients = coefficients.toArray(new double[0][]);
    int widest = 0;
    for (Term term : terms) {
      widest = Math.max(widest, term.width());
    }
    width = widest;
  }

  List<Term> terms() {
    return List.of(terms);
  }

  double at(double[] x) {
    double[] values = new double[width];
    double sum = intercept;
    for (int t = 0; t < terms.length; t++) {
      sum = plus(sum, terms[t], coefficients[t], x[terms[t].variable()], values);
    }
    return sum;
  }

  /** The same at many rows, given by columns. Term by term, the processor overlaps the rows. */
  double[] atEach(double[][] columns) {
    double[] values = new double[width];
    double[] sums = new double[columns[0].length];
    Arrays.fill(sums, intercept);
    for (int t = 0; t < terms.length; t++) {
      Term term = terms[t];
      double[] part = coefficients[t];
      double[] x = columns[term.variable()];
      for (int i = 0; i < sums.length; i++) {
        sums[i] = plus(sums[i], term, part, x[i], values);
      }
    }
    return sums;
  }

  private static double plus(double start, Term term, double[] part, double x, double[] values) {
    double sum = start;
    int first = term.evaluate(x, values);
    for (int k = term.width() - 1; k >= 0; k--) {
      sum += values[k] * part[first + k];
    }
    return sum;
  }

  /** The variance at x that the terms' bases miss, given each term's prior variance. */
  double missed(double[] x, double[] variances) {
    double sum = 0;
    for (int t = 0; t < terms.length; t++) {
      sum += variances[t] * terms[t].missed(x[terms[t].variable()]);
    }
    return sum;
  }

  void write(DataOutput out) throws IOException {
    out.writeDouble(intercept);
    out.writeShort(terms.length);
    List<Knots> stored = new ArrayList<>();
    for (int t = 0; t < terms.length; t++) {
      terms[t].write(out, stored);
      StoredNumbers.write(out, coefficients[t]);
    }
  }

  static Sum read(DataInput in) throws IOException {
    double intercept = in.readDouble();
    List<Knots> stored = new ArrayList<>();
    List<Term> terms = new ArrayList<>();
    List<double[]> coefficients = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      terms.add(Term.read(in, stored));
      coefficients.add(StoredNumbers.read(in));
    }
    return new Sum(intercept, terms, coefficients);
  }
}
