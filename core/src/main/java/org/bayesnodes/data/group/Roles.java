package org.bayesnodes.data.group;

import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Refuses one column in two roles that make no sense together. An exposure or a weight may also be
 * a predictor or a group, and so may the time.
 */
public final class Roles {
  private static final String GROUP = "group";
  private static final String TIME = "time";

  private Roles() {}

  /** For the rows that a model is learned from. */
  public static void requireLearnable(
      Schema table,
      Traits traits,
      Variables variables,
      List<String> groups,
      @Nullable String time) {
    requireOwnResponse(table, traits, variables, groups);
    requireApart(table, traits.response().role(), variables.response(), TIME, time);
    requireApart(table, traits.size().key(), variables.size(), TIME, time);
    // Within a group it would never vary.
    for (String predictor : variables.predictors()) {
      groups.forEach(group -> requireApart(table, Variables.PREDICTOR, predictor, GROUP, group));
    }
  }

  /** What is predicted cannot be among what it is predicted from. */
  public static void requireOwnResponse(
      Schema table, Traits traits, Variables variables, List<String> groups) {
    requireOwnResponse(table, traits.response().role(), traits, variables, groups);
  }

  /** The same, where the response has another role's name, such as "observed". */
  public static void requireOwnResponse(
      Schema table, String role, Traits traits, Variables variables, List<String> groups) {
    String response = variables.response();
    requireApart(table, role, response, traits.size().key(), variables.size());
    variables
        .predictors()
        .forEach(x -> requireApart(table, role, response, Variables.PREDICTOR, x));
    groups.forEach(group -> requireApart(table, role, response, GROUP, group));
  }

  /** Refuses two names of one column. Null is no column. */
  public static void requireApart(
      Schema table, String role, @Nullable String name, String otherRole, @Nullable String other) {
    if (name != null
        && other != null
        && table.has(name)
        && table.indexOf(name) == table.indexOf(other)) {
      throw new InputException(
          "The column '%s' is both the %s column and the %s column. Choose another for one of them."
              .formatted(name, role, otherRole));
    }
  }
}
