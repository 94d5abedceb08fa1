package org.bayesnodes.operation.grid;

import java.math.BigDecimal;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.data.table.Days;

/**
 * A range of x as the user gave it, and whether it suits the predictor.
 *
 * @param dates whether its ends were written as dates, which count in days since 1970
 */
public record XRange(Range range, boolean dates) {
  /**
   * Ten years. Days since 1970 that far from the data were meant as years, or as something else.
   */
  private static final double FARTHEST_DAYS = 3652;

  /** At this ratio of the widths, the data or the range would be a sliver of the other. */
  private static final double MISFIT = 20;

  /** Reads two numbers, or two ISO 8601 dates or times. */
  public static XRange parse(String from, String to) {
    boolean dates = isDate(from);
    double start = end(from);
    double end = end(to);
    if (dates != isDate(to)) {
      throw new InputException(
          "The x range runs from '%s' to '%s'. Give two dates, or two numbers."
              .formatted(from, to));
    }
    if (dates && start > end) {
      throw new InputException(
          "The x range must start with the earlier date, but runs from %s to %s."
              .formatted(from, to));
    }
    return new XRange(Range.of("x range", start, end), dates);
  }

  private static boolean isDate(String text) {
    return !Double.isNaN(Days.of(text));
  }

  private static double end(String text) {
    try {
      return isDate(text) ? Days.of(text) : new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw new InputException(
          "Each end of the x range must be a number such as 2.5 or a date such as 2026-03-31, but one is %s."
              .formatted(text.isBlank() ? "empty" : "'" + text + "'"),
          e);
    }
  }

  /** Refuses a range that cannot be meant for this predictor, and warns of a doubtful one. */
  void check(String predictor, PredictorKind kind, Range observed, Monitor monitor) {
    boolean alongDates = kind == PredictorKind.DATE;
    String learned = "'%s' was learned from %s".formatted(predictor, spell(observed, alongDates));
    double gap = Math.max(range.from() - observed.to(), observed.from() - range.to());
    if (kind == PredictorKind.CATEGORY) {
      throw new InputException(
          "The grid lists every level of the category '%s', so it takes no x range. Remove the range."
              .formatted(predictor));
    } else if (dates && !alongDates) {
      throw new InputException(
          "The x range is of dates, but %s. Give numbers, or choose another predictor."
              .formatted(learned));
    } else if (alongDates && !dates && gap > FARTHEST_DAYS) {
      throw new InputException(
          "The x range is of numbers, %s, but %s. Write its ends as dates, such as 2026-03-31."
              .formatted(spell(range, false), learned));
    } else if (alongDates && !dates) {
      monitor.warn(
          "The x range is of numbers, which were read as days since 1970: %s. Write its ends as dates."
              .formatted(spell(range, true)));
    } else if (observed.width() > 0 && misses(observed, gap)) {
      monitor.warn(
          "The x range is %s, while %s. Check that the range is meant for this predictor."
              .formatted(spell(range, dates), learned));
    }
  }

  /** A few dates just after the data are an ordinary forecast. */
  private boolean misses(Range observed, double gap) {
    boolean narrow = range.width() > 0 && MISFIT * range.width() < observed.width();
    return range.width() > MISFIT * observed.width()
        || (dates ? gap > observed.width() : gap > 0 || narrow);
  }

  private static String spell(Range range, boolean dates) {
    return spell(range.from(), dates) + " to " + spell(range.to(), dates);
  }

  private static String spell(double x, boolean date) {
    return Objects.requireNonNullElse(date ? Days.text(x) : null, Words.number(x));
  }
}
