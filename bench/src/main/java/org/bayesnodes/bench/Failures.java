package org.bayesnodes.bench;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The rows that failed or whose answers disagreed. The run goes on without them. */
public final class Failures {
  private static final String PREFIX = "failed, ";

  private final Map<String, String> reasons = new TreeMap<>();

  /** Runs a step. Whatever it throws, a lack of memory included, becomes its failure. */
  public void attempt(String what, Clock.Step step) {
    long start = System.nanoTime();
    try {
      step.run();
      System.err.printf("%s: done in %s%n", what, Markdown.time((System.nanoTime() - start) / 1e9));
    } catch (Exception | OutOfMemoryError | AssertionError | LinkageError e) {
      System.err.println(what + ": FAILED");
      e.printStackTrace();
      reasons.put(what, e.toString().lines().findFirst().orElse(""));
    }
  }

  /** Adds them to the results that leave KNIME's process. */
  public void store(Properties results) {
    reasons.forEach((what, reason) -> results.setProperty(PREFIX + what, reason));
  }

  void load(Properties results) {
    results.stringPropertyNames().stream()
        .filter(key -> key.startsWith(PREFIX))
        .forEach(key -> reasons.put(key.substring(PREFIX.length()), results.getProperty(key)));
  }

  boolean isEmpty() {
    return reasons.isEmpty();
  }

  void print() {
    Markdown table =
        new Markdown(
            "Failures",
            "The details went to standard error, or into KNIME's logs.",
            List.of("Row", "Reason"));
    reasons.forEach((what, reason) -> table.row(List.of(what, reason)));
  }
}
