package org.bayesnodes.contract;

import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/** A model with its settings, ready to learn. It holds no state of a run. */
public interface Learner<S> extends Storage<S> {
  Recipe recipe();

  /**
   * The learner for one run, once the tables have been seen. Its tables have the same columns.
   *
   * @param variables the recipe's, with the predictors' kinds settled as far as there are values
   * @param previous the first row of the posterior to continue, if there is one
   */
  default Learner<?> adapted(Variables variables, @Nullable StoredRow previous, Schedule schedule) {
    return this;
  }

  /** Whether it can learn from a row in which predictors are missing, and are NaN. */
  default boolean takesGaps() {
    return true;
  }

  /** The posterior's columns under these settings. */
  List<Output> outputs();

  /** The columns of the Coefficients table; none where the model has no such table. */
  default List<Output> coefficientOutputs() {
    return List.of();
  }

  /** The value that the picture compares each group's parameter with; NaN for none. */
  default double threshold() {
    return Double.NaN;
  }

  /** Without an exposure, a row of events is taken for a period, and quiet ones may be lacking. */
  default EmptyDays days() {
    return recipe().kind().traits().countsEvents() && recipe().variables().size() == null
        ? EmptyDays.WATCHED
        : EmptyDays.IGNORED;
  }

  /**
   * What turns one run's rows into summaries.
   *
   * @param continues whether they will be merged with a previous posterior's
   * @param fades whether a half-life weighs the rows
   */
  Summariser<S> summariser(boolean continues, boolean fades);

  /**
   * Learns what the groups share, such as a prior, and gives what then fits each of them.
   *
   * @param level the probability that the reported intervals hold
   */
  Fitter<S> fitter(Population<S> groups, double level);

  /** Fits one group at a time. Several threads may call it. */
  @FunctionalInterface
  interface Fitter<S> {
    /**
     * Also writes the group's {@link #outputs}, whether or not it has an estimate.
     *
     * @param coefficients starts a further row of the group in the Coefficients table
     */
    Outcome fit(S summary, Cells posterior, Supplier<Cells> coefficients);
  }
}
