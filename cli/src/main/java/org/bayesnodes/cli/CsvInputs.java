package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvTable;
import org.jspecify.annotations.Nullable;

/**
 * How a command reads its data and its posterior, where they are CSV files.
 *
 * @param named the data's columns that the user has named
 * @param measuredTime the time column, if the distances between its times matter
 */
public record CsvInputs(
    CsvFormat data, CsvFormat posterior, List<String> named, @Nullable String measuredTime) {
  /** {@code name} is what messages call the file. */
  public CsvTable openData(Path file, String name, Consumer<String> warnings) {
    CsvTable table = new CsvTable(file, name, data, named, warnings);
    Job.requireHeader(table, name);
    refuseAmbiguousTimes(table);
    return table;
  }

  public CsvTable openPosterior(Path file, String name, Consumer<String> warnings) {
    return Job.openPosterior(file, name, posterior, warnings);
  }

  void refuseAmbiguousTimes(CsvTable table) {
    if (measuredTime != null && table.schema().has(measuredTime)) {
      table.refuseCompactDates(measuredTime);
    }
  }
}
