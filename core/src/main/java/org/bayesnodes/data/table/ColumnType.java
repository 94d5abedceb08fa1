package org.bayesnodes.data.table;

/** What a column holds, and the class of its cells where they travel as values. */
public enum ColumnType {
  /** {@link Integer}. */
  INT("whole numbers"),
  /** {@link Long}. */
  LONG("whole numbers"),
  /** {@link Double}. */
  DOUBLE("numbers"),
  /** {@link Boolean}; as a number, 0 or 1. */
  BOOLEAN("true or false"),
  /** {@link String}. */
  TEXT("text"),
  /** {@link java.time.LocalDate}. */
  DATE("dates"),
  /** {@link java.time.LocalDateTime}. */
  DATE_TIME("dates with times"),
  /** {@link java.time.ZonedDateTime}. */
  ZONED_DATE_TIME("dates with times and zones"),
  /** A column of a text file: its table parses it as whatever it is asked for. */
  UNTYPED("text"),
  /** Anything else. Core never reads it. */
  OTHER("values of another kind");

  private final String description;

  ColumnType(String description) {
    this.description = description;
  }

  /** What the column holds, for messages. */
  public String description() {
    return description;
  }

  /** Whether the cells are whole or fractional numbers. */
  public boolean isNumeric() {
    return this == INT || this == LONG || this == DOUBLE;
  }

  /** Whether the column can be read as numbers. */
  public boolean givesNumbers() {
    return isNumeric() || this == BOOLEAN || this == UNTYPED;
  }

  /** Whether the cells are dates, with or without times. */
  public boolean isTemporal() {
    return this == DATE || this == DATE_TIME || this == ZONED_DATE_TIME;
  }

  /** Whether only its cells tell if the column holds dates. Whole numbers may, as in 20260331. */
  public boolean maySpellDates() {
    return this == TEXT || this == UNTYPED || this == INT || this == LONG;
  }

  /** Whether the column can hold the outcome of a single trial. */
  public boolean givesOutcomes() {
    return givesNumbers() || this == TEXT;
  }

  /** Whether the column can be a time column. Text must be in ISO 8601 form. */
  public boolean givesTimes() {
    return this != BOOLEAN && this != OTHER;
  }

  /** Whether the column can be a group column. */
  public boolean givesGroups() {
    return this != OTHER;
  }
}
