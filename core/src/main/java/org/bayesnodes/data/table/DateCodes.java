package org.bayesnodes.data.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import org.bayesnodes.base.run.Finding;
import org.jspecify.annotations.Nullable;

/** Reads a date predictor as {@link Days} on the clock on which it is learned. */
public final class DateCodes implements Encoder {
  private static final String NO_DATE =
      "this predictor is a date. Write it like 2026-03-31 or 2026-03-31T14:30:00, or filter the row out.";

  /** The years up to 1, and from 2999 on, stand for "unknown" or "never". */
  private static final double FIRST = (double) LocalDate.of(2, 1, 1).toEpochDay();

  private static final double END = (double) LocalDate.of(2999, 1, 1).toEpochDay();

  private final WallClock clock;
  private final @Nullable StrayDates strays;
  private String objection = NO_DATE;
  private long lastDay = Long.MIN_VALUE;
  private String lastText = "";
  private @Nullable Object lastTime;

  /** Rows that are {@code learned} from are held to more than those that are only asked about. */
  public DateCodes(String clock, boolean learned) {
    this.clock = WallClock.parse(clock);
    strays = learned ? new StrayDates("") : null;
  }

  @Override
  public Field.Form form() {
    return Field.Form.TIME;
  }

  @Override
  public boolean isMissing(Object cell) {
    if (Encoder.super.isMissing(cell)) {
      return true;
    }
    Object time = time(cell);
    double days = time == null ? Double.NaN : Days.of(time);
    return days < FIRST || days >= END;
  }

  private @Nullable Object time(Object cell) {
    if (!(cell instanceof String || cell instanceof Number)) {
      return cell;
    }
    String text = cell.toString();
    if (!text.equals(lastText)) {
      LocalDate compact = TimeText.compact(text.strip());
      lastText = text;
      lastTime = compact != null ? compact : TimeText.parse(text);
    }
    return lastTime;
  }

  @Override
  public double encode(Object cell) {
    Object time = time(cell);
    if (time instanceof ZonedDateTime zoned) {
      time = clock.reading(zoned);
      if (time == null) {
        return refused(clock.objection());
      }
    } else if (strays != null
        && time instanceof LocalDateTime local
        && !local.toLocalTime().equals(LocalTime.MIDNIGHT)
        && clock.keepsUtc()) {
      return refused(
          "it has no zone, while this predictor's other times are in UTC. Write them all in one way.");
    }
    double days = time == null ? Double.NaN : Days.of(time);
    if (Double.isNaN(days)) {
      return refused(NO_DATE);
    }
    long day = (long) Math.floor(days);
    if (strays != null && day != lastDay) {
      strays.add(day);
      lastDay = day;
    }
    return days;
  }

  private double refused(String reason) {
    objection = reason;
    return Double.NaN;
  }

  @Override
  public String objection() {
    return objection;
  }

  @Override
  public @Nullable Finding<?> finding(String column) {
    return strays == null ? null : strays.of(column);
  }
}
