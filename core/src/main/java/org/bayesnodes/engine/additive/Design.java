package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.engine.terms.Category;
import org.bayesnodes.engine.terms.Edges;
import org.bayesnodes.engine.terms.Term;

/**
 * The terms' coefficients in one order, and their basis functions at the rows. The predictor with
 * the most local functions leads: they come first, in the order in which they end along it, so that
 * few meet at a time. The others form the border, and the intercept comes last.
 */
final class Design {
  /** A local basis function, which is zero past its end. */
  private record Local(double position, double end, int term, int k) implements Comparable<Local> {
    @Override
    public int compareTo(Local other) {
      return Double.compare(end, other.end);
    }
  }

  private final List<Term> terms;
  private final int lead;
  private final int[][] indices;
  private final double[] scratch;
  private final SparseRows rows;
  private final SparseRows[] innovations;

  /** For each term, log det of its prior precision at v = 1. */
  private final double[] logDeterminants;

  private final Envelope shape;
  private final double[] first;

  Design(List<Term> terms, double[][] columns, int count) {
    this.terms = terms;
    first = columns[0];
    lead = leadOf(terms, columns.length);
    indices = new int[terms.size()][];
    List<Local> locals = new ArrayList<>();
    int width = 1;
    for (int t = 0; t < terms.size(); t++) {
      Term term = terms.get(t);
      indices[t] = new int[term.size()];
      width += term.width();
      double end = Double.POSITIVE_INFINITY;
      for (int k = leads(term) ? term.size() - 1 : -1; k >= 0; k--) {
        boolean isEarlier = k + 1 < term.size() && term.position(k) < term.position(k + 1);
        end = isEarlier ? term.position(k + 1) : end;
        locals.add(new Local(term.position(k), end, t, k));
      }
    }
    Collections.sort(locals);
    int next = 0;
    for (Local local : locals) {
      indices[local.term][local.k] = next++;
    }
    for (int t = 0; t < terms.size(); t++) {
      for (int k = 0; !leads(terms.get(t)) && k < indices[t].length; k++) {
        indices[t][k] = next++;
      }
    }
    scratch = new double[width];
    rows = new SparseRows(count, width);
    for (int i = 0; i < count; i++) {
      for (int t = 0; t < terms.size(); t++) {
        put(rows, t, columns[terms.get(t).variable()][i]);
      }
      rows.put(next, 1);
      rows.endRow();
    }
    innovations = new SparseRows[terms.size()];
    logDeterminants = new double[terms.size()];
    Arrays.setAll(innovations, this::priorOf);
    shape = new Envelope(next + 1, firstRows(locals));
  }

  private static int leadOf(List<Term> terms, int variables) {
    int[] sizes = new int[variables + 1];
    int lead = 0;
    for (Term term : terms) {
      sizes[term.variable()] += Double.isNaN(term.position(0)) ? 0 : term.size();
      lead = sizes[term.variable()] > sizes[lead] ? term.variable() : lead;
    }
    return lead;
  }

  private boolean leads(Term term) {
    return term.variable() == lead && !Double.isNaN(term.position(0));
  }

  private SparseRows priorOf(int t) {
    SparseRows prior = new SparseRows(indices[t].length, 4);
    terms
        .get(t)
        .prior(
            (ks, weights) -> {
              for (int e = 0; e < ks.length; e++) {
                prior.put(indices[t][ks[e]], weights[e]);
              }
              prior.endRow();
              logDeterminants[t] += 2 * Math.log(weights[ks.length - 1]);
            });
    return prior;
  }

  /** Two local functions meet if both can differ from zero in the cell that starts at some knot. */
  private int[] firstRows(List<Local> locals) {
    int[] firstRows = new int[locals.size()];
    Arrays.setAll(firstRows, j -> j);
    int[] met = new int[scratch.length];
    double previous = Double.NaN;
    for (Local local : locals) {
      if (local.position == previous) {
        continue;
      }
      previous = local.position;
      int count = 0;
      int low = firstRows.length;
      for (int t = 0; t < terms.size(); t++) {
        Term term = terms.get(t);
        int from = leads(term) ? term.evaluate(local.position, scratch) : -1;
        for (int k = 0; from >= 0 && k < term.width(); k++) {
          int j = indices[t][from + k];
          if (locals.get(j).end > local.position) {
            met[count++] = j;
            low = Math.min(low, j);
          }
        }
      }
      for (int m = 0; m < count; m++) {
        firstRows[met[m]] = Math.min(firstRows[met[m]], low);
      }
    }
    return firstRows;
  }

  /** Adds a term's basis functions at x to the row being built. */
  void put(SparseRows target, int t, double x) {
    Term term = terms.get(t);
    int first = term.evaluate(x, scratch);
    for (int k = 0, width = term.width(); k < width; k++) {
      target.put(indices[t][first + k], scratch[k]);
    }
  }

  /** The curve that has these coefficients, without the terms that are all zero. */
  Sum sum(double[] coefficients) {
    List<Term> used = new ArrayList<>();
    List<double[]> parts = new ArrayList<>();
    for (int t = 0; t < terms.size(); t++) {
      double[] part = new double[indices[t].length];
      boolean zero = true;
      for (int k = 0; k < part.length; k++) {
        part[k] = coefficients[indices[t][k]];
        zero &= part[k] == 0;
      }
      if (!zero) {
        used.add(terms.get(t));
        parts.add(part);
      }
    }
    return new Sum(coefficients[intercept()], used, parts);
  }

  List<Term> terms() {
    return terms;
  }

  int lead() {
    return lead;
  }

  int[] indices(int t) {
    return indices[t];
  }

  int intercept() {
    return shape.size() - 1;
  }

  SparseRows rows() {
    return rows;
  }

  SparseRows innovations(int t) {
    return innovations[t];
  }

  /** The row next to a term's step k, where the term is the first predictor's trend; else −1. */
  int rowAt(int t, int k) {
    Term term = terms.get(t);
    return term.variable() == 0 && !(term instanceof Category) && !Double.isNaN(term.position(k))
        ? Edges.cell(first, term.position(k))
        : -1;
  }

  double logDeterminant(int t) {
    return logDeterminants[t];
  }

  Envelope shape() {
    return shape;
  }
}
