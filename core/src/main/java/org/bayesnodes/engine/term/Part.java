package org.bayesnodes.engine.term;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a user sees as one effect: a predictor, one of its seasons, or a pair of those. Several
 * terms may make it up.
 */
public record Part(List<Factor> factors) {
  /** The intercept. */
  public static final Part CONSTANT = new Part(List.of());

  /** The interactions that belong to no pair. */
  public static final Part REST = of(-1);

  /** A predictor, by its position. {@code season} names one of its seasons, or is empty. */
  public record Factor(int variable, String season) {}

  public static Part of(int variable) {
    return of(variable, "");
  }

  public static Part of(int variable, String season) {
    return new Part(List.of(new Factor(variable, season)));
  }

  public Part times(Part other) {
    return new Part(Stream.concat(factors.stream(), other.factors.stream()).toList());
  }

  public boolean isPair() {
    return factors.size() > 1;
  }

  public boolean isSeasonal() {
    for (Factor factor : factors) {
      if (!factor.season.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** The one predictor that it depends on; −1 where there is none, or more. */
  public int variable() {
    return factors.isEmpty() || factors.get(0).variable != factors.get(factors.size() - 1).variable
        ? -1
        : factors.get(0).variable;
  }

  /** Such as "price", "date (week)" or "price × store", in the order of the predictors. */
  public String name(List<Variable> variables) {
    return factors.stream()
        .sorted(Comparator.comparingInt(Factor::variable))
        .map(
            f ->
                variables.get(f.variable).name()
                    + (f.season.isEmpty() ? "" : " (" + f.season + ")"))
        .collect(Collectors.joining(" × "));
  }
}
