package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rows that the arguments ask for: sections or rows, each perhaps with "/host". */
public final class Selection {
  private final List<String> names;
  private final Set<String> matched = new HashSet<>();

  public Selection(List<String> names) {
    this.names = names;
  }

  public boolean has(String section, String row, String host) {
    List<String> fitting =
        new ArrayList<>(List.of(section, row, section + "/" + host, row + "/" + host));
    fitting.retainAll(names);
    matched.addAll(fitting);
    return names.isEmpty() || !fitting.isEmpty();
  }

  List<String> names() {
    return names;
  }

  /** The arguments that have fitted no row so far. */
  List<String> unknown() {
    return names.stream().filter(name -> !matched.contains(name)).toList();
  }
}
