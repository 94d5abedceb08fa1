package org.bayesnodes.engine.fit;

import java.time.LocalDate;
import java.util.Arrays;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Series;
import org.bayesnodes.engine.term.Occasions;

/**
 * How a series' times follow each other, so that it can be asked for its next steps.
 *
 * @param variable the predictor that it runs along
 * @param months the months in a step, or 0 where it is no whole number of them
 * @param weekdays a bit for each day of the week that has rows, counted from 1 January 1970
 * @param opens the earliest time of day that has rows, and {@code closes} the latest
 */
public record Spacing(
    int variable, double last, double step, int months, int weekdays, double opens, double closes)
    implements Series {
  private static final double MONTH = 365.2425 / 12;
  private static final int ALL_DAYS = 0x7f;

  /** Half a second, in days. */
  private static final double ROUNDING = 0.5 / 86_400;

  static Spacing of(Frame frame) {
    double step = frame.step();
    double[] times = frame.spreads.get(frame.axis).values();
    Range range = frame.variables.get(frame.axis).range();
    int months = (int) Math.rint(step / MONTH);
    boolean monthly = frame.isDated() && months > 0 && Math.abs(step - months * MONTH) < 2.5;
    if (!frame.isDated() || step > 1 || range.width() < 14) {
      return new Spacing(frame.axis, range.to(), step, monthly ? months : 0, ALL_DAYS, 0, 1);
    }
    double[] hours = Arrays.stream(times).map(time -> time - Math.floor(time)).sorted().toArray();
    int weekdays = Arrays.stream(times).mapToInt(Spacing::weekday).reduce(0, (a, b) -> a | b);
    return new Spacing(
        frame.axis, range.to(), step, 0, weekdays, hours[0], hours[hours.length - 1]);
  }

  private static int weekday(double time) {
    return 1 << Math.floorMod((long) Math.floor(time + ROUNDING), 7);
  }

  /** The next times. Months keep their day, or stay at their end, and closed times are left out. */
  @Override
  public double[] next(int count) {
    return walk(count, 1, 1);
  }

  @Override
  public double[] latest(int count) {
    return Arrays.stream(walk(count, 0, -1)).sorted().toArray();
  }

  private double[] walk(int count, int first, int direction) {
    double[] times = new double[count];
    for (int found = 0, k = first; found < count; k += direction) {
      double time = k == 0 ? last : onSecond(months > 0 ? monthsOn(k) : last + k * step);
      double hour = time - Math.floor(time + ROUNDING);
      if (((weekdays & weekday(time)) != 0 && hour > opens - ROUNDING && hour < closes + ROUNDING)
          || Math.abs(k) > 100_000L * (found + 1)) {
        times[found++] = time;
      }
    }
    return times;
  }

  /** Steps of an hour must reach midnight exactly, or it would fall on the day before. */
  private double onSecond(double time) {
    double second = Math.rint(time * 86_400) / 86_400;
    return Math.abs(second - time) < 1e-5 * step && step < 1 ? second : time;
  }

  private double monthsOn(int steps) {
    LocalDate from = Occasions.date(last);
    LocalDate date = from.plusMonths((long) steps * months);
    boolean atEnd = from.getDayOfMonth() == from.lengthOfMonth();
    return (double) (atEnd ? date.withDayOfMonth(date.lengthOfMonth()) : date).toEpochDay()
        + (last - Math.floor(last));
  }

  double[] numbers() {
    return new double[] {variable, last, step, months, weekdays, opens, closes};
  }

  static Spacing of(double[] v) {
    return new Spacing((int) v[0], v[1], v[2], (int) v[3], (int) v[4], v[5], v[6]);
  }
}
