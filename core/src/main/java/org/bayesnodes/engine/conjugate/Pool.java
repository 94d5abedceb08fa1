package org.bayesnodes.engine.conjugate;

import java.util.Objects;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.bayesnodes.engine.dispersion.Dispersions;
import org.bayesnodes.engine.dispersion.Scatter;
import org.jspecify.annotations.Nullable;

/**
 * What is learned across the groups, and the fit that it gives each of them.
 *
 * @param newGroup the text of the New Group column, where the prior was learned
 */
record Pool(Family family, Dispersions dispersions, CommonPrior common, @Nullable String newGroup) {
  static Dispersions dispersions(Family family, Population<TotalsAndPrior> groups) {
    return Dispersions.learn(groups.map(history -> history.totals().scatter()), family);
  }

  /** {@code measured} is null where the dispersion is set to none. */
  static Pool learn(
      Family family,
      PriorChoice choice,
      Population<TotalsAndPrior> groups,
      @Nullable Dispersions measured) {
    Dispersions dispersions = Objects.requireNonNullElse(measured, Dispersions.NONE);
    CommonPrior common = CommonPrior.of(family, choice, groups, dispersions, measured == null);
    if (!common.learned()) {
      return new Pool(family, dispersions, common, null);
    }
    ConjugateFit unseen =
        ConjugateFit.of(
            family,
            common.parameters(),
            Totals.EMPTY,
            dispersions.of(Scatter.NONE),
            common.widening(Totals.EMPTY, 1));
    return new Pool(family, dispersions, common, NewGroupText.write(unseen));
  }

  /** The group's row. Its evidence is left to the learner. */
  Columns.Row fit(TotalsAndPrior history) {
    Totals totals = history.totals();
    Dispersion dispersion = dispersions.of(totals.scatter());
    HeavyTail.GroupPrior own =
        history.prior() == null
            ? common.of(totals, dispersion.factor())
            : new HeavyTail.GroupPrior(history.prior(), Double.NaN);
    Parameters prior = own.parameters();
    double widening = own.widening();
    return new Columns.Row(
        ConjugateFit.of(family, prior, totals, dispersion, widening),
        prior,
        totals,
        widening,
        newGroup);
  }
}
