package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.spark.ship.Remarks;

/** A table as text, in which the results of any host can be compared. */
record TextTable(List<String> names, List<List<String>> rows) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

  /** Sums packed into text, whose last digits differ. What follows from them is compared. */
  private static final Set<String> PACKED =
      Set.of("State", "Scatter", "Sums", "New Group", "Kept Rows");

  static TextTable of(Dataset<Row> frame) {
    return new TextTable(
        List.of(frame.columns()),
        frame.collectAsList().stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> Objects.toString(row.get(i), ""))
                        .toList())
            .toList());
  }

  static TextTable read(Path file) {
    CsvFormat format =
        new CsvFormat("--", StandardCharsets.UTF_8, null, 1, null, null, CsvFormat.TotalRow.KEEP);
    CsvTable table = new CsvTable(file, file.toString(), format, List.of(), warning -> {});
    Scan scan = new Scan(table);
    IntStream.range(0, table.schema().size()).forEach(i -> scan.add(Field.value(i)));
    List<List<String>> rows = new ArrayList<>();
    scan.read(
        "Reading",
        new Remarks(),
        (block, first) ->
            IntStream.range(0, block.size())
                .forEach(
                    row ->
                        rows.add(
                            IntStream.range(0, block.width())
                                .mapToObj(slot -> Objects.toString(block.values(slot)[row], ""))
                                .toList())));
    return new TextTable(table.schema().names(), rows);
  }

  List<String> column(String name) {
    return rows.stream().map(row -> row.get(names.indexOf(name))).toList();
  }

  /** The mean of the cells that are not missing. */
  double mean(String name) {
    return column(name).stream()
        .filter(cell -> !cell.isEmpty())
        .mapToDouble(Double::parseDouble)
        .average()
        .orElseThrow();
  }

  /** A file that the command line reads, as any other program would write it. */
  Path csv() throws IOException {
    return Files.write(
        Files.createTempFile("table", ".csv"),
        Stream.concat(Stream.of(names), rows.stream())
            .map(row -> row.stream().map(cell -> '"' + cell + '"').collect(Collectors.joining(",")))
            .toList());
  }

  /**
   * Compares all cells, after sorting the rows by their first {@code keys} columns. The tolerance
   * is relative, but for numbers below 0.001.
   */
  void assertAgrees(TextTable expected, int keys, double tolerance) {
    assertThat(names).isEqualTo(expected.names);
    assertThat(rows).hasSameSizeAs(expected.rows).isNotEmpty();
    Comparator<List<String>> order = Comparator.comparing(row -> row.subList(0, keys).toString());
    List<List<String>> own = rows.stream().sorted(order).toList();
    List<List<String>> other = expected.rows.stream().sorted(order).toList();
    for (int row = 0; row < own.size(); row++) {
      for (int column = 0; column < names.size(); column++) {
        String found = flag(own.get(row).get(column));
        String wanted = flag(other.get(row).get(column));
        String where = names.get(column) + " of " + other.get(row).subList(0, keys);
        if (NUMBER.matcher(found).matches() && NUMBER.matcher(wanted).matches()) {
          double number = Double.parseDouble(wanted);
          assertThat(Double.parseDouble(found))
              .as(where)
              .isCloseTo(number, within(tolerance * Math.max(1e-3, Math.abs(number))));
        } else if (PACKED.contains(names.get(column))) {
          assertThat(found.isEmpty())
              .as("whether %s is missing", where)
              .isEqualTo(wanted.isEmpty());
        } else {
          assertThat(unstamped(found)).as(where).isEqualTo(unstamped(wanted));
        }
      }
    }
  }

  /** KNIME's CSV Writer spells a boolean as a number. */
  private static String flag(String cell) {
    return cell.equals("true") ? "1" : cell.equals("false") ? "0" : cell;
  }

  /** These parts of a Model cell depend on how the rows were typed, cut and ordered. */
  private static String unstamped(String cell) {
    return cell.replaceAll("&(batch|recent|runs|step|check)=[^&]*", "");
  }
}
