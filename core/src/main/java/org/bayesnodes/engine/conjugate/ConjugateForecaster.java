package org.bayesnodes.engine.conjugate;

import java.util.List;
import java.util.function.UnaryOperator;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.jspecify.annotations.Nullable;

/**
 * Forecasts from a posterior's rows. A single row holds all that its group needs. Where rows merge,
 * the prior and the dispersion are learned again, as the learner would learn them.
 */
final class ConjugateForecaster implements Forecaster<StoredGroup> {
  private final Family family;
  private final Columns columns;
  private final Recipe recipe;

  /** Null in format 1, which does not say it. */
  private final @Nullable PriorChoice choice;

  ConjugateForecaster(Family family, Columns columns, Recipe recipe) {
    this.family = family;
    this.columns = columns;
    this.recipe = recipe;
    choice = ConjugateLearner.choiceOf(recipe);
  }

  @Override
  public List<Output> stored() {
    return columns.stored(Columns.NEW_GROUP, Columns.ROWS, Columns.DISPERSION);
  }

  @Override
  public StoredGroup restore(StoredRow row) {
    return StoredGroup.read(row, family, columns);
  }

  @Override
  public StoredGroup empty() {
    Parameters prior = family.jeffreys();
    return new StoredGroup(prior, prior, Totals.EMPTY, Dispersion.NONE, Double.NaN, false, null);
  }

  @Override
  public boolean hasData(StoredGroup group) {
    return group.totals().size() > 0;
  }

  private boolean takesCommonPrior(StoredGroup group) {
    return choice != null && group.takesCommonPrior(choice, family);
  }

  @Override
  public void requireMergeable(StoredGroup known, StoredGroup next, StoredRow row) {
    if (choice == null && (known.isPooled() || next.isPooled())) {
      throw row.refusal(
          columns.alpha,
          "is to be merged with an earlier row of the same group. With a learned prior or dispersion, that needs the column 'Model'. Keep that column.");
    }
    if (!takesCommonPrior(known) && !takesCommonPrior(next)) {
      StoredGroup.requireSame(known.prior(), next.prior(), next.stated(), columns, row);
    }
  }

  /** The prior counts once. */
  @Override
  public StoredGroup merge(StoredGroup first, StoredGroup second) {
    StoredGroup leader = takesCommonPrior(first) ? second : first;
    return leader.with(first.totals().plus(second.totals(), family), family);
  }

  @Override
  public Storage.Fading<StoredGroup> fading() {
    return (group, weight) ->
        weight == 1 ? group : group.with(group.totals().faded(weight), family);
  }

  @Override
  public StoredGroup filled(
      StoredGroup group, EmptyDays.Span span, List<EmptyDays.SplitDay> splits) {
    return group.with(group.totals().over(span, splits, family), family);
  }

  @Override
  public int groupsAtOnce() {
    return ConjugateLearner.GROUPS_AT_ONCE;
  }

  @Override
  public @Nullable Pooling<StoredGroup> pooling() {
    PriorChoice chosen = choice;
    return chosen == null ? null : groups -> pooled(chosen, groups.map(this::history));
  }

  private TotalsAndPrior history(StoredGroup group) {
    return new TotalsAndPrior(
        group.totals(),
        takesCommonPrior(group) ? null : group.prior(),
        TotalsAndPrior.Source.SETTINGS);
  }

  private UnaryOperator<StoredGroup> pooled(PriorChoice chosen, Population<TotalsAndPrior> groups) {
    Pool pool =
        Pool.learn(
            family,
            chosen,
            groups,
            recipe.ignoresDispersion() ? null : Pool.dispersions(family, groups));
    return group -> {
      Columns.Row row = pool.fit(history(group));
      return new StoredGroup(
          row.fit().after(),
          row.prior(),
          row.totals(),
          row.fit().dispersion(),
          row.widening(),
          false,
          row.newGroup());
    };
  }

  @Override
  public Outcome fit(StoredGroup group) {
    Totals totals = group.totals();
    return new ConjugateFit(
            family,
            group.prior(),
            group.posterior(),
            group.dispersion(),
            totals.count(),
            totals.size(),
            !Double.isNaN(group.widening()),
            contender(group))
        .outcome(null);
  }

  private @Nullable Contender contender(StoredGroup group) {
    boolean automatic = choice instanceof PriorChoice.Automatic && group.hasDefaultPrior(family);
    return automatic && !hasData(group) ? null : new ConjugateContender(family, group, automatic);
  }

  @Override
  public @Nullable Fit unseen(StoredGroup any) {
    String text = any.newGroup();
    return text == null ? null : NewGroupText.read(text, family);
  }
}
