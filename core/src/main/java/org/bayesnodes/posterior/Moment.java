package org.bayesnodes.posterior;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A point in time that compares exactly, whether it was a long, a double or nanoseconds.
 *
 * @param whole the number's whole part, or seconds since 1970
 * @param value the number, date or date-time itself
 */
public record Moment(Clock clock, long whole, double fraction, Object value) {
  private static final long DAY = 86_400;

  /** Only times on the same clock can be compared. */
  public enum Clock {
    NUMBER("a number"),
    LOCAL("a date or time without a zone"),
    ZONED("a time with a zone");

    private final String description;

    Clock(String description) {
      this.description = description;
    }

    String description() {
      return description;
    }
  }

  /** The cell's time, or null where it is none. */
  static @Nullable Moment of(Object cell) {
    Object value = cell instanceof String text ? Values.parseTime(text) : cell;
    if (value instanceof Double number) {
      long whole = number.longValue();
      return Math.abs(number) < 0x1p63
          ? new Moment(Clock.NUMBER, whole, number - (double) whole, value)
          : null;
    } else if (value instanceof Number number) {
      return new Moment(Clock.NUMBER, number.longValue(), 0, value);
    } else if (value instanceof LocalDate date) {
      return new Moment(Clock.LOCAL, date.toEpochDay() * DAY, 0, value);
    } else if (value instanceof LocalDateTime time) {
      return of(Clock.LOCAL, time.toInstant(ZoneOffset.UTC), value);
    } else if (value instanceof ZonedDateTime time) {
      return of(Clock.ZONED, time.toInstant(), value);
    }
    return null;
  }

  private static Moment of(Clock clock, Instant instant, Object value) {
    return new Moment(clock, instant.getEpochSecond(), instant.getNano() / 1e9, value);
  }

  public boolean isAfter(Moment other) {
    return whole != other.whole ? whole > other.whole : fraction > other.fraction;
  }

  /** The time that has passed since another, in the number's own units or in days. */
  public double since(Moment other) {
    boolean mayOverflow = (whole ^ other.whole) < 0;
    double wholes =
        mayOverflow ? (double) whole - (double) other.whole : (double) (whole - other.whole);
    return (wholes + (fraction - other.fraction)) / (clock == Clock.NUMBER ? 1.0 : (double) DAY);
  }

  /** The later of the two. */
  static Moment latest(@Nullable Moment known, Moment next) {
    return known == null || next.isAfter(known) ? next : known;
  }
}
