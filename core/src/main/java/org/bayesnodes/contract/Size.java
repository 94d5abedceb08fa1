package org.bayesnodes.contract;

import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * The part that a row's size plays: how much it was exposed, or how much it weighs. Without such a
 * column every size is 1, and a row of size 0 says nothing.
 *
 * @param key its name as a flag, in messages and in the Model column
 * @param title its name as a column of ours
 */
public record Size(String key, String title, Quantity quantity, Rule rule) {
  public static final Size WEIGHT =
      new Size("weight", "Weight", Quantity.WEIGHT, (target, weight) -> null);

  public static final Size EXPOSURE =
      new Size(
          "exposure",
          "Exposure",
          Quantity.EXPOSURE,
          (count, exposure) ->
              exposure > 0 || count == 0
                  ? null
                  : "the row has %s, and events cannot happen without exposure. Correct the exposure or filter the row out."
                      .formatted(Words.count((long) count, "event")));

  public static final Size TRIALS =
      new Size("trials", "Trials", Quantity.COUNT, Size::tooManySuccesses);

  private static @Nullable String tooManySuccesses(double successes, double trials) {
    if (successes <= trials) {
      return null;
    }
    return "the row has more successes (%s) than trials (%s). %s"
        .formatted(
            Words.number(successes),
            Words.number(trials),
            trials == 1
                ? "Without a column of trials, each row is one trial. Choose that column, or correct the row."
                : "Check whether the two columns are swapped, or correct the row.");
  }

  /** Which responses can go with which sizes. */
  @FunctionalInterface
  public interface Rule {
    /** The cause and the remedy where this row is impossible, and otherwise null. */
    @Nullable String objection(double response, double size);
  }
}
