package org.bayesnodes.bench;

import java.time.LocalDate;
import java.util.SplittableRandom;

/**
 * The columns of a {@link SimulatedRow} that make a series of months or of days. Each series has a
 * growth, seasons and noise of its own size, and a level that wanders. Held-out rows come next.
 */
final class SeriesRow {
  static final int MONTHS = 96;
  static final int DAYS = 1096;

  private static final LocalDate START = LocalDate.of(2021, 1, 1);

  private final int group;
  private final int month;
  private final int day;

  SeriesRow(int group, int time, boolean heldOut) {
    this.group = group;
    month = time + (heldOut ? MONTHS : 0);
    day = time + (heldOut ? DAYS : 0);
  }

  Object cell(String column) {
    return switch (column) {
      case "month" -> START.plusMonths(month);
      case "day" -> START.plusDays(day);
      case "monthly" -> sales(month, 12, 0);
      default -> sales(day, 365.25, weekAndHolidays(START.plusDays(day)));
    };
  }

  private static double weekAndHolidays(LocalDate date) {
    int weekday = date.getDayOfWeek().getValue();
    boolean holiday = date.getMonthValue() == 12 && Math.abs(date.getDayOfMonth() - 25) <= 1;
    return (weekday > 5 ? 1 : 0.05 * weekday) - (holiday ? 2 : 0);
  }

  private double sales(int step, double stepsInYear, double calendar) {
    SplittableRandom random = new SplittableRandom(SimulatedRow.SEED ^ (long) group << 32);
    double years = step / stepsInYear;
    double angle = 2 * Math.PI * (years + random.nextDouble());
    double log =
        random.nextDouble(4, 8)
            + random.nextGaussian(0.03, 0.05) * years
            + random.nextDouble(0.3) * (Math.sin(angle) + 0.4 * Math.cos(2 * angle))
            + random.nextDouble(0.3) * calendar;
    double wander = random.nextDouble(0.1) / Math.sqrt(stepsInYear);
    double sd = random.nextDouble(0.03, 0.12);
    double swing = 0;
    for (int t = 0; t <= step; t++) {
      log += wander * random.nextGaussian();
      swing = 0.3 * swing + sd * random.nextGaussian();
    }
    return SimulatedRow.rounded(Math.exp(log + swing));
  }
}
