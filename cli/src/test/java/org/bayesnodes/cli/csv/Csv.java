package org.bayesnodes.cli.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Table;

/** Reads text through a table, as core would. */
final class Csv {
  static final CsvFormat UNSTATED = new CsvFormat("--", UTF_8, null, null, null, null, null);

  private Csv() {}

  static CsvTable table(Path folder, String text, CsvFormat format, String... expected)
      throws IOException {
    return new CsvTable(
        Files.writeString(folder.resolve("d.csv"), text),
        "d.csv",
        format,
        List.of(expected),
        Assertions::fail);
  }

  /** All rows of these fields, read in blocks of a few. */
  static List<List<Object>> rows(Table table, Field... fields) {
    List<List<Object>> rows = new ArrayList<>();
    Block block = Block.allocate(List.of(fields), 7);
    try (Table.Reader reader = table.open(List.of(fields))) {
      for (int size = reader.fill(block); size > 0; size = reader.fill(block)) {
        for (int i = 0; i < size; i++) {
          List<Object> row = new ArrayList<>();
          for (int slot = 0; slot < fields.length; slot++) {
            row.add(block.holdsNumbers(slot) ? block.numbers(slot)[i] : block.values(slot)[i]);
          }
          rows.add(row);
        }
      }
    }
    return rows;
  }

  /** Cells, given with '#' between them, as the second column of a file with semicolons. */
  static List<Object> column(Path folder, String cells, Field.Form form, CsvFormat format)
      throws IOException {
    CsvTable table = table(folder, "id;v\n0;" + cells.replace("#", "\n0;") + "\n", format);
    return rows(table, new Field(1, form)).stream().map(row -> row.get(0)).toList();
  }
}
