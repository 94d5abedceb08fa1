package org.bayesnodes.data.time;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.gamma.LogBeta;

/**
 * The days that a job's runs have covered, each from its first row to its last. A day without a row
 * is a day without events, but for two silences that chance cannot explain: that of all groups
 * between two runs, where nights were missed, and that of one group before it has opened.
 *
 * @param daysWithRows on how many of the days any group has a row
 */
public record Coverage(DayRanges days, long daysWithRows) {
  public static final Coverage NONE = new Coverage(DayRanges.NONE, 0);

  /**
   * A silence less probable than this is no chance. It is about the prior probability that a group
   * opens on a given day, if some 4% of them do in a year.
   */
  private static final double LOG_IMPLAUSIBLE = Math.log(1e-4);

  /** Every Model cell repeats the gaps, so only the longest are remembered. */
  private static final int MOST_GAPS = 12;

  /** The coverage of one run, which has rows on these days. */
  public static Coverage ofRun(Set<Long> days) {
    return days.isEmpty()
        ? NONE
        : new Coverage(DayRanges.of(Collections.min(days), Collections.max(days)), days.size());
  }

  /** The coverage of all these, in any order. Days with rows that they may share count once. */
  public static Coverage of(Collection<Coverage> parts) {
    DayRanges days = DayRanges.NONE;
    long withRows = 0;
    for (Coverage part :
        parts.stream()
            .filter(part -> !part.days.isEmpty())
            .sorted(
                Comparator.<Coverage>comparingLong(part -> part.days.first())
                    .thenComparingLong(part -> part.days.last())
                    .thenComparingLong(Coverage::daysWithRows))
            .toList()) {
      long shared = Math.min((long) days.shared(part.days), Math.min(withRows, part.daysWithRows));
      withRows += part.daysWithRows - shared;
      days = days.plus(part.days);
    }
    List<DayRanges.Stretch> longest =
        days.gaps().ranges().stream()
            .sorted(Comparator.comparingDouble(DayRanges.Stretch::length).reversed())
            .limit(MOST_GAPS)
            .sorted(Comparator.comparingLong(DayRanges.Stretch::first))
            .toList();
    return new Coverage(days.span().minus(new DayRanges(longest)), withRows);
  }

  /** The days whose events are known: the span, without the nights that were missed. */
  public DayRanges known() {
    // The first and the last day have rows in any case. A gap may follow any day with rows.
    double inner = days.span().length() - 2;
    double places = Math.log((double) Math.max(1, daysWithRows - 1));
    List<DayRanges.Stretch> missed =
        days.gaps().ranges().stream()
            .filter(
                gap ->
                    places + logChance(inner, gap.length(), (double) (daysWithRows - 2))
                        < LOG_IMPLAUSIBLE)
            .toList();
    return days.span().minus(new DayRanges(missed));
  }

  /** Of the {@link #known} days, those that count for a group with these events. */
  public static DayRanges open(DayRanges known, EventDays events) {
    Long first = events.firstRow();
    if (first == null || known.isEmpty() || first <= known.first()) {
      return known;
    }
    DayRanges since = known.from(first);
    double silent = known.length() - since.length();
    return logChance(known.length(), silent, (double) events.count()) < LOG_IMPLAUSIBLE
        ? since
        : known;
  }

  /**
   * The log probability that k busy days, placed at random among n, all miss g given ones: C(n − g,
   * k) / C(n, k) = B(n − k + 1, k) / B(n − g − k + 1, k). It counts days and not events, so that
   * one large order does not pass for an opening.
   */
  private static double logChance(double n, double g, double busy) {
    double k = Math.min(busy, n - g);
    return k < 1 ? 0 : LogBeta.value(n - k + 1, k) - LogBeta.value(n - g - k + 1, k);
  }
}
