package org.bayesnodes.model.regression;

import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.FormulaText;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.algebra.Vectors;

/** The cells of a polynomial's rows in the Posterior and Coefficients tables. */
final class PolynomialReport {
  private final PolynomialSettings model;
  private final List<CoefficientColumns.Term> terms;
  private final CoefficientColumns columns;

  PolynomialReport(PolynomialSettings model, CoefficientColumns columns) {
    this.model = model;
    this.columns = columns;
    terms = CoefficientColumns.of(model).terms();
  }

  /** Writes a group's rows of both tables. */
  void write(
      State state, Attempt attempt, double level, Cells posterior, Supplier<Cells> coefficients) {
    double rows = state.summary() == null ? 0 : (double) state.summary().seen();
    if (attempt instanceof PolynomialFit fit) {
      posterior.number(fit.degree()).number(rows).number(fit.curve().noiseSd());
      posterior.number(fit.priorSd()).number(fit.logEvidence()).number(fit.curve().r2());
      Basis basis = new Basis(fit.curve().basis().ranges(), fit.degree());
      Coefficients raw = fit.raw().get();
      posterior.value(
          "Polynomial of degree "
              + fit.degree()
              + (model.throughOrigin() ? " through the origin" : "")
              + "; constant noise");
      posterior.value(formula(basis, raw));
      writeCoefficients(fit, basis, raw, level, coefficients);
    } else {
      posterior.missing(1).number(rows).missing(4).value(null).value(null);
      columns.writeMissing(model.degree().highest(), coefficients);
    }
    posterior.value(StateText.of(model, state.summary())).value(null);
  }

  private String formula(Basis basis, Coefficients raw) {
    double lost = 0;
    for (Range range : basis.ranges()) {
      lost =
          Math.max(
              lost, FormulaText.digitsLost(Legendre.centre(range), range.width(), basis.degree()));
    }
    FormulaText formula = new FormulaText(lost);
    for (CoefficientColumns.Term term : terms) {
      if (term.degree() <= basis.degree()) {
        formula.add(
            raw.mean[basis.index(term.predictor(), term.degree())],
            term.degree() == 0 ? "" : term.name());
      }
    }
    return model.target() + " = " + formula;
  }

  private void writeCoefficients(
      PolynomialFit fit,
      Basis basis,
      Coefficients raw,
      double level,
      Supplier<Cells> coefficients) {
    int size = basis.terms();
    double[] scales = new double[size];
    double[][] directions = new double[size][];
    for (int j = 0; j < size; j++) {
      scales[j] = raw.scale(j);
      directions[j] = raw.direction(j, scales[j]);
    }
    double halfWidth = fit.curve().noise().halfWidth(level);
    double sd = fit.curve().noise().sd();
    for (CoefficientColumns.Term term : terms) {
      int j = basis.index(term.predictor(), term.degree());
      if (j >= size) {
        continue;
      }
      boolean underflowed = j > 0 && Double.isNaN(scales[j]) && raw.mean[j] == 0;
      double mean = underflowed ? Double.NaN : raw.mean[j];
      Cells cells = coefficients.get().value(term.name()).number(mean).number(sd * scales[j]);
      cells.number(mean - halfWidth * scales[j]).number(mean + halfWidth * scales[j]);
      cells.number(fit.inclusion().applyAsDouble(term.degree()));
      writeCovariances(basis, j, sd, scales, directions, cells);
    }
  }

  private void writeCovariances(
      Basis basis, int j, double sd, double[] scales, double[][] directions, Cells cells) {
    int size = scales.length;
    for (CoefficientColumns.Term other : columns.terms()) {
      int k = basis.index(other.predictor(), other.degree());
      double product = k < size ? sd * sd * (scales[j] * scales[k]) : 0;
      cells.number(
          product > 0 ? product * Vectors.dot(directions[j], directions[k], size) : Double.NaN);
    }
    columns.finish(cells);
  }
}
