package org.bayesnodes.data.table;

import java.util.List;
import org.bayesnodes.base.run.Finding;
import org.jspecify.annotations.Nullable;

/** Turns the cells of a column that holds no numbers into numbers. It serves one scan. */
public interface Encoder {
  /** The form in which it wants the cells. */
  Field.Form form();

  /** Whether a cell stands for no value. */
  default boolean isMissing(Object cell) {
    return CellTypes.isMissing(cell);
  }

  /** The number for a cell that is not missing, or NaN where it has none. */
  double encode(Object cell);

  /** Why a cell had no number, and what to do. */
  String objection();

  /** Is told before each block. */
  default void startBlock() {}

  /** The names in which the numbers so far are positions, or none. The list never changes. */
  default List<String> levels() {
    return List.of();
  }

  /** What the cells that it has read must agree on with those in other parts of a split run. */
  default @Nullable Finding<?> finding(String column) {
    return null;
  }
}
