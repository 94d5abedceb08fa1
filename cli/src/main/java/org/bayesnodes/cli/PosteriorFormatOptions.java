package org.bayesnodes.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that settle how a posterior is read, after a spreadsheet has saved it. */
final class PosteriorFormatOptions {
  @Option(
      names = "--posterior-encoding",
      paramLabel = "NAME",
      converter = DataFormatOptions.EncodingName.class,
      description = "As --encoding, for POSTERIOR.")
  Charset encoding = StandardCharsets.UTF_8;

  @Option(
      names = "--posterior-decimal",
      paramLabel = "MARK",
      description = "As --decimal, for POSTERIOR.")
  @Nullable DecimalMark decimal;

  @Option(
      names = "--posterior-date-order",
      paramLabel = "ORDER",
      description = "As --date-order, for POSTERIOR.")
  @Nullable DateOrder dateOrder;

  @Option(
      names = "--posterior-header-line",
      paramLabel = "N",
      description = "As --header-line, for POSTERIOR.")
  @Nullable Integer headerLine;

  static void need(Flags flags, String file) {
    flags.need(
        file,
        "--posterior-encoding",
        "--posterior-decimal",
        "--posterior-date-order",
        "--posterior-header-line");
  }

  CsvFormat format() {
    return new CsvFormat(
        "--posterior-", encoding, null, headerLine, decimal, dateOrder, TotalRow.KEEP);
  }
}
