package org.bayesnodes.cli.csv;

import java.util.Optional;
import java.util.function.Predicate;

/** Searches some columns of a whole file, for a cell that settles how the others are meant. */
@FunctionalInterface
interface Lookahead {
  /** The first cell that is a clue. */
  Optional<String> first(Predicate<String> isClue);
}
