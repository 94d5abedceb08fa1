package org.bayesnodes.operation.learn;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.EventDays;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.posterior.StoredDays;
import org.jspecify.annotations.Nullable;

/**
 * Adds up each group's rows by day, and hands the days on as rows. The rows may come in any order,
 * so it holds one number for each day on which a group has events.
 *
 * <p>A curve gets a row for every day, whose predictor is the day. Running sums get only the days
 * with events, since {@link Storage#filled} adds any number of zeros at once.
 */
final class FilledDays implements ObservationReader.Receiver {
  /** More days than 270 years have are seconds or the like, and each would be a curve's row. */
  private static final int MOST_DAYS = 100_000;

  /**
   * A curve cannot take its zeros back. So a group that joins a history gets those before its first
   * row only after this many days, by which a shop that has opened differs from a slow item.
   */
  private static final int DAYS_TO_JUDGE = 7;

  private final StoredDays stored;
  private final Groups groups;
  private final boolean isCurve;
  private final PerGroup<DayTotals> totals = new PerGroup<>();
  private final Set<Long> days = new HashSet<>();
  private long previousDay = Long.MIN_VALUE;

  /** Adds this run's days to the {@code stored} ones. */
  FilledDays(StoredDays stored, Groups groups, boolean isCurve) {
    this.stored = stored;
    this.groups = groups;
    this.isCurve = isCurve;
  }

  /** Refuses columns whose values on a day without a row cannot be known. */
  static void requirePossible(Variables variables, @Nullable TimeSettings time) {
    if (time == null) {
      throw new InputException("Filling in the days without rows needs a time column. Choose one.");
    }
    if (variables.size() != null) {
      throw new InputException(
          "Where the days without rows are filled in, they are the exposure. Choose no exposure column.");
    }
    for (String name : variables.predictors()) {
      if (!name.equals(time.column()) || variables.kinds().get(name) == PredictorKind.CATEGORY) {
        throw new InputException(
            "The days without rows cannot be filled in, since nothing says what '%s' was on them. The only predictor may be the time column, '%s', as a date or a number. Make a store or product a group column, or else give each quiet day a row with a count of 0."
                .formatted(name, time.column()));
      }
    }
  }

  /** Warns of the gaps between runs that this run is the first to leave out. */
  static void reportMissedNights(RunFacts facts, Monitor monitor) {
    DayRanges missed = facts.coverage().known().gaps();
    DayRanges reported = facts.storedCoverage().known().gaps();
    for (DayRanges.Stretch gap : missed.minus(reported).ranges()) {
      Moment clock = Objects.requireNonNull(facts.newest);
      monitor.warn(
          "No run has brought a row for the %s from %s to %s, so they are left out as unknown. Feed them later, or give them rows with a count of 0 if they were quiet."
              .formatted(
                  Words.count((long) gap.length(), "day"),
                  name(gap.first(), clock),
                  name(gap.last(), clock)));
    }
  }

  private static Object name(long day, Moment clock) {
    return clock.clock() == Moment.Clock.NUMBER ? (Object) day : LocalDate.ofEpochDay(day);
  }

  @Override
  public void accept(Rows rows, double[] response, int[] members, Moment[] times, long first) {
    for (int i = 0; i < members.length; i++) {
      if (members[i] >= 0) {
        long day = times[i].day();
        if (isCurve && Math.abs(rows.predictors()[0][i] - (double) day) > 2) {
          throw new InputException(
              "The time %s is a date as a predictor, but a number as the time column, so its days cannot be filled in. Convert the column to dates."
                  .formatted(times[i].value()));
        }
        totals(members[i]).add(day, response[i]);
        if (day != previousDay) {
          days.add(day);
          previousDay = day;
        }
      }
    }
  }

  /** The group's rows so far. Other parts of a split run may add theirs. */
  DayTotals totals(int group) {
    return totals.getOrCreate(group, DayTotals::new);
  }

  /** The days on which any of the rows that were read here fall. */
  Set<Long> days() {
    return days;
  }

  /** Hands on each group's days. Call it once, when the groups have all their rows. */
  void handOn(RunFacts facts, ObservationReader.Receiver next, Monitor monitor) {
    DayRanges known = facts.coverage().known();
    DayRanges before = facts.storedCoverage().known();
    if (isCurve && known.length() > MOST_DAYS) {
      throw new InputException(
          "The times span %s, which are too many to fill in. Give the time as a date, or as a number of days."
              .formatted(Words.count((long) known.length(), "day")));
    }
    long doubtful = 0;
    long opened = 0;
    for (int group = 0; group < groups.size() && !known.isEmpty(); group++) {
      monitor.progress("Filling in days", (double) group / groups.size());
      Moment clock = Objects.requireNonNull(facts.newest);
      DayTotals own = totals(group);
      totals.set(group, null);
      boolean wasLate = !Coverage.open(before, stored.events(group)).equals(before);
      long[] dates = own.days();
      EventDays all = stored.add(group, EventDays.of(dates, own.on(dates), own.firstRow()));
      DayRanges open = Coverage.open(known, all);
      opened += wasLate || open.equals(known) ? 0 : 1;
      doubtful += stored.isDoubtful(all) ? 1 : 0;
      if (isCurve) {
        refuseHeldDays(group, dates, clock);
        dates = newDays(group, open, !before.isEmpty());
      }
      next.accept(
          rowsOn(dates), own.on(dates), members(group, dates.length), starts(dates, clock), 0);
    }
    monitor.note(
        new Occurrences(
            "The days before the first row are left out for %s, since so long a silence before so many events shows a later opening. To count those days, give such a group a row with a count of 0 on the first of them.",
            opened, "group"));
    // Only rows that were accepted although they are late can fall among forgotten days.
    monitor.note(
        new Occurrences(
            "In %s, late rows are older than the days that the previous posterior remembers. They count, but not with the other events of their days, so the dispersion may be too low.",
            doubtful, "group"));
  }

  private void refuseHeldDays(int group, long[] dates, Moment clock) {
    for (long day : dates) {
      if (stored.held(group).contains(day)) {
        throw new InputException(
            "The previous posterior has already counted all of %s for %s, and a curve cannot add events to a day that it has filled in. Feed each day whole and once, or fit all the data again."
                .formatted(name(day, clock), groups.name(group)));
      }
    }
  }

  /** The days that a group's curve lacks. Its first row is from now on that of its first day. */
  private long[] newDays(int group, DayRanges open, boolean continues) {
    Long first = stored.events(group).firstRow();
    boolean tooNew = continues && first != null && open.from(first).length() < DAYS_TO_JUDGE;
    DayRanges wanted = first != null && tooNew ? open.from(first) : open;
    stored.add(group, EventDays.of(new long[0], new double[0], wanted.first()));
    return wanted.minus(stored.held(group)).days().toArray();
  }

  private Rows rowsOn(long[] dates) {
    return new Rows(
        isCurve
            ? new double[][] {Arrays.stream(dates).asDoubleStream().toArray()}
            : new double[0][],
        null);
  }

  private static int[] members(int group, int count) {
    int[] members = new int[count];
    Arrays.fill(members, group);
    return members;
  }

  private static Moment[] starts(long[] dates, Moment clock) {
    return Arrays.stream(dates).mapToObj(clock::startOf).toArray(Moment[]::new);
  }
}
