package org.bayesnodes.data.table;

/** A column to read, and the form in which its cells are wanted. */
public record Field(int column, Form form) {
  /** How cells arrive in a {@link Block}. */
  public enum Form {
    /** In {@link Block#numbers}, NaN where missing. Only where {@link ColumnType#givesNumbers}. */
    NUMBER,
    /** In {@link Block#values}, in the class that {@link ColumnType} names; untyped as text. */
    VALUE,
    /**
     * As {@link #VALUE}, but an untyped column is parsed to a Long, Double, LocalDate,
     * LocalDateTime or ZonedDateTime.
     */
    TIME,
    /**
     * In {@link Block#values}: the host's own handle on the row, such as its key. Core only passes
     * it on, to a sink that appends columns to the rows. The column is ignored.
     */
    ROW
  }

  public static Field number(int column) {
    return new Field(column, Form.NUMBER);
  }

  public static Field value(int column) {
    return new Field(column, Form.VALUE);
  }

  public static Field time(int column) {
    return new Field(column, Form.TIME);
  }

  public static Field row() {
    return new Field(-1, Form.ROW);
  }
}
