package org.bayesnodes.table;

import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** The columns that a freshly connected node starts with. */
public final class Proposals {
  private static final Pattern COUNT_NAME =
      Pattern.compile("(?i)^n$|count(?!r|y)|event|claim|failure|defect|case|demand|error|incident");
  private static final Pattern LABEL_NAME =
      Pattern.compile("(?i)(^|[ _])(id|no|key|code)$|^(year|month|day)$");

  private Proposals() {}

  /** A column whose name says that it counts, or else the last of whole numbers, or of any. */
  public static Optional<String> count(Schema schema) {
    return best(
        schema,
        "",
        column ->
            (COUNT_NAME.matcher(column.name()).find() ? 4 : 0)
                + (isLabel(column) ? -4 : 0)
                + (column.type() == ColumnType.DOUBLE ? 0 : 2),
        true);
  }

  /** A column called y, or else the last of fractional numbers, or of any. */
  public static Optional<String> target(Schema schema) {
    return best(
        schema,
        "",
        column ->
            (column.name().equalsIgnoreCase("y") ? 8 : 0)
                + (isLabel(column) || column.name().equalsIgnoreCase("x") ? -4 : 0)
                + (column.type() == ColumnType.DOUBLE ? 2 : 0),
        true);
  }

  /** A column called x, or else the first of numbers that is not the target. */
  public static Optional<String> predictor(Schema schema, String target) {
    return best(
        schema,
        target,
        column ->
            (column.name().equalsIgnoreCase("x") ? 8 : 0)
                + (column.name().toLowerCase(Locale.ROOT).matches("(.*[ _])?id") ? -4 : 0),
        false);
  }

  private static boolean isLabel(Column column) {
    return LABEL_NAME.matcher(column.name()).find();
  }

  private static Optional<String> best(
      Schema schema, String except, ToIntFunction<Column> score, boolean lastOnTie) {
    return schema.columns().stream()
        .filter(column -> column.type().isNumeric() || column.type() == ColumnType.UNTYPED)
        .filter(column -> !column.name().equals(except))
        .reduce((a, b) -> score.applyAsInt(b) + (lastOnTie ? 1 : 0) > score.applyAsInt(a) ? b : a)
        .map(Column::name);
  }
}
