package org.bayesnodes.data.group;

import org.bayesnodes.base.value.Quantity;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Where a table holds a model's observed values, and how they are read.
 *
 * @param position -1 where there is no such column
 * @param outcomes whether each cell names the outcome of one trial, and is not read as a number
 * @param success the outcome that counts as 1; null for the usual words
 */
public record ResponseColumn(int position, boolean outcomes, @Nullable String success) {
  public static final ResponseColumn NONE = new ResponseColumn(-1, false, null);

  /**
   * Refuses a table that lacks the column, or holds it in an unusable type.
   *
   * @param sized whether the rows have a column of sizes
   */
  public static ResponseColumn of(
      Schema table,
      String role,
      @Nullable String name,
      Traits traits,
      boolean sized,
      @Nullable String success) {
    if (name == null || sized || !traits.hasTrials()) {
      return new ResponseColumn(table.numbers(role, name), false, null);
    }
    int position = table.require(role, name, ColumnType::givesOutcomes);
    ColumnType type = table.column(position).type();
    return new ResponseColumn(
        position,
        success != null || type == ColumnType.TEXT || type == ColumnType.UNTYPED,
        success);
  }

  /** How the outcomes were spelled, once the screen has read them into this slot. */
  public OutcomeWords words(Schema table, MissingValueScreen screen, int slot) {
    if (screen.encoder(slot) instanceof Outcomes read) {
      return read.words();
    }
    return position >= 0 && table.column(position).type() == ColumnType.BOOLEAN
        ? new OutcomeWords("true", "false")
        : new OutcomeWords("1", "0");
  }

  /** Chooses the column, which each row then needs, and gives its slot; -1 for none. */
  public int need(MissingValueScreen screen, Quantity quantity) {
    return outcomes
        ? screen.need(position, new Outcomes(success))
        : screen.need(position, quantity);
  }
}
