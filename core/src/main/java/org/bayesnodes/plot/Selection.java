package org.bayesnodes.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.bayesnodes.run.Words;

/** The panels that fit on the page, out of a total. */
record Selection<T>(List<T> panels, long total) {
  static <T> Selection<T> of(List<T> panels, long total, Page page) {
    return new Selection<>(panels.subList(0, Math.min(panels.size(), page.panelCapacity())), total);
  }

  T first() {
    return panels.get(0);
  }

  boolean any(Predicate<T> test) {
    return panels.stream().anyMatch(test);
  }

  /** A caption to add to, which says how many panels are shown if some are not. */
  List<String> caption() {
    List<String> caption = new ArrayList<>();
    if (panels.size() < total) {
      String first = panels.size() == 1 ? "first" : "first " + panels.size();
      caption.add("Showing the " + first + " of " + Words.count(total, "panel") + ".");
    }
    return caption;
  }
}
