package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.time.Periods;
import org.bayesnodes.operation.posterior.PosteriorRow;
import org.bayesnodes.operation.posterior.StoredPeriods;
import org.jspecify.annotations.Nullable;

/** A learner without predictors that also keeps each group's sums by period, for Compare Groups. */
record PeriodLearner<S>(Learner<S> model) implements Learner<PeriodLearner.Summary<S>> {
  /** No half-life weighs the periods, since their dates tell their age. */
  record Summary<S>(S model, Periods periods) {}

  /** The learner itself, unless its groups can be compared within periods. */
  static Learner<?> ifComparable(Learner<?> learner, LearnerSettings settings) {
    return settings.time() == null
            || settings.groups().isEmpty()
            || learner.recipe().kind().traits().hasPredictors()
        ? learner
        : new PeriodLearner<>(learner);
  }

  private Traits traits() {
    return recipe().kind().traits();
  }

  @Override
  public Recipe recipe() {
    return model.recipe();
  }

  @Override
  public List<Output> outputs() {
    return Stream.concat(model.outputs().stream(), Stream.of(ParameterFit.PERIOD_SUMS)).toList();
  }

  @Override
  public List<Output> coefficientOutputs() {
    return model.coefficientOutputs();
  }

  @Override
  public double threshold() {
    return model.threshold();
  }

  @Override
  public EmptyDays days() {
    return model.days();
  }

  @Override
  public Summariser<Summary<S>> summariser(boolean continues, boolean fades) {
    return new PeriodTally<>(
        (Summariser.Tally<S>) model.summariser(continues, fades),
        !traits().isDiscrete(),
        days() == EmptyDays.FILLED);
  }

  @Override
  public Learner.Fitter<Summary<S>> fitter(Population<Summary<S>> groups, double level) {
    Learner.Fitter<S> fitter = model.fitter(groups.map(Summary::model), level);
    return (summary, posterior, coefficients) -> {
      Outcome outcome = fitter.fit(summary.model(), posterior, coefficients);
      posterior.value(StoredPeriods.text(summary.periods()));
      return outcome;
    };
  }

  @Override
  public List<Output> stored() {
    return model.stored();
  }

  @Override
  public List<Output> storedIfPresent() {
    return StoredPeriods.columns(traits());
  }

  @Override
  public Summary<S> restore(StoredRow row) {
    return new Summary<>(model.restore(row), StoredPeriods.read((PosteriorRow) row, traits()));
  }

  @Override
  public Summary<S> empty() {
    return new Summary<>(model.empty(), Periods.NONE);
  }

  @Override
  public boolean hasData(Summary<S> summary) {
    return model.hasData(summary.model());
  }

  @Override
  public Summary<S> merge(Summary<S> first, Summary<S> second) {
    return new Summary<>(
        model.merge(first.model(), second.model()), first.periods().plus(second.periods()));
  }

  @Override
  public void requireMergeable(Summary<S> known, Summary<S> next, StoredRow row) {
    model.requireMergeable(known.model(), next.model(), row);
  }

  @Override
  public Storage.@Nullable Fading<Summary<S>> fading() {
    Storage.Fading<S> fading = model.fading();
    return fading == null
        ? null
        : (summary, weight) ->
            new Summary<>(fading.faded(summary.model(), weight), summary.periods());
  }

  @Override
  public Summary<S> filled(
      Summary<S> summary, EmptyDays.Span span, List<EmptyDays.SplitDay> splits) {
    return new Summary<>(model.filled(summary.model(), span, splits), summary.periods());
  }

  @Override
  public int groupsAtOnce() {
    return model.groupsAtOnce();
  }
}
