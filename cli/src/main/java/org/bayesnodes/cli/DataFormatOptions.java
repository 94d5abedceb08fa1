package org.bayesnodes.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.cli.csv.CsvFormat.Separator;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that settle how a file of observations is read. */
final class DataFormatOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = EncodingName.class,
      description = "DATA's encoding, such as windows-1252 or utf-16. Default: utf-8.")
  Charset encoding = StandardCharsets.UTF_8;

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
      description = "For rows of DATA that hold the sums of the others: skip or keep.")
  @Nullable TotalRow totalRow;

  static void need(Flags flags, String file) {
    flags.need(
        file,
        "--encoding",
        "--separator",
        "--header-line",
        "--decimal",
        "--date-order",
        "--total-row");
  }

  CsvFormat format() {
    return new CsvFormat("--", encoding, separator, headerLine, decimal, dateOrder, totalRow);
  }

  /** Picocli's own converter would show the user the name of an exception. */
  static final class EncodingName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "'" + name + "' is no encoding such as utf-8, utf-16 or windows-1252.");
      }
    }
  }
}
