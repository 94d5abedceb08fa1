package org.bayesnodes.posterior;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;

/** Gathers what there is to say about groups into one warning of each kind. */
public final class Findings {
  private static final class Kind {
    final int firstGroup;
    int count;

    Kind(int firstGroup) {
      this.firstGroup = firstGroup;
    }
  }

  private static final int KIND_LIMIT = 5;

  private final Groups groups;
  private final Map<String, Kind> failures = new LinkedHashMap<>();
  private final Map<String, Kind> remarks = new LinkedHashMap<>();

  public Findings(Groups groups) {
    this.groups = groups;
  }

  /** The group cannot be estimated. The reason continues "No estimate for group 'A': ". */
  public void failure(int group, String reason) {
    failures.computeIfAbsent(reason, unused -> new Kind(group)).count++;
  }

  /** The group has an estimate that needs a word. The remark continues "In group 'A', ". */
  public void remark(int group, String remark) {
    remarks.computeIfAbsent(remark, unused -> new Kind(group)).count++;
  }

  /** Warns; or refuses, if there are groups and none can be estimated. */
  public void report(Monitor monitor) {
    List<String> failed = sentences(failures, "No estimate for %s: %s");
    if (groups.size() == 0) {
      monitor.warn("The table has no rows, so there are no groups.");
    } else if (failures.values().stream().mapToInt(kind -> kind.count).sum() == groups.size()) {
      throw new InputException(String.join(" ", failed));
    }
    failed.forEach(monitor::warn);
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
