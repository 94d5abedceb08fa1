package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.Set;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The settings that all learners have.
 *
 * @param groups the columns whose values make a group; none for one group of all rows
 * @param time null where the rows have no time
 * @param level the probability that the equal-tailed intervals hold
 * @param repeatedBatch what to do where rows without times are a batch that was counted before
 * @param fillDays whether a curve of event counts is learned from every day's total, 0 included
 */
public record LearnerSettings(
    List<String> groups,
    @Nullable TimeSettings time,
    MissingValues missing,
    double level,
    Repeats repeatedBatch,
    boolean fillDays) {
  public static final LearnerSettings DEFAULT =
      new LearnerSettings(List.of(), null, MissingValues.DEFAULT, Interval.DEFAULT_LEVEL);

  public LearnerSettings {
    groups = List.copyOf(groups);
    Require.probability("interval level", level);
    if (Set.copyOf(groups).size() < groups.size()) {
      throw new InputException("A group column is named twice: " + Words.names(groups) + ".");
    }
  }

  public LearnerSettings(
      List<String> groups, @Nullable TimeSettings time, MissingValues missing, double level) {
    this(groups, time, missing, level, Repeats.DEFAULT, false);
  }

  public LearnerSettings onRepeatedBatch(Repeats action) {
    return new LearnerSettings(groups, time, missing, level, action, fillDays);
  }

  public LearnerSettings fillingDays(boolean fill) {
    return new LearnerSettings(groups, time, missing, level, repeatedBatch, fill);
  }

  public LearnerSettings groupedBy(String... columns) {
    return new LearnerSettings(List.of(columns), time, missing, level, repeatedBatch, fillDays);
  }

  public LearnerSettings timedBy(TimeSettings settings) {
    return new LearnerSettings(groups, settings, missing, level, repeatedBatch, fillDays);
  }

  /** The posterior's columns of times, given a time column. A curve has As Of only if it fades. */
  List<Output> timeOutputs(Learner<?> learner) {
    return TimeOutputs.of(halfLife() != null || !learner.recipe().kind().traits().hasPredictors());
  }

  Schedule schedule(boolean continues) {
    return new Schedule(continues, time == null ? null : time.column(), halfLife());
  }

  @Nullable Double halfLife() {
    return time == null ? null : time.halfLife();
  }
}
