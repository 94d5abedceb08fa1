package org.bayesnodes.data.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns that a freshly connected node starts with. */
public final class Proposals {
  private static final Pattern COUNT_NAME =
      Pattern.compile("(?i)^n$|count(?!r|y)|event|claim|failure|defect|case|demand|error|incident");
  private static final Pattern ID_NAME =
      Pattern.compile(
          "(?i:(^|[ _.-])(id|uuid|no|nr|key|code)\\.?$|^id[ _.-]"
              + "|^(#|index|serial|unnamed: 0|row[ _.]?(id|index|names?|number)?)$"
              + "|(serial|order|customer|invoice|account|policy)[ _.]?number$)|[a-z](ID|Id|Key|No|Nr)$");
  private static final Pattern PERIOD_NAME = Pattern.compile("(?i)year|month|day");
  private static final Pattern DATE_NAME =
      Pattern.compile("(?i:(^|[ _.-])(date|datetime|timestamp)($|[ _.-]))|[a-z]Date$");

  /** The whole name must say so, since a wrong exposure would change every rate. */
  private static final Pattern EXPOSURE_NAME =
      Pattern.compile(
          "(?i)(sum\\(|(total|earned)[ _-]?)?(exposures?([ _-]?\\(?(years|months|days|hours|time)\\)?)?"
              + "|(time|years|months|days|hours|population)[ _-]?at[ _-]?risk"
              + "|(person|patient|policy|vehicle|machine|operating|flight|bed)[ _-]?(years|months|days|hours))\\)?");

  private static final Pattern FREE_TEXT_NAME =
      Pattern.compile(
          "(?i)^((first|last|full|customer)[ _]?)?name$|comment|description|remark|^notes?$|address|e-?mail|phone");

  private static final Pattern CONSEQUENCE_NAME =
      Pattern.compile(
          "(?i)claim|event|failure|defect|incident|cases|frequency|severity|incurred|paid|loss|cost");

  /** Too vague to be proposed as the exposure, and too likely one to be a predictor. */
  private static final Pattern SPAN_NAME =
      Pattern.compile("(?i)years|months|days|hours|policies|holders|population");

  /** A wider table needs a choice. This many still fit in seconds. */
  private static final int MOST_PREDICTORS = 12;

  private Proposals() {}

  /** A column whose name says that it counts, or else the last of whole numbers, or of any. */
  public static Optional<String> count(Schema schema) {
    return best(
        schema.columns().stream().filter(Proposals::isNumbers),
        column ->
            (COUNT_NAME.matcher(column.name()).find() ? 4 : 0)
                + (isLabel(column) || isExposure(column) ? -4 : 0)
                + (column.type() == ColumnType.DOUBLE ? 0 : 2),
        true);
  }

  /** The one column whose name plainly says that it is an exposure, if it is not the count. */
  public static Optional<String> exposure(Schema schema) {
    List<String> named =
        schema.columns().stream()
            .filter(column -> column.type().isNumeric() && isExposure(column))
            .map(Column::name)
            .toList();
    return named.size() == 1 && !count(schema).equals(Optional.of(named.get(0)))
        ? Optional.of(named.get(0))
        : Optional.empty();
  }

  private static boolean isExposure(Column column) {
    return EXPOSURE_NAME.matcher(column.name()).matches();
  }

  /** A column called y, or else the last of fractional numbers, or of any. */
  public static Optional<String> target(Schema schema) {
    return best(
        schema.columns().stream().filter(Proposals::isNumbers),
        column ->
            (column.name().equalsIgnoreCase("y") ? 8 : 0)
                + (isLabel(column) || column.name().equalsIgnoreCase("x") ? -4 : 0)
                + (column.type() == ColumnType.DOUBLE ? 2 : 0),
        true);
  }

  /** A column called x, or else the first of dates, or of numbers. Never the target, or an id. */
  public static Optional<String> predictor(Schema schema, String target) {
    return best(
        schema.columns().stream()
            .filter(
                column ->
                    (isNumbers(column) || isDates(column))
                        && !column.name().equals(target)
                        && !isId(column)),
        column -> (column.name().equalsIgnoreCase("x") ? 8 : 0) + (isDates(column) ? 4 : 0),
        false);
  }

  /**
   * All that a rate may depend on: the first date, and the numbers, booleans and categories. Never
   * the exposure, an id, free text, or what follows from the events, such as their cost.
   */
  public static List<String> ratePredictors(Schema schema, String count) {
    return predictors(schema, count, column -> !isExposure(column) && isRatingFactor(column));
  }

  /** The first date, and the other columns that suit. Never an id, or free text. */
  static List<String> predictors(Schema schema, String response, Predicate<Column> suits) {
    List<Column> usable =
        schema.columns().stream()
            .filter(column -> column.type() != ColumnType.OTHER && !column.name().equals(response))
            .filter(column -> !isId(column))
            .toList();
    return Stream.concat(
            usable.stream().filter(Proposals::isDates).limit(1),
            usable.stream().filter(column -> !isDates(column) && !isFreeText(column)).filter(suits))
        .limit(MOST_PREDICTORS)
        .map(Column::name)
        .toList();
  }

  private static boolean isFreeText(Column column) {
    return column.type() == ColumnType.TEXT && FREE_TEXT_NAME.matcher(column.name()).find();
  }

  private static boolean isRatingFactor(Column column) {
    return (column.type() == ColumnType.TEXT || !CONSEQUENCE_NAME.matcher(column.name()).find())
        && !SPAN_NAME.matcher(column.name()).matches();
  }

  private static boolean isNumbers(Column column) {
    return column.type().isNumeric() || column.type() == ColumnType.UNTYPED;
  }

  /** A file reader gives dates as text. */
  private static boolean isDates(Column column) {
    return column.type().isTemporal()
        || (column.type() == ColumnType.TEXT && DATE_NAME.matcher(column.name()).find());
  }

  private static boolean isId(Column column) {
    return ID_NAME.matcher(column.name()).find();
  }

  static boolean isLabel(Column column) {
    return isId(column) || PERIOD_NAME.matcher(column.name()).matches();
  }

  private static Optional<String> best(
      Stream<Column> columns, ToIntFunction<Column> score, boolean lastOnTie) {
    return columns
        .reduce((a, b) -> score.applyAsInt(b) + (lastOnTie ? 1 : 0) > score.applyAsInt(a) ? b : a)
        .map(Column::name);
  }
}
