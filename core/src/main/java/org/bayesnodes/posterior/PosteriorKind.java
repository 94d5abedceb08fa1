package org.bayesnodes.posterior;

import java.util.Optional;
import org.bayesnodes.run.InputException;
import org.bayesnodes.table.Schema;

/** The two kinds of posterior table, told apart by their columns. */
public enum PosteriorKind {
  COUNTS("Gamma-Poisson Update"),
  REGRESSION("Bayesian Polynomial Regression");

  private final String node;

  PosteriorKind(String node) {
    this.node = node;
  }

  /** Refuses a table that is no posterior of this kind. */
  void requireOf(Schema schema) {
    PosteriorKind found = require(schema);
    if (found != this) {
      throw new InputException(
          "The previous posterior comes from %s. Use one from %s.".formatted(found.node, node));
    }
  }

  /** The kind, if the table is a posterior. A count posterior may have a group column "State". */
  public static Optional<PosteriorKind> of(Schema schema) {
    boolean counts = schema.has("Alpha") && schema.has("Beta");
    if (schema.has("State") && (!counts || schema.has("Noise SD"))) {
      return Optional.of(REGRESSION);
    }
    return counts ? Optional.of(COUNTS) : Optional.empty();
  }

  /** The kind of a table that must be a posterior. */
  public static PosteriorKind require(Schema schema) {
    return of(schema)
        .orElseThrow(
            () ->
                new InputException(
                    "The table given as the posterior is not one: it needs the columns 'Alpha' and"
                        + " 'Beta', or 'State'. Use the Posterior output of Gamma-Poisson Update"
                        + " or Bayesian Polynomial Regression."));
  }
}
