package org.bayesnodes.engine.conjugate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.bayesnodes.math.distribution.Distribution;
import org.jspecify.annotations.Nullable;

/** The columns of a conjugate model's posterior, and the cells of a group's row. */
final class Columns {
  static final Output PRIOR_ALPHA = Output.number("Prior Alpha", "the prior's Alpha.");
  static final Output PRIOR_BETA = Output.number("Prior Beta", "the prior's Beta.");
  static final Output ROWS = Output.whole("Rows", "the number of rows so far.");
  static final Output LOG_EVIDENCE =
      Output.number(
          "Log Evidence",
          "how well the prior foresaw the counts, leaving dispersion aside; higher is better. Missing"
              + " for the automatic prior and an improper one, and with a half-life.");
  static final Output DISPERSION =
      Output.number(
          "Dispersion",
          "how many times as much as chance explains the group's own rows varied, by Pearson's"
              + " measure.");
  static final Output DISPERSION_USED =
      Output.number(
          "Dispersion Used",
          "the factor by which the intervals allow for more variance than chance explains. It is"
              + " exactly 1 unless the rows speak against that.");
  static final Output DISPERSION_POWER =
      Output.number(
          "Dispersion Power",
          "from 0 to 1, how fast the dispersion grows from the typical row to a larger one.");
  static final Output PRIOR_UNCERTAINTY =
      Output.number(
          "Prior Uncertainty",
          "where the prior was learned, the factor by which its own uncertainty raises the"
              + " variance.");
  static final Output NEW_GROUP =
      Output.text(
          "New Group",
          "where the prior was learned, the numbers from which an unseen group is predicted.");
  static final Output SCATTER =
      Output.text(
          "Scatter",
          "where the rows differ in size or have faded, further sums that a later run needs for the"
              + " dispersion. Keep it unchanged.");

  final Output alpha;
  final Output beta;
  final Output count;
  final Output size;
  final Output typicalSize;

  private final Family family;
  private final String noun;
  private final List<Output> estimates;

  Columns(Family family, Traits traits) {
    this.family = family;
    Family.Wording wording = family.wording();
    noun = wording.noun().toLowerCase(Locale.ROOT);
    alpha = Output.number("Alpha", wording.alpha());
    beta = Output.number("Beta", wording.beta());
    count = Output.number(traits.response().total(), "the total count so far.");
    size = Output.number(traits.size().title(), "the total " + traits.size().key() + " so far.");
    typicalSize =
        Output.number(
            "Typical " + traits.size().title(),
            "where Dispersion Used is above 1, that of the row for which it holds.");
    estimates =
        List.of(
            Output.number("Mean", wording.mean()),
            Output.number("Lower", "the start of the interval that holds the " + noun + "."),
            Output.number("Upper", "its end."),
            Output.number("Median", "the middle " + noun + "."),
            Output.number("Mode", "the most probable " + noun + "."),
            Output.number("SD", "the uncertainty of the " + noun + "."),
            Output.number("Variance", "its square."));
  }

  List<Output> all(boolean withThreshold) {
    List<Output> outputs = new ArrayList<>(estimates);
    Collections.addAll(outputs, alpha, beta, PRIOR_ALPHA, PRIOR_BETA);
    outputs.add(
        Output.number(
            "Credibility", "the weight, from 0 to 1, of the group's own data against the prior."));
    Collections.addAll(outputs, count, size, ROWS, LOG_EVIDENCE, DISPERSION);
    if (withThreshold) {
      outputs.add(
          Output.number(
              "P(Above Threshold)",
              "with a threshold, the probability that the " + noun + " exceeds it."));
    }
    Collections.addAll(
        outputs, DISPERSION_USED, typicalSize, DISPERSION_POWER, PRIOR_UNCERTAINTY, NEW_GROUP);
    outputs.add(SCATTER);
    return outputs;
  }

  /** The columns that tell a row's posterior and whether it was edited, and then these. */
  List<Output> stored(Output... more) {
    List<Output> outputs =
        new ArrayList<>(List.of(alpha, beta, PRIOR_ALPHA, PRIOR_BETA, count, size));
    Collections.addAll(
        outputs, DISPERSION_USED, typicalSize, DISPERSION_POWER, PRIOR_UNCERTAINTY, SCATTER);
    Collections.addAll(outputs, more);
    return outputs;
  }

  /**
   * What a group's row says.
   *
   * @param prior as it was configured, learned or stated
   */
  record Row(
      ConjugateFit fit,
      Parameters prior,
      Totals totals,
      double widening,
      @Nullable String newGroup) {}

  /** Writes the cells of {@link #all}. */
  void write(Row row, double logEvidence, double level, @Nullable Double threshold, Cells cells) {
    Parameters after = row.fit().after();
    Distribution posterior = row.fit().posterior();
    boolean proper = family.isProper(after);
    if (proper) {
      double tail = (1 - level) / 2;
      cells.number(posterior.mean());
      cells.number(family.quantile(after, tail)).number(family.upperQuantile(after, tail));
      cells.number(family.quantile(after, 0.5)).number(family.mode(after));
      cells.number(posterior.sd()).number(family.squaredSd(after));
    } else {
      cells.missing(estimates.size());
    }
    Totals totals = row.totals();
    cells.number(after.alpha()).number(after.beta());
    cells.number(row.prior().alpha()).number(row.prior().beta()).number(row.fit().credibility());
    cells.number(totals.count()).number(totals.size()).number(totals.rows());
    cells.number(logEvidence).number(totals.scatter().pearson(family));
    if (threshold != null) {
      cells.number(proper ? posterior.atLeast(threshold) : Double.NaN);
    }
    Dispersion dispersion = row.fit().dispersion();
    cells.number(dispersion.factor()).number(dispersion.typicalSize()).number(dispersion.power());
    cells.number(row.widening()).value(row.newGroup()).value(ScatterText.write(totals));
  }
}
