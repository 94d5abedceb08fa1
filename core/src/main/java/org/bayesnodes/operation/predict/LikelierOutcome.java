package org.bayesnodes.operation.predict;

import java.util.Arrays;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/** The column that names each row's likelier outcome. Its type is that of the real outcomes. */
record LikelierOutcome(ColumnType type, OutcomeWords words) {
  static final Output OUTPUT =
      Output.text(
          "Predicted Outcome",
          "for a logistic regression of single outcomes, the likelier one, as the learner's column spelled it.");

  /** It is text, unless the rows hold the outcomes of this name as numbers or booleans. */
  static LikelierOutcome of(Schema data, @Nullable String outcomes, OutcomeWords words) {
    ColumnType type =
        outcomes != null && data.has(outcomes)
            ? data.column(data.indexOf(outcomes)).type()
            : ColumnType.TEXT;
    return new LikelierOutcome(
        type.isNumeric() || type == ColumnType.BOOLEAN ? type : ColumnType.TEXT, words);
  }

  /** A block's slot, for rows with these probabilities of a success. */
  Object cells(double[] probabilities) {
    if (type == ColumnType.TEXT) {
      return Arrays.stream(probabilities)
          .mapToObj(p -> Double.isNaN(p) ? null : words.word(p > 0.5))
          .toArray();
    }
    double success = words.number(true);
    double failure = words.number(false);
    return Arrays.stream(probabilities)
        .map(p -> Double.isNaN(p) ? p : p > 0.5 ? success : failure)
        .toArray();
  }
}
