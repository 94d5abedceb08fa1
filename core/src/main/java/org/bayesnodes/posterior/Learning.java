package org.bayesnodes.posterior;

import java.util.List;
import java.util.Set;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Require;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.MissingValues;
import org.jspecify.annotations.Nullable;

/**
 * The settings that both learners have.
 *
 * @param groups the columns whose values make a group; none for one group of all rows
 * @param time the column that guards against counting rows twice, if any
 * @param level the probability that the equal-tailed intervals hold
 */
public record Learning(
    List<String> groups,
    @Nullable String time,
    Repeats repeats,
    MissingValues missing,
    double level) {
  public static final double DEFAULT_LEVEL = 0.95;
  public static final Learning DEFAULT =
      new Learning(List.of(), null, Repeats.REFUSE, MissingValues.SKIP, DEFAULT_LEVEL);

  public Learning {
    groups = List.copyOf(groups);
    Require.probability("interval level", level);
    if (Set.copyOf(groups).size() < groups.size()) {
      throw new InputException("A group column is named twice: " + Words.names(groups) + ".");
    }
  }

  public Learning groupedBy(String... columns) {
    return new Learning(List.of(columns), time, repeats, missing, level);
  }

  public Learning timedBy(String column, Repeats onRepeat) {
    return new Learning(groups, column, onRepeat, missing, level);
  }
}
