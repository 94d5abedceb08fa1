package org.bayesnodes.operation.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.operation.posterior.Posterior;
import org.jspecify.annotations.Nullable;

/**
 * Groups that are compared with each other: they differ only in the compared column.
 *
 * @param groups those that have an estimate, in the table's order
 * @param baseline its position among them; -1 where the chosen baseline is not among them
 */
record Lineup(List<Integer> groups, int baseline) {
  /** The lineups of a posterior, whose group column at position {@code by} is compared. */
  static List<Lineup> of(Posterior posterior, int by, @Nullable String baseline) {
    Groups groups = posterior.groups();
    int columns = groups.columns().names().size();
    Map<List<Optional<Object>>, List<Integer>> byOtherValues = new LinkedHashMap<>();
    Set<Optional<Object>> values = new LinkedHashSet<>();
    for (int g = 0; g < groups.size(); g++) {
      int group = g;
      if (contender(posterior, group) != null) {
        List<Optional<Object>> others =
            IntStream.range(0, columns)
                .filter(column -> column != by)
                .mapToObj(column -> value(groups, group, column))
                .toList();
        byOtherValues.computeIfAbsent(others, unused -> new ArrayList<>()).add(group);
        values.add(value(groups, group, by));
      }
    }
    if (values.isEmpty()) {
      return List.of();
    }
    Optional<Object> wanted =
        baseline == null
            ? values.iterator().next()
            : find(baseline, values, groups.columns().names().get(by));
    List<Lineup> lineups = new ArrayList<>();
    for (List<Integer> members : byOtherValues.values()) {
      int at = members.stream().map(group -> value(groups, group, by)).toList().indexOf(wanted);
      lineups.add(new Lineup(members, baseline == null ? Math.max(0, at) : at));
    }
    return lineups;
  }

  /** What is known of a group's parameter; null where it cannot be compared. */
  static @Nullable Contender contender(Posterior posterior, int group) {
    return posterior.of(group) instanceof ParameterFit fit ? fit.contender() : null;
  }

  private static Optional<Object> value(Groups groups, int group, int column) {
    return Optional.ofNullable(groups.label(group, column));
  }

  /** The value that the user typed. A number matches with or without ".0". */
  private static Optional<Object> find(String typed, Set<Optional<Object>> values, String column) {
    List<String> spellings = new ArrayList<>();
    for (Optional<Object> value : values) {
      String spelling = Groups.spell(value.orElse(null)).strip();
      if (spelling.equals(typed.strip()) || value.map(Object::toString).orElse("").equals(typed)) {
        return value;
      }
      spellings.add(spelling);
    }
    throw new InputException(
        "The baseline '%s' is no value of '%s' that has an estimate in the posterior. Those are: %s%s."
            .formatted(
                typed,
                column,
                Words.names(spellings.subList(0, Math.min(spellings.size(), 20))),
                spellings.size() > 20 ? " and more" : ""));
  }
}
