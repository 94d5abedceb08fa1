package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.bayesnodes.algebra.Vectors;
import org.bayesnodes.value.Cells;
import org.bayesnodes.value.Names;
import org.bayesnodes.value.Output;

/** The columns and cells of the regression's Posterior and Coefficients tables. */
final class PolynomialReport {
  static final List<Output> POSTERIOR =
      List.of(
          new Output("Degree", Output.Type.INT, "the fixed degree, or the most probable one."),
          Output.whole("Rows", "the number of rows so far."),
          Output.number("Noise SD", "the scatter of a row of weight 1 around the curve."),
          Output.number(
              "Prior SD", "for the manual prior, the spread that it gives each coefficient."),
          Output.number(
              "Log Evidence",
              "how well the model foresaw the data; higher is better. Compare it only on the same rows and with the same kind of prior."),
          Output.number("R2", "the share of the target's variance that the curve explains."),
          Polynomial.STATE);

  private static final List<Output> COEFFICIENTS =
      List.of(
          Output.text("Term", "Intercept, x, x^2 and so on, with your column's name for x."),
          Output.number("Mean", "the coefficient, in your own units."),
          Output.number("SD", "its uncertainty."),
          Output.number("Lower", "the start of the interval that holds it."),
          Output.number("Upper", "its end."),
          Output.number(
              "Inclusion Probability", "the probability that the polynomial has this term."));

  /** A displayed term: predictor by predictor, where the basis goes degree by degree. */
  private record Term(String name, int predictor, int degree) {}

  private final List<Term> terms = new ArrayList<>();

  PolynomialReport(PolynomialSettings model) {
    Set<String> taken = new HashSet<>(Set.of("Intercept"));
    terms.add(new Term("Intercept", 0, 0));
    for (int j = 0; j < model.predictors().size(); j++) {
      for (int n = 1; n <= model.degree().highest(); n++) {
        String name = Names.unique(model.predictors().get(j) + (n == 1 ? "" : "^" + n), taken);
        taken.add(name);
        terms.add(new Term(name, j, n));
      }
    }
  }

  List<Output> coefficientOutputs() {
    return coefficientOutputs(terms.stream().map(Term::name).toList());
  }

  static List<Output> coefficientOutputs(List<String> terms) {
    List<Output> outputs = new ArrayList<>(COEFFICIENTS);
    for (String term : terms) {
      outputs.add(
          Output.number("Cov " + term, "the covariance with the named term's coefficient."));
    }
    return outputs;
  }

  /** Writes a group's rows of both tables. */
  void write(
      State state, Attempt attempt, double level, Cells posterior, Supplier<Cells> coefficients) {
    double rows = state.summary() == null ? 0 : (double) state.summary().rows();
    if (attempt instanceof PolynomialFit fit) {
      posterior.number(fit.degree()).number(rows).number(fit.curve().noiseSd());
      posterior.number(fit.priorSd()).number(fit.logEvidence()).number(fit.curve().r2());
      writeCoefficients(fit, level, coefficients);
    } else {
      posterior.missing(1).number(rows).missing(4);
      terms.forEach(term -> coefficients.get().value(term.name()).missing(5 + terms.size()));
    }
    posterior.value(state.text());
  }

  private void writeCoefficients(PolynomialFit fit, double level, Supplier<Cells> coefficients) {
    Basis basis = fit.curve().basis();
    Coefficients raw = fit.raw().get();
    int size = basis.terms();
    // The root's columns at unit length, so that nothing overflows before the result does.
    double[][] directions = Vectors.matrix(size, size);
    double[] scales = new double[size];
    for (int j = 0; j < size; j++) {
      for (double[] row : raw.root) {
        scales[j] = row[j] == 0 ? scales[j] : Vectors.hypot(scales[j], row[j]);
      }
      scales[j] = scales[j] >= Double.MIN_NORMAL ? scales[j] : Double.NaN;
      for (int i = 0; i < size; i++) {
        directions[j][i] = raw.root[i][j] / scales[j];
      }
    }
    double[][] correlations = Vectors.matrix(size, size);
    for (int j = 0; j < size; j++) {
      for (int k = 0; k <= j; k++) {
        correlations[j][k] = Vectors.dot(directions[j], directions[k], size);
      }
    }
    double halfWidth = fit.curve().noise().halfWidth(level);
    double sd = fit.curve().noise().sd();
    for (Term term : terms) {
      int j = basis.index(term.predictor(), term.degree());
      if (j >= size) {
        continue;
      }
      boolean underflowed = j > 0 && Double.isNaN(scales[j]) && raw.mean[j] == 0;
      double mean = underflowed ? Double.NaN : raw.mean[j];
      Cells cells = coefficients.get().value(term.name()).number(mean).number(sd * scales[j]);
      cells.number(mean - halfWidth * scales[j]).number(mean + halfWidth * scales[j]);
      cells.number(fit.inclusion().applyAsDouble(term.degree()));
      for (Term other : terms) {
        int k = basis.index(other.predictor(), other.degree());
        double product = k < size ? sd * sd * (scales[j] * scales[k]) : 0;
        cells.number(
            product > 0 ? product * correlations[Math.max(j, k)][Math.min(j, k)] : Double.NaN);
      }
    }
  }
}
