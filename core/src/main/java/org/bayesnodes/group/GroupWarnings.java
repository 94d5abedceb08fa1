package org.bayesnodes.group;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.model.Outcome;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;

/** Gathers what there is to say about groups into one warning of each kind. */
public final class GroupWarnings {
  private static final class Kind {
    final int firstGroup;
    int count;

    Kind(int firstGroup) {
      this.firstGroup = firstGroup;
    }
  }

  private static final int KIND_LIMIT = 5;
  private static final String FAILURE = "No estimate for %s: %s";

  private final Groups groups;
  private final Map<String, Kind> failures = new LinkedHashMap<>();
  private final Map<String, Kind> remarks = new LinkedHashMap<>();

  public GroupWarnings(Groups groups) {
    this.groups = groups;
  }

  /** Notes why the group has no estimate, or the remarks on the one that it has. */
  public void add(int group, Outcome outcome) {
    for (String note : outcome.notes()) {
      (outcome.fit() == null ? failures : remarks)
          .computeIfAbsent(note, unused -> new Kind(group))
          .count++;
    }
  }

  /** The group has an estimate that needs a word. The remark continues "In group 'A', ". */
  public void remark(int group, String remark) {
    remarks.computeIfAbsent(remark, unused -> new Kind(group)).count++;
  }

  /** Refuses, if there are groups and none can be estimated. */
  public void requireEstimate() {
    int failed = failures.values().stream().mapToInt(kind -> kind.count).sum();
    if (failed > 0 && failed == groups.size()) {
      throw new InputException(String.join(" ", sentences(failures, FAILURE)));
    }
  }

  public void report(Monitor monitor) {
    if (groups.size() == 0) {
      monitor.warn("The table has no rows, so there are no groups.");
    }
    sentences(failures, FAILURE).forEach(monitor::warn);
    sentences(remarks, "In %s, %s").forEach(monitor::warn);
  }

  private List<String> sentences(Map<String, Kind> kinds, String form) {
    List<String> sentences = new ArrayList<>();
    int unnamed = 0;
    for (Map.Entry<String, Kind> entry : kinds.entrySet()) {
      Kind kind = entry.getValue();
      if (sentences.size() == KIND_LIMIT) {
        unnamed += kind.count;
        continue;
      }
      String others = kind.count > 1 ? " and " + Words.count(kind.count - 1, "other group") : "";
      sentences.add(form.formatted(groups.name(kind.firstGroup) + others, entry.getKey()));
    }
    if (unnamed > 0) {
      sentences.add(
          form.formatted(Words.count(unnamed, "more group"), "there are causes like those above."));
    }
    return sentences;
  }
}
