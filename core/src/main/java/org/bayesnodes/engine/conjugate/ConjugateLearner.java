package org.bayesnodes.engine.conjugate;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.engine.dispersion.Dispersions;
import org.bayesnodes.engine.dispersion.Scatter;
import org.jspecify.annotations.Nullable;

/** Learns each group's parameter: its prior, plus its totals divided by its dispersion. */
final class ConjugateLearner implements Learner<TotalsAndPrior> {
  static final int GROUPS_AT_ONCE = 4096;

  private static final double NOTABLE_DISPERSION = 1.5;

  private static final String PRIOR = "prior";

  private final Family family;
  private final Columns columns;
  private final ConjugateSettings settings;
  private final PriorChoice choice;
  private final Recipe recipe;

  ConjugateLearner(
      ConjugateModel kind, Family family, Columns columns, ConjugateSettings settings) {
    this.family = family;
    this.columns = columns;
    this.settings = settings;
    choice = settings.prior();
    String name =
        choice instanceof PriorChoice.Given given
            ? Words.number(given.parameters().alpha())
                + "_"
                + Words.number(given.parameters().beta())
            : choice.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    Map<String, String> stored = new HashMap<>(Map.of(PRIOR, name));
    if (settings.success() != null) {
      stored.put(Recipe.SUCCESS, settings.success());
    }
    if (settings.dispersion() == DispersionChoice.NONE) {
      stored.put(Recipe.DISPERSION, "none");
    }
    recipe = new Recipe(kind, settings.variables(), stored);
  }

  /**
   * The choice by which a stored posterior's common prior is found; null in format 1. A given prior
   * stands in each row, so none is common.
   */
  static @Nullable PriorChoice choiceOf(Recipe recipe) {
    String name = recipe.settings().get(PRIOR);
    return name == null
        ? null
        : switch (name) {
          case "automatic" -> new PriorChoice.Automatic();
          case "learned" -> new PriorChoice.Learned();
          default -> new PriorChoice.Jeffreys();
        };
  }

  @Override
  public Recipe recipe() {
    return recipe;
  }

  @Override
  public List<Output> outputs() {
    return columns.all(settings.threshold() != null);
  }

  @Override
  public double threshold() {
    return Objects.requireNonNullElse(settings.threshold(), Double.NaN);
  }

  @Override
  public List<Output> stored() {
    return columns.stored(Columns.ROWS, Columns.LOG_EVIDENCE, Columns.DISPERSION);
  }

  @Override
  public TotalsAndPrior restore(StoredRow row) {
    StoredGroup group = StoredGroup.read(row, family, columns);
    if (group.stated()) {
      return stated(group, row);
    }
    if (group.takesCommonPrior(choice, family)) {
      return TotalsAndPrior.of(group.totals());
    }
    Recipe earlier = row.recipe();
    // Format 1 does not say what was configured. There, only a given prior is a sign of a change.
    boolean changed =
        earlier == null
            ? choice instanceof PriorChoice.Given
            : !Objects.equals(earlier.settings().get(PRIOR), recipe.settings().get(PRIOR));
    Parameters configured =
        choice instanceof PriorChoice.Given given ? given.parameters() : family.jeffreys();
    return new TotalsAndPrior(
        group.totals(),
        group.prior(),
        changed && !group.prior().matches(configured)
            ? TotalsAndPrior.Source.CHANGED_SETTINGS
            : TotalsAndPrior.Source.SETTINGS);
  }

  private TotalsAndPrior stated(StoredGroup group, StoredRow row) {
    if (choice instanceof PriorChoice.Learned) {
      throw row.refusal(
          columns.alpha,
          "does not follow from the row's prior and totals, so it was typed in or edited. The"
              + " learned prior would discard such values. Choose another prior, or use the"
              + " unedited posterior.");
    }
    Totals totals = group.totals();
    if (settings.days() == EmptyDays.FILLED && totals.size() == 0 && totals.scatter().size() > 0) {
      throw row.refusal(
          columns.alpha,
          "or 'Beta' was edited to less than the row's totals, but filled days cannot start again"
              + " for one group. Raise the values, or fit all the data again.");
    }
    return new TotalsAndPrior(totals, group.prior(), TotalsAndPrior.Source.STATED);
  }

  @Override
  public void requireMergeable(TotalsAndPrior known, TotalsAndPrior next, StoredRow row) {
    if (known.prior() != null && next.prior() != null) {
      StoredGroup.requireSame(
          known.prior(), next.prior(), next.source() == TotalsAndPrior.Source.STATED, columns, row);
    }
  }

  @Override
  public TotalsAndPrior empty() {
    return TotalsAndPrior.EMPTY;
  }

  @Override
  public boolean hasData(TotalsAndPrior history) {
    return history.totals().size() > 0;
  }

  @Override
  public TotalsAndPrior merge(TotalsAndPrior first, TotalsAndPrior second) {
    return first.plus(second, family);
  }

  @Override
  public Storage.Fading<TotalsAndPrior> fading() {
    return (history, weight) -> history.with(history.totals().faded(weight));
  }

  @Override
  public EmptyDays days() {
    return settings.days();
  }

  @Override
  public TotalsAndPrior filled(
      TotalsAndPrior history, EmptyDays.Span span, List<EmptyDays.SplitDay> splits) {
    return history.with(history.totals().over(span, splits, family));
  }

  @Override
  public int groupsAtOnce() {
    return GROUPS_AT_ONCE;
  }

  @Override
  public Summariser<TotalsAndPrior> summariser(boolean continues, boolean fades) {
    boolean proper =
        choice instanceof PriorChoice.Given
            || choice instanceof PriorChoice.Learned
            || (choice instanceof PriorChoice.Jeffreys && family.isProper(family.jeffreys()));
    return new Tallies(
        family, !fades && (continues || proper), settings.variables().size() != null, fades);
  }

  @Override
  public Learner.Fitter<TotalsAndPrior> fitter(Population<TotalsAndPrior> groups, double level) {
    Pool pool = Pool.learn(family, choice, groups, dispersions(groups));
    return (history, cells, coefficients) -> {
      Columns.Row row = pool.fit(history);
      Totals totals = row.totals();
      Parameters prior = row.prior();
      boolean own = history.prior() != null;
      // The automatic prior saves the logarithm for each row that an evidence needs.
      double logEvidence =
          family.isProper(prior) && (own || !(choice instanceof PriorChoice.Automatic))
              ? totals.logSplit() + family.logTotal(prior, totals.count(), totals.size())
              : Double.NaN;
      columns.write(row, logEvidence, level, settings.threshold(), cells);
      return row.fit()
          .outcome(
              history.source() == TotalsAndPrior.Source.CHANGED_SETTINGS
                  ? "the prior of the previous posterior stays, and the changed prior applies to new groups only. To change it, edit Alpha and Beta, or fit all the data again."
                  : null);
    };
  }

  /** Null where the dispersion is set to none. */
  private @Nullable Dispersions dispersions(Population<TotalsAndPrior> groups) {
    Dispersions found = Pool.dispersions(family, groups);
    if (settings.dispersion() == DispersionChoice.AUTOMATIC) {
      return found;
    }
    double usual = found.estimate(Scatter.NONE);
    if (usual > NOTABLE_DISPERSION) {
      groups.warn(
          "The counts vary %s times as much from row to row as chance explains (overdispersion), so the intervals should be about %s times as wide. Choose the automatic dispersion to allow for that."
              .formatted(Words.rounded(usual), Words.rounded(Math.sqrt(usual))));
    }
    return null;
  }
}
