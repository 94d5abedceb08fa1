package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.engine.curves.RatioColumns;

/** The columns of the regression's Coefficients table, with a covariance for each term. */
final class CoefficientColumns {
  private static final List<Output> FIRST =
      List.of(
          Output.text(
              "Term",
              "Intercept, x, x^2 and so on, with your column's name for x. A smooth curve has one row, its slope averaged over the rows, which is per day for a date. A category has a row for each level, such as 'colour = red', which compares it with the commonest. A predictor with two values has one row. A season, and a pair such as 'price × colour', have only an importance."),
          Output.number("Mean", "the coefficient, in your own units."),
          Output.number("SD", "its uncertainty."),
          Output.number("Lower", "the start of the interval that holds it."),
          Output.number("Upper", "its end."),
          Output.number(
              "Inclusion Probability",
              "for the polynomial shape, the probability that it has this term."));

  /** A displayed term: predictor by predictor, where the basis goes degree by degree. */
  record Term(String name, int predictor, int degree) {}

  /** What the automatic shape has after the covariances. */
  private static final List<Output> LAST =
      Stream.concat(
              Stream.of(RatioColumns.LEVEL, RatioColumns.BASELINE, RatioColumns.IMPORTANCE),
              new RatioColumns("Ratio", "the mean, where effects multiply").ratios().stream())
          .toList();

  private final List<Term> terms = new ArrayList<>();
  private final boolean automatic;

  CoefficientColumns(List<String> predictors, int degree, boolean intercept, boolean automatic) {
    this.automatic = automatic;
    Set<String> taken = new HashSet<>(Set.of("Intercept"));
    if (intercept) {
      terms.add(new Term("Intercept", 0, 0));
    }
    for (int j = 0; j < predictors.size(); j++) {
      for (int n = 1; n <= degree; n++) {
        String name = Names.unique(predictors.get(j) + (n == 1 ? "" : "^" + n), taken);
        taken.add(name);
        terms.add(new Term(name, j, n));
      }
    }
  }

  static CoefficientColumns of(PolynomialSettings model) {
    return new CoefficientColumns(
        model.predictors(), model.degree().highest(), !model.throughOrigin(), false);
  }

  List<Term> terms() {
    return terms;
  }

  List<Output> outputs() {
    return outputs(terms.stream().map(Term::name).toList(), automatic);
  }

  static List<Output> outputs(List<String> terms, boolean automatic) {
    List<Output> outputs = new ArrayList<>(FIRST);
    for (String term : terms) {
      outputs.add(
          Output.number("Cov " + term, "the covariance with the named term's coefficient."));
    }
    outputs.addAll(automatic ? LAST : List.of());
    return outputs;
  }

  /** Ends a row that has nothing to say after its covariances. */
  void finish(Cells row) {
    if (automatic) {
      row.value(null).value(null).missing(LAST.size() - 2);
    }
  }

  /** Writes the rows of a group without an estimate, for the terms up to this degree. */
  void writeMissing(int degree, Supplier<Cells> rows) {
    terms.stream()
        .filter(term -> term.degree() <= degree)
        .forEach(
            term -> finish(rows.get().value(term.name()).missing(FIRST.size() - 1 + terms.size())));
  }
}
