package org.bayesnodes.data.group;

import java.util.LinkedHashMap;
import java.util.Map;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Outcome;

/** Gathers what there is to say about groups into one warning of each kind. */
public final class GroupWarnings {
  private static final class Kind {
    final int firstGroup;
    int count;

    Kind(int firstGroup) {
      this.firstGroup = firstGroup;
    }
  }

  private final Groups groups;
  private final Map<String, Kind> failures = new LinkedHashMap<>();
  private final Map<String, Kind> remarks = new LinkedHashMap<>();

  private boolean needsEstimate;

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

  /** Has the report refuse the run, if there are groups and none can be estimated. */
  public void requireEstimate() {
    needsEstimate = true;
  }

  public void report(Monitor monitor) {
    monitor.note(new GroupNotes(groups.size(), named(failures), named(remarks), needsEstimate));
  }

  private GroupNotes.Kinds named(Map<String, Kind> kinds) {
    Map<String, GroupNotes.Kind> named = new LinkedHashMap<>();
    long unnamed = 0;
    for (Map.Entry<String, Kind> entry : kinds.entrySet()) {
      Kind kind = entry.getValue();
      if (named.size() < GroupNotes.Kinds.KEPT) {
        named.put(entry.getKey(), new GroupNotes.Kind(groups.name(kind.firstGroup), kind.count));
      } else {
        unnamed += kind.count;
      }
    }
    return new GroupNotes.Kinds(named, unnamed);
  }
}
