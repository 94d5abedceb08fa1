package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;

/** An offset for each of some days that come back, such as a holiday or the first of the month. */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Occasions(int variable, Rule rule, int[] keys) implements Term {
  /** It stands in a {@link Part} where a season's name would. */
  public static final String NAME = "special days";

  static final char LETTER = 'O';

  /** How a calendar names a day. */
  public enum Rule {
    DAY_OF_MONTH,
    DAYS_LEFT_IN_MONTH,
    /** Such as 25 December. */
    DATE,
    /** The seven days about a date, for rows that are a week apart. */
    WEEK_ABOUT_DATE,
    /** Such as the fourth Thursday in November. */
    WEEKDAY_IN_MONTH,
    /** Such as the last Monday in May. */
    LAST_WEEKDAY_IN_MONTH,
    DAYS_FROM_EASTER;

    /** The day's key; −1 where the rule does not name it. */
    public int key(LocalDate date) {
      int day = date.getDayOfMonth();
      int left = date.lengthOfMonth() - day;
      int weekday = 8 * date.getMonthValue() + date.getDayOfWeek().getValue();
      return switch (this) {
        case DAY_OF_MONTH -> day;
        case DAYS_LEFT_IN_MONTH -> left;
        case DATE, WEEK_ABOUT_DATE -> date.getMonth().firstDayOfYear(false) + day - 2;
        case WEEKDAY_IN_MONTH -> 5 * weekday + (day - 1) / 7;
        case LAST_WEEKDAY_IN_MONTH -> left < 7 ? weekday : -1;
        case DAYS_FROM_EASTER ->
            Math.max(-1, date.getDayOfYear() - easter(date.getYear()) + CARNIVAL);
      };
    }

    /** How many keys to each side of its own an occasion covers. */
    public int reach() {
      return this == WEEK_ABOUT_DATE ? 3 : 0;
    }

    private boolean covers(int key, int day) {
      int apart = Math.abs(key - day);
      return apart == 0 || (reach() > 0 && Math.min(apart, DAYS - apart) <= reach());
    }
  }

  /** The days of a year that is no leap year. */
  public static final int DAYS = 365;

  /** The first feast that follows Easter's date lies this many days before it. */
  private static final int CARNIVAL = 48;

  /** Easter Sunday's day of the year, by Gauss's rule in Lichtenberg's form. */
  private static int easter(int year) {
    int leaps = (3 * Math.floorDiv(year, 100) + 3) / 4;
    int golden = Math.floorMod(year, 19);
    int seed =
        Math.floorMod(19 * golden + 15 + leaps - (8 * Math.floorDiv(year, 100) + 13) / 25, 30);
    int fullMoon = 21 + seed - (seed + golden / 11) / 29;
    int firstSunday = 7 - Math.floorMod(year + Math.floorDiv(year, 4) + 2 - leaps, 7);
    return LocalDate.of(year, 3, 1).getDayOfYear()
        + fullMoon
        + 6
        - Math.floorMod(fullMoon - firstSunday, 7);
  }

  /** The date of a time in days since 1970, held within the calendar. */
  public static LocalDate date(double days) {
    return LocalDate.ofEpochDay((long) Math.floor(Math.max(-1e9, Math.min(1e9, days))));
  }

  @Override
  public Part part() {
    boolean monthly = rule == Rule.DAY_OF_MONTH || rule == Rule.DAYS_LEFT_IN_MONTH;
    return Part.of(variable, monthly ? Season.MONTH : NAME);
  }

  @Override
  public int size() {
    return keys.length;
  }

  @Override
  public void put(Row row, Basis basis) {
    int day = rule.key(date(row.value[variable]));
    for (int k = 0; k < keys.length && !row.missing[variable]; k++) {
      if (rule.covers(keys[k], day)) {
        basis.put(k, 1);
      }
    }
  }

  @Override
  public Prior prior() {
    return Prior.DETAIL;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeUTF(rule.name());
    Numbers.write(out, Arrays.stream(keys).asDoubleStream().toArray());
  }

  static Occasions read(DataInput in) throws IOException {
    return new Occasions(
        in.readShort(),
        Rule.valueOf(in.readUTF()),
        Arrays.stream(Numbers.read(in)).mapToInt(key -> (int) key).toArray());
  }
}
