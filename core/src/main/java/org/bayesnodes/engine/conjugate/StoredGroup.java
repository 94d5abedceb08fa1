package org.bayesnodes.engine.conjugate;

import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.bayesnodes.engine.dispersion.Scatter;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a posterior says.
 *
 * @param posterior the row's Alpha and Beta
 * @param widening its Prior Uncertainty; NaN where its prior was not learned
 * @param stated whether Alpha and Beta are the user's own: typed in, or edited afterwards
 * @param newGroup its New Group
 */
record StoredGroup(
    Parameters posterior,
    Parameters prior,
    Totals totals,
    Dispersion dispersion,
    double widening,
    boolean stated,
    @Nullable String newGroup) {

  static StoredGroup read(StoredRow row, Family family, Columns columns) {
    Parameters posterior = new Parameters(amount(row, columns.alpha), amount(row, columns.beta));
    if (!(posterior.alpha() > 0) || Double.isNaN(posterior.beta())) {
      throw posterior.alpha() > 0
          ? row.refusal(columns.beta, "is missing. It is " + columns.beta.description())
          : row.refusal(columns.alpha, "is missing or 0, but must be above 0.");
    }
    Parameters prior =
        new Parameters(amount(row, Columns.PRIOR_ALPHA), amount(row, Columns.PRIOR_BETA));
    Dispersion dispersion = dispersion(row, columns);
    double widening = amount(row, Columns.PRIOR_UNCERTAINTY);
    String newGroup = row.text(Columns.NEW_GROUP);
    double count = amount(row, columns.count);
    double size = amount(row, columns.size);
    Totals totals = Totals.EMPTY;
    Parameters implied = posterior;
    if (!Double.isNaN(count + size)) {
      boolean hasPrior = prior.alpha() > 0 && prior.beta() >= 0;
      Totals all = totals(row, family, hasPrior ? prior : null, count, size);
      if (hasPrior
          && posterior.matches(ConjugateFit.of(family, prior, all, dispersion, widening).after())) {
        return new StoredGroup(posterior, prior, all, dispersion, widening, false, newGroup);
      }
      // An edit counts. The totals stay where some prior leads from them to the edited values.
      Parameters rest =
          new Parameters(
              posterior.alpha() - count / dispersion.factor(),
              posterior.beta() - family.betaGain(count, size) / dispersion.factor());
      boolean stay = rest.alpha() > 0 && rest.beta() >= 0;
      totals = stay ? all : Totals.of(0, 0, 0, 1, 0, all.scatter());
      implied = stay ? rest : posterior;
    }
    return new StoredGroup(posterior, implied, totals, dispersion, Double.NaN, true, newGroup);
  }

  private static Dispersion dispersion(StoredRow row, Columns columns) {
    double factor = amount(row, Columns.DISPERSION_USED);
    if (factor < 1) {
      throw row.refusal(
          Columns.DISPERSION_USED, "is " + Words.number(factor) + ", but cannot be below 1.");
    }
    if (row.recipe() != null) {
      requireKept(row, Columns.DISPERSION_USED);
      if (factor > 1) {
        requireKept(row, columns.typicalSize);
        requireKept(row, Columns.DISPERSION_POWER);
      }
    }
    return factor > 1
        ? new Dispersion(
            factor, amount(row, columns.typicalSize), amount(row, Columns.DISPERSION_POWER))
        : Dispersion.NONE;
  }

  private static void requireKept(StoredRow row, Output column) {
    if (Double.isNaN(row.number(column))) {
      throw row.refusal(
          column,
          "is missing, and without it the intervals could be too narrow. Keep all the columns that"
              + " the learner wrote.");
    }
  }

  private static Totals totals(
      StoredRow row, Family family, @Nullable Parameters prior, double count, double size) {
    double rows = Math.rint(amount(row, Columns.ROWS));
    double variance = family.variance(count / size);
    boolean trivial = rows <= 1 || !(variance > 0);
    double logEvidence = row.number(Columns.LOG_EVIDENCE);
    double logSplit = trivial ? 0 : Double.NaN;
    if (!trivial && prior != null && family.isProper(prior) && !Double.isNaN(logEvidence)) {
      logSplit = logEvidence - family.logTotal(prior, count, size);
    }
    String text = row.text(Columns.SCATTER);
    if (text != null) {
      ScatterText.Content content = ScatterText.read(text);
      if (content == null) {
        throw row.refusal(
            Columns.SCATTER,
            "is damaged: it was cut short or edited. Use a whole copy of the posterior.");
      }
      return Totals.of(count, size, rows, content.meanWeight(), logSplit, content.scatter());
    }
    double pearson = amount(row, Columns.DISPERSION);
    // Under a half-life, format 1 kept neither the scatter nor the weights of its rows.
    if (row.recipe() == null && Double.isNaN(pearson) && !Double.isNaN(row.newestWeight())) {
      return Totals.of(count, size, rows, row.newestWeight(), Double.NaN, Scatter.NONE);
    }
    double squares = trivial ? 0 : pearson * (rows - 1) * variance / size;
    Scatter scatter =
        Double.isNaN(squares) ? Scatter.NONE : Scatter.even(count, size, rows, squares);
    return Totals.of(count, size, rows, 1, logSplit, scatter);
  }

  private static double amount(StoredRow row, Output column) {
    double value = row.number(column);
    if (value < 0 || Double.isInfinite(value)) {
      throw row.refusal(
          column, "is " + Words.number(value) + ", but cannot be negative or infinite.");
    }
    return value;
  }

  /** Whether its numbers depend on the other groups. */
  boolean isPooled() {
    return !Double.isNaN(widening) || dispersion.factor() > 1;
  }

  /** Whether its prior is one that the automatic choice gives. */
  boolean hasDefaultPrior(Family family) {
    return !Double.isNaN(widening) || prior.matches(family.jeffreys());
  }

  /** Whether its prior gives way to the one that this choice finds for all groups. */
  boolean takesCommonPrior(PriorChoice choice, Family family) {
    return !stated
        && (choice instanceof PriorChoice.Learned
            || (choice instanceof PriorChoice.Automatic && hasDefaultPrior(family)));
  }

  /** The same prior and dispersion, beside other totals. */
  StoredGroup with(Totals other, Family family) {
    Parameters after = ConjugateFit.of(family, prior, other, dispersion, widening).after();
    return new StoredGroup(after, prior, other, dispersion, widening, stated, newGroup);
  }

  /** Rows of one group merge with their prior counted once, so they must share it. */
  static void requireSame(
      Parameters known, Parameters next, boolean stated, Columns columns, StoredRow row) {
    if (!known.matches(next)) {
      throw row.refusal(
          stated ? columns.alpha : Columns.PRIOR_ALPHA,
          "belongs to another prior than an earlier row of the same group, so the two cannot be"
              + " merged. Fit all parts with one prior, or merge them with the learned prior.");
    }
  }
}
