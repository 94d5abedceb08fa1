package org.bayesnodes.operation.learn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;

/**
 * The rows that fits have left out as gross errors.
 *
 * @param first the names of the first few, by their positions
 */
record SetAsideRows(long count, Map<Long, String> first) implements Finding<SetAsideRows> {
  private static final int NAMED = 5;

  /** A position below 0 is that of a row that came with the previous posterior. */
  static SetAsideRows of(List<Long> positions, LongFunction<String> names) {
    Map<Long, String> first = new HashMap<>();
    positions.stream()
        .filter(position -> position >= 0)
        .sorted()
        .limit(NAMED)
        .forEach(position -> first.put(position, names.apply(position)));
    return new SetAsideRows(positions.size(), first);
  }

  @Override
  public SetAsideRows plus(SetAsideRows other) {
    TreeMap<Long, String> both = new TreeMap<>(first);
    both.putAll(other.first);
    while (both.size() > NAMED) {
      both.pollLastEntry();
    }
    return new SetAsideRows(count + other.count, new HashMap<>(both));
  }

  @Override
  public void conclude(Monitor monitor) {
    if (count > 0) {
      String names = String.join(", ", new TreeMap<>(first).values());
      monitor.warn(
          "Set aside %s whose y lies far beyond all others%s. Check for a typing error or a code for a missing value."
              .formatted(
                  Words.count(count, "row"),
                  first.isEmpty() ? "" : (first.size() < count ? ", such as " : ": ") + names));
    }
  }
}
