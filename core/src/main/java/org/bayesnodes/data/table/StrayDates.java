package org.bayesnodes.data.table;

import java.time.LocalDate;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;

/**
 * Refuses a first or last date that lies alone, decades from all others: a placeholder such as
 * 1900-01-01, or a mistyped year. It would stretch the trend over all the time between.
 */
final class StrayDates implements Finding<StrayDates> {
  /** Forty years. No series has such a pause, and 1970 lies further than that from recent data. */
  private static final long LEAST_GAP = 14_610;

  /** An ordinary date must lie this many times as far out as the others span. */
  private static final int SPANS = 5;

  /** The two outermost days at each end. */
  private static final int KEPT = 4;

  private final String column;
  private final NavigableSet<Long> days = new TreeSet<>();

  StrayDates(String column) {
    this.column = column;
  }

  void add(long day) {
    if (days.add(day) && days.size() > KEPT) {
      days.remove(days.higher(days.higher(days.first())));
    }
  }

  StrayDates of(String name) {
    return new StrayDates(name).plus(this);
  }

  @Override
  public String topic() {
    return Finding.super.topic() + column;
  }

  @Override
  public StrayDates plus(StrayDates other) {
    StrayDates sum = new StrayDates(column);
    days.forEach(sum::add);
    other.days.forEach(sum::add);
    return sum;
  }

  @Override
  public void conclude(Monitor monitor) {
    long[] sorted = days.stream().mapToLong(day -> day).toArray();
    int last = sorted.length - 1;
    if (last > 0) {
      long span = Math.max(0, sorted[last - 1] - sorted[1]);
      refuseIfStray(sorted[0], sorted[1], span);
      refuseIfStray(sorted[last], sorted[last - 1], span);
    }
  }

  private void refuseIfStray(long day, long neighbour, long span) {
    LocalDate date = LocalDate.ofEpochDay(day);
    if (Math.abs(day - neighbour) > Math.max(LEAST_GAP, isRound(date) ? span : SPANS * span)) {
      throw new InputException(
          "The predictor '%s' holds the date %s, and the nearest other one is %s. One of them must be a placeholder or a typing error, which would spoil the fit. Correct it, make it a missing value, or filter its rows out."
              .formatted(column, date, LocalDate.ofEpochDay(neighbour)));
    }
  }

  /** Whether it lies where programs start or end their calendars: at 1970, or a century's turn. */
  private static boolean isRound(LocalDate date) {
    LocalDate turn = date.plusDays(2);
    return turn.getDayOfYear() <= 3 && (turn.getYear() % 100 == 0 || turn.getYear() == 1970);
  }
}
