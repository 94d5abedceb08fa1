package org.bayesnodes.picture;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Ticks.Tick;

/** Round dates and times along an axis of days since 1970, in ISO notation. */
final class DateTicks {
  private static final double DAY = 86_400;

  /** The years 1 to 9999. */
  private static final Range CALENDAR = new Range(-719_162, 2_932_896);

  /** Steps count from here, since it is a Monday as well as the start of a millennium. */
  private static final LocalDateTime ORIGIN = LocalDateTime.of(2001, 1, 1, 0, 0);

  private record Step(ChronoUnit unit, int count, String pattern) {
    double days() {
      return unit.getDuration().toSeconds() / DAY * count;
    }
  }

  private static final List<Step> STEPS =
      Stream.of(
              steps(ChronoUnit.SECONDS, "uuuu-MM-dd HH:mm:ss", 1, 5, 15, 30),
              steps(ChronoUnit.MINUTES, "uuuu-MM-dd HH:mm", 1, 5, 15, 30),
              steps(ChronoUnit.HOURS, "uuuu-MM-dd HH:mm", 1, 3, 6, 12),
              steps(ChronoUnit.DAYS, "uuuu-MM-dd", 1, 2, 7, 14),
              steps(ChronoUnit.MONTHS, "uuuu-MM", 1, 2, 3, 6),
              steps(ChronoUnit.YEARS, "uuuu", 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000))
          .flatMap(steps -> steps)
          .toList();

  private DateTicks() {}

  private static Stream<Step> steps(ChronoUnit unit, String pattern, int... counts) {
    return IntStream.of(counts).mapToObj(count -> new Step(unit, count, pattern));
  }

  /** Whether the range lies in the calendar, and spans a few seconds. */
  static boolean suit(Range days) {
    return CALENDAR.union(days).equals(CALENDAR) && days.width() >= 3 / DAY;
  }

  /** Ever sparser ticks for the levels from 0, and at last none. */
  static List<Tick> at(Range days, int level) {
    // Over a few days or more, times of day would only lengthen the labels.
    double finest = Math.max(days.width() / 100, days.width() > 2 ? 1 : 0);
    return STEPS.stream()
        .filter(step -> step.days() >= finest)
        .skip(level)
        .findFirst()
        .map(step -> ticks(days, step))
        .orElse(List.of());
  }

  /** The date, with the time of day unless that is midnight. */
  static String spell(double days) {
    return time(days).toString().replaceFirst("T00:00$", "").replace('T', ' ');
  }

  private static List<Tick> ticks(Range days, Step step) {
    LocalDateTime origin = step.unit == ChronoUnit.YEARS ? ORIGIN.minusYears(1) : ORIGIN;
    DateTimeFormatter format = DateTimeFormatter.ofPattern(step.pattern, Locale.ROOT);
    List<Tick> ticks = new ArrayList<>();
    for (long i = Math.floorDiv(step.unit.between(origin, time(days.from())), step.count); ; i++) {
      LocalDateTime time = origin.plus(i * step.count, step.unit);
      double value = time.toEpochSecond(ZoneOffset.UTC) / DAY;
      if (value > days.to()) {
        return ticks;
      }
      if (value >= days.from()) {
        ticks.add(new Tick(value, format.format(time)));
      }
    }
  }

  private static LocalDateTime time(double days) {
    return LocalDateTime.ofEpochSecond(Math.round(days * DAY), 0, ZoneOffset.UTC);
  }
}
