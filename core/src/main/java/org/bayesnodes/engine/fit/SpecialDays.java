package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Occasions;
import org.bayesnodes.engine.term.Term;

/**
 * Finds the days of the year that stand out again and again, such as holidays. One year alone makes
 * none: the other years must show it too.
 */
final class SpecialDays {
  /** In standard errors, over all years, and without the strongest. Some 900 days are tried. */
  private static final double CLEAR = 4.5;

  private static final double REPEATED = 3;

  private record Candidate(Occasions.Rule rule, int key, double strength, List<Integer> rows) {}

  private final Frame frame;
  private final List<Occasions.Rule> rules;
  private final BitSet covered = new BitSet();

  SpecialDays(Frame frame, List<Occasions.Rule> rules) {
    this.frame = frame;
    this.rules = rules;
  }

  /** Terms for the days that the rows' deviates point to, and that no earlier ones cover. */
  List<Term> find(double[] deviates) {
    if (rules.isEmpty()) {
      return List.of();
    }
    double[] times = frame.rows.x()[frame.axis];
    // A zero among amounts has no deviate, and is as low as a row can be.
    double[] sizes = new double[times.length];
    boolean rare = Arrays.stream(deviates).filter(Double::isNaN).count() < 0.05 * sizes.length;
    Arrays.setAll(
        sizes,
        i ->
            Double.isNaN(deviates[i])
                ? (rare ? -2 * CLEAR : 0)
                : Math.max(-20, Math.min(20, deviates[i])));
    List<Candidate> candidates = new ArrayList<>();
    for (Occasions.Rule rule : rules) {
      Map<Integer, List<Integer>> rowsByKey = new TreeMap<>();
      for (int i = 0; i < times.length; i++) {
        int key = Double.isNaN(times[i]) ? -1 : rule.key(Occasions.date(times[i]));
        for (int off = -rule.reach(); key >= 0 && off <= rule.reach(); off++) {
          int at = rule.reach() == 0 ? key : Math.floorMod(key + off, Occasions.DAYS);
          rowsByKey.computeIfAbsent(at, unused -> new ArrayList<>()).add(i);
        }
      }
      rowsByKey.forEach(
          (key, rows) ->
              candidates.add(new Candidate(rule, key, strength(rows, times, sizes), rows)));
    }
    double scale = dayScale(times, sizes);
    Map<Occasions.Rule, List<Integer>> keys = new EnumMap<>(Occasions.Rule.class);
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.strength));
    for (Candidate candidate : candidates) {
      List<Integer> fresh = candidate.rows.stream().filter(i -> !covered.get(i)).toList();
      if (candidate.strength > scale
          && strength(fresh, times, sizes) > scale
          && 2 * fresh.size() > candidate.rows.size()) {
        candidate.rows.forEach(covered::set);
        keys.computeIfAbsent(candidate.rule, unused -> new ArrayList<>()).add(candidate.key);
      }
    }
    return keys.entrySet().stream()
        .<Term>map(
            entry ->
                new Occasions(
                    frame.axis,
                    entry.getKey(),
                    entry.getValue().stream().mapToInt(key -> key).sorted().toArray()))
        .toList();
  }

  /** Each day's deviates together, as one deviate. */
  private double[] byDay(List<Integer> rows, double[] times, double[] deviates) {
    Map<Double, double[]> days = new TreeMap<>();
    for (int i : rows) {
      double[] sums = days.computeIfAbsent(Math.floor(times[i]), unused -> new double[2]);
      sums[0] += frame.rows.copies()[i] * deviates[i];
      sums[1] += frame.rows.copies()[i];
    }
    return days.values().stream().mapToDouble(sums -> sums[0] / Math.sqrt(sums[1])).toArray();
  }

  /** The SD of an ordinary day's deviate. */
  private double dayScale(double[] times, double[] deviates) {
    List<Integer> all =
        IntStream.range(0, times.length).filter(i -> !Double.isNaN(times[i])).boxed().toList();
    double[] sizes = Arrays.stream(byDay(all, times, deviates)).map(Math::abs).sorted().toArray();
    // Nine tenths of a normal lie within 1.64 SDs.
    return Math.max(0.3, sizes[9 * sizes.length / 10] / 1.64);
  }

  /**
   * Above 1 where days with deviates of SD 1 stand out both together and without their strongest.
   */
  private double strength(List<Integer> rows, double[] times, double[] deviates) {
    double[] days = byDay(rows, times, deviates);
    if (days.length < 2) {
      return 0;
    }
    double sum = Arrays.stream(days).sum();
    double strongest = Arrays.stream(days).map(z -> z * Math.signum(sum)).max().orElseThrow();
    return Math.min(
        Math.abs(sum) / Math.sqrt(days.length) / CLEAR,
        (Math.abs(sum) - strongest) / Math.sqrt(days.length - 1) / REPEATED);
  }
}
