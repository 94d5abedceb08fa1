package org.bayesnodes.operation.posterior;

import org.bayesnodes.base.value.Output;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A cell of the Model column. Beside the table's provenance it repeats what storage tends to round
 * in its own row.
 *
 * @param last the row's exact Last Time
 * @param asOf its exact As Of
 * @param days where days are filled in, the {@linkplain EventDays#text text} of those with events
 * @param ids the checksum of the long ids in its group columns
 */
public record ModelCell(
    Provenance provenance,
    @Nullable Moment last,
    @Nullable Moment asOf,
    @Nullable String days,
    int ids) {
  public static final Output OUTPUT =
      Output.text(
          "Model",
          "names the model, and the columns and settings that it was learned from, so that other"
              + " nodes cannot misread the table. Keep it unchanged.");
}
