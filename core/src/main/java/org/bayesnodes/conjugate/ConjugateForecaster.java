package org.bayesnodes.conjugate;

import java.util.List;
import org.bayesnodes.dispersion.Dispersion;
import org.bayesnodes.model.Fit;
import org.bayesnodes.model.Forecaster;
import org.bayesnodes.model.Outcome;
import org.bayesnodes.model.ParameterFit;
import org.bayesnodes.model.Storage;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.value.Output;
import org.jspecify.annotations.Nullable;

/** Forecasts from a posterior's rows, each of which holds all that its group needs. */
final class ConjugateForecaster implements Forecaster<ConjugateForecaster.Merged> {
  /**
   * A group's rows.
   *
   * @param exact whether they give what a learner would make of them
   */
  record Merged(StoredGroup group, boolean exact) {}

  private final Family family;
  private final Columns columns;

  /** Whether the prior was left to the learner. */
  private final boolean automatic;

  ConjugateForecaster(Family family, Columns columns, boolean automatic) {
    this.automatic = automatic;
    this.family = family;
    this.columns = columns;
  }

  @Override
  public List<Output> stored() {
    return columns.stored(Columns.NEW_GROUP);
  }

  @Override
  public Merged restore(StoredRow row) {
    return new Merged(StoredGroup.read(row, family, columns), true);
  }

  @Override
  public Merged empty() {
    Parameters prior = family.jeffreys();
    return new Merged(
        new StoredGroup(prior, prior, Totals.EMPTY, Dispersion.NONE, Double.NaN, false, null),
        true);
  }

  @Override
  public boolean hasData(Merged merged) {
    return merged.group().totals().size() > 0;
  }

  @Override
  public void requireMergeable(Merged known, Merged next, StoredRow row) {
    StoredGroup first = known.group();
    StoredGroup second = next.group();
    if (!first.priorWasLearned() && !second.priorWasLearned()) {
      StoredGroup.requireSame(first.prior(), second.prior(), second.stated(), columns, row);
    }
  }

  /** What was learned across each partition's groups is averaged, by the size of the rows. */
  @Override
  public Merged merge(Merged first, Merged second) {
    StoredGroup a = first.group();
    StoredGroup b = second.group();
    Totals totals = a.totals().plus(b.totals(), family);
    double share = totals.size() > 0 ? b.totals().size() / totals.size() : 0;
    Parameters prior =
        new Parameters(
            between(a.prior().alpha(), b.prior().alpha(), share),
            between(a.prior().beta(), b.prior().beta(), share));
    Dispersion dispersion =
        new Dispersion(
            between(a.dispersion().factor(), b.dispersion().factor(), share),
            between(a.dispersion().typicalSize(), b.dispersion().typicalSize(), share),
            between(a.dispersion().power(), b.dispersion().power(), share));
    double widening = between(a.widening(), b.widening(), share);
    Parameters posterior = ConjugateFit.of(family, prior, totals, dispersion, widening).after();
    return new Merged(
        new StoredGroup(posterior, prior, totals, dispersion, widening, a.stated(), a.newGroup()),
        dispersion.factor() == 1 && Double.isNaN(widening));
  }

  /** A missing number gives way to the other. */
  private static double between(double first, double second, double share) {
    if (Double.isNaN(first) || Double.isNaN(second)) {
      return Double.isNaN(first) ? second : first;
    }
    return first + share * (second - first);
  }

  @Override
  public Storage.Fading<Merged> fading() {
    return (merged, weight) -> {
      StoredGroup g = merged.group();
      Totals totals = g.totals().faded(weight);
      Parameters posterior =
          weight == 1
              ? g.posterior()
              : ConjugateFit.of(family, g.prior(), totals, g.dispersion(), g.widening()).after();
      return new Merged(
          new StoredGroup(
              posterior, g.prior(), totals, g.dispersion(), g.widening(), g.stated(), g.newGroup()),
          merged.exact());
    };
  }

  @Override
  public int groupsAtOnce() {
    return ConjugateLearner.GROUPS_AT_ONCE;
  }

  @Override
  public Outcome fit(Merged merged) {
    StoredGroup g = merged.group();
    Totals totals = g.totals();
    return new ConjugateFit(
            family,
            g.prior(),
            g.posterior(),
            g.dispersion(),
            totals.count(),
            totals.size(),
            compared(g))
        .outcome(
            merged.exact()
                ? null
                : "several rows of the posterior are merged with the mean of their learned priors and dispersions. Merge them in the learner first, which learns those from all the data.");
  }

  /** See {@link ParameterFit#compared}. */
  private @Nullable Parameters compared(StoredGroup group) {
    Parameters jeffreys = family.jeffreys();
    if (!automatic || !(group.priorWasLearned() || group.prior().matches(jeffreys))) {
      return group.posterior();
    }
    Parameters own =
        ConjugateFit.of(family, jeffreys, group.totals(), group.dispersion(), Double.NaN).after();
    return group.totals().size() > 0 && family.isProper(own) ? own : null;
  }

  @Override
  public @Nullable Fit unseen(Merged any) {
    String text = any.group().newGroup();
    return text == null ? null : NewGroupText.read(text, family);
  }
}
