package org.bayesnodes.data.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The columns of successes and trials that a freshly connected node starts with. */
public final class ShareProposals {
  private static final Pattern SUCCESS_NAME =
      Pattern.compile(
          "(?i)success|conver|defect|positive|click|purchase|churn|fail|reject|respon|pass|outcome|event|case");

  /** The whole name must say so, since wrong trials would change every share. */
  private static final Pattern TRIALS_NAME =
      Pattern.compile(
          "(?i)(sum\\(|(total|n|number)[ _-]?(of[ _-]?)?)?(n|total|trials|attempts|visitors|visits|sessions|users"
              + "|impressions|sent|tests|tested|inspected|sample[ _-]?size)\\)?");

  private ShareProposals() {}

  /**
   * Beside trials, a column of numbers. Without them, a boolean or an outcome by its name comes
   * before whole numbers.
   */
  public static Optional<String> successes(Schema schema) {
    Optional<String> trials = trials(schema);
    return schema.columns().stream()
        .filter(column -> !trials.equals(Optional.of(column.name())))
        .filter(column -> trials.isPresent() ? column.type().isNumeric() : suitsAlone(column))
        .reduce((best, next) -> score(next) >= score(best) ? next : best)
        .map(Column::name);
  }

  /** All that a share may depend on, which its trials are not. */
  public static List<String> predictors(Schema schema, String successes) {
    Optional<String> trials = trials(schema);
    return Proposals.predictors(
        schema, successes, column -> !trials.equals(Optional.of(column.name())));
  }

  private static boolean suitsAlone(Column column) {
    return column.type().givesNumbers() || (column.type() == ColumnType.TEXT && isNamed(column));
  }

  private static int score(Column column) {
    return (isNamed(column) ? 4 : 0)
        + (Proposals.isLabel(column) ? -4 : 0)
        + (column.type() == ColumnType.BOOLEAN ? 2 : column.type() == ColumnType.DOUBLE ? -4 : 0);
  }

  private static boolean isNamed(Column column) {
    return SUCCESS_NAME.matcher(column.name()).find();
  }

  /**
   * The one column whose name plainly says that it counts trials, if another can count successes.
   */
  public static Optional<String> trials(Schema schema) {
    List<Column> numbers =
        schema.columns().stream().filter(column -> column.type().isNumeric()).toList();
    List<String> named =
        numbers.stream().map(Column::name).filter(TRIALS_NAME.asMatchPredicate()).toList();
    // Beside a boolean outcome, a column such as Visits describes the row's one trial.
    boolean single =
        schema.columns().stream()
            .anyMatch(
                column ->
                    !column.type().isNumeric() && column.type().givesOutcomes() && isNamed(column));
    return named.size() == 1 && numbers.size() > 1 && !single
        ? Optional.of(named.get(0))
        : Optional.empty();
  }
}
