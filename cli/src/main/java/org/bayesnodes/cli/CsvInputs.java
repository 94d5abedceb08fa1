package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvTable;

/**
 * How a command reads its data and its posterior, where they are CSV files.
 *
 * @param named the data's columns that the user has named
 */
public record CsvInputs(CsvFormat data, CsvFormat posterior, List<String> named) {
  /** {@code name} is what messages call the file. */
  public CsvTable openData(Path file, String name, Consumer<String> warnings) {
    CsvTable table = new CsvTable(file, name, data, named, warnings);
    Job.requireHeader(table, name);
    return table;
  }

  public CsvTable openPosterior(Path file, String name, Consumer<String> warnings) {
    return Job.openPosterior(file, name, posterior, warnings);
  }
}
