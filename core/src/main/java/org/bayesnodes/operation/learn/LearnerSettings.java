package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.Set;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The settings that all learners have.
 *
 * @param groups the columns whose values make a group; none for one group of all rows
 * @param time null where the rows have no time
 * @param level the probability that the equal-tailed intervals hold
 */
public record LearnerSettings(
    List<String> groups, @Nullable TimeSettings time, MissingValues missing, double level) {
  public static final LearnerSettings DEFAULT =
      new LearnerSettings(List.of(), null, MissingValues.DEFAULT, Interval.DEFAULT_LEVEL);

  public LearnerSettings {
    groups = List.copyOf(groups);
    Require.probability("interval level", level);
    if (Set.copyOf(groups).size() < groups.size()) {
      throw new InputException("A group column is named twice: " + Words.names(groups) + ".");
    }
  }

  public LearnerSettings groupedBy(String... columns) {
    return new LearnerSettings(List.of(columns), time, missing, level);
  }

  public LearnerSettings timedBy(TimeSettings settings) {
    return new LearnerSettings(groups, settings, missing, level);
  }

  @Nullable Double halfLife() {
    return time == null ? null : time.halfLife();
  }
}
