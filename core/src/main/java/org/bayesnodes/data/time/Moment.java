package org.bayesnodes.data.time;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Objects;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.IsoTime;
import org.bayesnodes.data.table.TimeText;
import org.jspecify.annotations.Nullable;

/**
 * A point in time that compares exactly, whether it was a long, a double or nanoseconds.
 *
 * @param whole the number's whole part, or seconds since 1970
 * @param value the number, date or date-time itself
 */
public record Moment(Clock clock, long whole, double fraction, Object value) {
  private static final long DAY = 86_400;
  private static final Pattern MONTH = Pattern.compile("-(\\d\\d)-");
  private static final Pattern SPELLED_MONTH = Pattern.compile("_(\\d\\d)_");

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
  public static @Nullable Moment of(Object cell) {
    Object value = cell instanceof String text ? TimeText.parse(text) : cell;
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

  /**
   * The same for a cell of a column that is known to hold {@code dates}, or is not. Only that tells
   * the date 20260331 from a number.
   */
  public static @Nullable Moment of(Object cell, boolean dates) {
    LocalDate date = null;
    if (dates && cell instanceof String text) {
      date = TimeText.compact(text.strip());
    } else if (dates && cell instanceof Number number && number.doubleValue() % 1 == 0) {
      date = TimeText.compact(number.longValue());
    }
    return of(date == null ? cell : date);
  }

  private static Moment of(Clock clock, Instant instant, Object value) {
    return new Moment(clock, instant.getEpochSecond(), instant.getNano() / 1e9, value);
  }

  /**
   * The exact time as text, which {@link #parse} reads. It does not look like a date, so that
   * nothing rewrites it as one.
   */
  public String text() {
    if (clock != Clock.NUMBER) {
      return MONTH.matcher(value.toString()).replaceFirst("_$1_");
    }
    return value instanceof Double number ? Words.number(number) : value.toString();
  }

  /** A whole number comes back in the narrowest type, so that it suits any column of numbers. */
  public static Moment parse(String text) {
    Object value = IsoTime.parse(SPELLED_MONTH.matcher(text).replaceFirst("-$1-"));
    if (value == null && text.matches("-?\\d+")) {
      long whole = Long.parseLong(text);
      value = whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }
    return Objects.requireNonNull(of(value == null ? Double.valueOf(text) : value));
  }

  /** The time as a cell of this type, or null if it has none. Among numbers a date is 20260331. */
  public @Nullable Object as(ColumnType type) {
    return CellTypes.convert(
        type.isNumeric() && value instanceof LocalDate date ? TimeText.digits(date) : value, type);
  }

  /** Whether the other time is no later. A date covers its whole day. */
  boolean covers(Moment other) {
    return value instanceof LocalDate ? other.whole < whole + DAY : !other.isAfter(this);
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

  /** The day in the time's own zone, counted from 1970; of a number, the whole number below it. */
  public long day() {
    if (clock == Clock.NUMBER) {
      return fraction < 0 ? whole - 1 : whole;
    }
    int offset = value instanceof ZonedDateTime time ? time.getOffset().getTotalSeconds() : 0;
    return Math.floorDiv(whole + offset, DAY);
  }

  /** The start of a {@link #day} on this time's clock. It serves only to measure ages. */
  public Moment startOf(long day) {
    return new Moment(clock, clock == Clock.NUMBER ? day : day * DAY, 0, day);
  }

  /** The number itself, or the days since 1970. */
  public double number() {
    return since(startOf(0));
  }

  /** The later of the two. */
  public static Moment latest(@Nullable Moment known, Moment next) {
    return known == null || next.isAfter(known) ? next : known;
  }
}
