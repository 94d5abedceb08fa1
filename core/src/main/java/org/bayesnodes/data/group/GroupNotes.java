package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;

/**
 * What there is to say about a run's groups, in a size that does not grow with them.
 *
 * @param needsEstimate whether the run fails if no group has an estimate
 */
record GroupNotes(long groups, Kinds failures, Kinds remarks, boolean needsEstimate)
    implements Finding<GroupNotes> {
  private static final int TOLD = 5;

  /** A note, with the name of the first group that has it and the number of all that do. */
  record Kind(String firstGroup, long count) {}

  /** Kinds by their notes, in order, and how many groups have further notes. */
  record Kinds(Map<String, Kind> named, long unnamed) {
    /**
     * More are kept than are told, since a note that is late in one part may be early in another.
     */
    static final int KEPT = 100;

    Kinds plus(Kinds other) {
      Map<String, Kind> all = new LinkedHashMap<>(named);
      long rest = unnamed + other.unnamed;
      for (Map.Entry<String, Kind> entry : other.named.entrySet()) {
        if (all.size() < KEPT || all.containsKey(entry.getKey())) {
          all.merge(
              entry.getKey(),
              entry.getValue(),
              (a, b) -> new Kind(a.firstGroup, a.count + b.count));
        } else {
          rest += entry.getValue().count;
        }
      }
      return new Kinds(all, rest);
    }

    long countAfter(int kinds) {
      return unnamed + named.values().stream().skip(kinds).mapToLong(Kind::count).sum();
    }

    List<String> sentences(String form) {
      List<String> sentences = new ArrayList<>();
      for (Map.Entry<String, Kind> entry : named.entrySet().stream().limit(TOLD).toList()) {
        Kind kind = entry.getValue();
        String others = kind.count > 1 ? " and " + Words.count(kind.count - 1, "other group") : "";
        sentences.add(form.formatted(kind.firstGroup + others, entry.getKey()));
      }
      if (countAfter(TOLD) > 0) {
        sentences.add(
            form.formatted(
                Words.count(countAfter(TOLD), "more group"), "there are causes like those above."));
      }
      return sentences;
    }
  }

  @Override
  public GroupNotes plus(GroupNotes other) {
    return new GroupNotes(
        groups + other.groups,
        failures.plus(other.failures),
        remarks.plus(other.remarks),
        needsEstimate);
  }

  @Override
  public void conclude(Monitor monitor) {
    List<String> failed = failures.sentences("No estimate for %s: %s");
    if (groups == 0) {
      monitor.warn("The table has no rows, so there are no groups.");
    } else if (needsEstimate && failures.countAfter(0) == groups) {
      throw new InputException(String.join(" ", failed));
    }
    failed.forEach(monitor::warn);
    remarks.sentences("In %s, %s").forEach(monitor::warn);
  }
}
