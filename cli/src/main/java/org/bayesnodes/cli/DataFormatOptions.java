package org.bayesnodes.cli;

import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.cli.csv.CsvFormat.Separator;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that settle how a file of observations is read. */
final class DataFormatOptions {
  @Option(
      names = "--separator",
      paramLabel = "NAME",
      description = "Between DATA's cells: comma, semicolon, tab or pipe.")
  @Nullable Separator separator;

  @Option(
      names = "--header-line",
      paramLabel = "N",
      description = "The line of DATA with the column names.")
  @Nullable Integer headerLine;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "DATA's decimal mark: point or comma.")
  @Nullable DecimalMark decimal;

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "In DATA's dates: dmy, mdy or ymd.")
  @Nullable DateOrder dateOrder;

  @Option(
      names = "--total-row",
      paramLabel = "ACTION",
      description = "For rows of DATA that start with Total or Sum: skip or keep.")
  @Nullable TotalRow totalRow;

  static void need(Flags flags, String file) {
    flags.need(file, "--separator", "--header-line", "--decimal", "--date-order", "--total-row");
  }

  CsvFormat format() {
    return new CsvFormat("--", separator, headerLine, decimal, dateOrder, totalRow);
  }
}
