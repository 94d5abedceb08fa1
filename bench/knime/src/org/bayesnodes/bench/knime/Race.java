package org.bayesnodes.bench.knime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.bench.Clock;
import org.bayesnodes.bench.KnimeRow.Part;
import org.bayesnodes.bench.knime.Workflow.Placed;

/** Times nodes in turns, so that a slow spell of the machine or of the collector hits all alike. */
final class Race implements AutoCloseable {
  private static final Clock WARM_UP = new Clock(0.7, 1);
  private static final Clock TURN = new Clock(1, 1);
  private static final int ROUNDS = 5;

  /** A node whose runs take longer than this has only {@link #SLOW_ROUNDS}. */
  private static final double SLOW_SECONDS = 0.7;

  private static final int SLOW_ROUNDS = 3;

  /** A variant that warms up this much slower than another of its part gets no turns. */
  private static final double FAR_BEHIND = 1.5;

  /** A node, how it is set, its best time in the warm-up, and its times since. */
  record Entrant(String variant, Placed node, double warm, List<Double> times) {
    double seconds() {
      return times.isEmpty() ? warm : Clock.median(times);
    }

    @Override
    public String toString() {
      return "%.4f s%s of %s".formatted(seconds(), variant, times);
    }
  }

  private final Map<Part, List<Entrant>> parts = new LinkedHashMap<>();

  /** Takes over a node and warms it up. Its outputs can be read until the race is run. */
  Placed enter(Part part, String variant, Placed node) throws Exception {
    double warm = Collections.min(node.times(WARM_UP));
    parts
        .computeIfAbsent(part, first -> new ArrayList<>())
        .add(new Entrant(variant, node, warm, new ArrayList<>()));
    return node;
  }

  /** The fastest variant of each part. */
  Map<Part, Entrant> run() throws Exception {
    // KNIME goes on storing an executed node's tables, beside whatever runs next.
    entrants().forEach(entrant -> entrant.node.reset());
    List<Entrant> running =
        parts.values().stream().flatMap(all -> contenders(all).stream()).toList();
    for (int round = 0; round < ROUNDS; round++) {
      for (Entrant entrant : running) {
        if (round < SLOW_ROUNDS || entrant.seconds() < SLOW_SECONDS) {
          entrant.times.addAll(entrant.node.times(TURN));
          entrant.node.reset();
        }
      }
    }
    Map<Part, Entrant> fastest = new LinkedHashMap<>();
    parts.forEach(
        (part, all) ->
            fastest.put(
                part, Collections.min(contenders(all), Comparator.comparing(Entrant::seconds))));
    return fastest;
  }

  private static List<Entrant> contenders(List<Entrant> variants) {
    double best = variants.stream().mapToDouble(Entrant::warm).min().orElseThrow();
    return variants.stream().filter(variant -> variant.warm <= FAR_BEHIND * best).toList();
  }

  private List<Entrant> entrants() {
    return parts.values().stream().flatMap(List::stream).toList();
  }

  @Override
  public String toString() {
    return parts.toString();
  }

  @Override
  public void close() {
    entrants().forEach(entrant -> entrant.node.close());
  }
}
