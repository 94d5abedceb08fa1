package org.bayesnodes.engine.fit;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  /** A rule's key, and the positions of the days that it covers. */
  @SuppressWarnings("ArrayRecordComponent") // Only read.
  private record Occasion(Occasions.Rule rule, int key, int[] days) {}

  private final Frame frame;
  private final List<Occasion> occasions = new ArrayList<>();
  private final BitSet covered = new BitSet();

  /** The days that have rows, in order. */
  private final double[] days;

  SpecialDays(Frame frame, List<Occasions.Rule> rules) {
    this.frame = frame;
    double[] times = rules.isEmpty() ? new double[0] : frame.spreads.get(frame.axis).values();
    days =
        IntStream.range(0, times.length)
            .filter(t -> t == 0 || Math.floor(times[t]) > times[t - 1])
            .mapToDouble(t -> Math.floor(times[t]))
            .toArray();
    LocalDate[] dates = Arrays.stream(days).mapToObj(Occasions::date).toArray(LocalDate[]::new);
    for (Occasions.Rule rule : rules) {
      Map<Integer, IntStream.Builder> daysByKey = new HashMap<>();
      for (int day = 0; day < dates.length; day++) {
        int key = rule.key(dates[day]);
        for (int off = -rule.reach(); key >= 0 && off <= rule.reach(); off++) {
          int at = rule.reach() == 0 ? key : Math.floorMod(key + off, Occasions.DAYS);
          daysByKey.computeIfAbsent(at, unused -> IntStream.builder()).add(day);
        }
      }
      daysByKey.forEach(
          (key, own) -> occasions.add(new Occasion(rule, key, own.build().toArray())));
    }
  }

  /** Terms for the days that the rows' deviates point to, and that no earlier ones cover. */
  List<Term> find(double[] deviates) {
    if (occasions.isEmpty()) {
      return List.of();
    }
    double[] sizes = byDay(deviates);
    // Nine tenths of a normal lie within 1.64 SDs.
    double usual = Arrays.stream(sizes).map(Math::abs).sorted().toArray()[9 * sizes.length / 10];
    double scale = Math.max(0.3, usual / 1.64);
    List<Occasion> candidates =
        occasions.stream()
            .filter(occasion -> strength(occasion.days, sizes) > scale)
            .sorted(Comparator.comparingDouble(occasion -> -strength(occasion.days, sizes)))
            .toList();
    Map<Occasions.Rule, List<Integer>> keys = new EnumMap<>(Occasions.Rule.class);
    for (Occasion candidate : candidates) {
      int[] fresh = Arrays.stream(candidate.days).filter(day -> !covered.get(day)).toArray();
      if (strength(fresh, sizes) > scale && 2 * fresh.length > candidate.days.length) {
        Arrays.stream(fresh).forEach(covered::set);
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
  private double[] byDay(double[] deviates) {
    double[] times = frame.rows.x()[frame.axis];
    // A zero among amounts has no deviate, and is as low as a row can be.
    boolean rare = Arrays.stream(deviates).filter(Double::isNaN).count() < 0.05 * deviates.length;
    double ofZero = rare ? -2 * CLEAR : 0;
    double[] sums = new double[days.length];
    double[] copies = new double[days.length];
    for (int i = 0; i < times.length; i++) {
      int day = Arrays.binarySearch(days, Math.floor(times[i]) + 0.0);
      if (day >= 0) {
        double size = Double.isNaN(deviates[i]) ? ofZero : Math.max(-20, Math.min(20, deviates[i]));
        sums[day] += frame.rows.copies()[i] * size;
        copies[day] += frame.rows.copies()[i];
      }
    }
    Arrays.setAll(sums, day -> sums[day] / Math.sqrt(copies[day]));
    return sums;
  }

  /**
   * Above 1 where days with deviates of SD 1 stand out both together and without their strongest.
   */
  private static double strength(int[] days, double[] deviates) {
    if (days.length < 2) {
      return 0;
    }
    double sum = 0;
    double highest = Double.NEGATIVE_INFINITY;
    double lowest = Double.POSITIVE_INFINITY;
    for (int day : days) {
      sum += deviates[day];
      highest = Math.max(highest, deviates[day]);
      lowest = Math.min(lowest, deviates[day]);
    }
    return Math.min(
        Math.abs(sum) / Math.sqrt(days.length) / CLEAR,
        (Math.abs(sum) - (sum > 0 ? highest : -lowest)) / Math.sqrt(days.length - 1) / REPEATED);
  }
}
