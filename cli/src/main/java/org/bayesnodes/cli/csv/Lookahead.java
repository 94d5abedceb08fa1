package org.bayesnodes.cli.csv;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches some columns of a whole file, for a cell that settles how the others are meant. */
interface Lookahead {
  /** The first clue that is not null, if there is one. */
  <T> @Nullable T first(Function<String, @Nullable T> clue);
}
