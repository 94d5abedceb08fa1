package org.bayesnodes.cli.csv;

import java.util.List;
import java.util.function.Predicate;
import org.bayesnodes.data.table.Field;
import org.jspecify.annotations.Nullable;

/** Searches some columns of a whole file, once, for a cell that settles how others are meant. */
final class Lookahead {
  private final CsvTable table;
  private final List<Field> searched;
  private @Nullable String clue;

  /** Searches the time columns, which may hold numbers or dates, and those of one more form. */
  Lookahead(CsvTable table, List<Field> fields, Field.Form form) {
    this.table = table;
    searched =
        fields.stream().filter(f -> f.form() == form || f.form() == Field.Form.TIME).toList();
  }

  /** The first cell that is a clue, or an empty one. */
  String first(Predicate<String> isClue) {
    clue = clue != null ? clue : search(isClue);
    return clue;
  }

  private String search(Predicate<String> isClue) {
    try (RowCursor ahead = table.cursor()) {
      for (Row row = ahead.next(); row != null; row = ahead.next()) {
        for (Field field : searched) {
          String cell = row.cell(field.column());
          if (isClue.test(cell)) {
            return cell;
          }
        }
      }
      return "";
    }
  }
}
