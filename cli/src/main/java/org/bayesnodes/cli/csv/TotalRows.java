package org.bayesnodes.cli.csv;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.data.table.Field;
import org.jspecify.annotations.Nullable;

/**
 * Refuses or skips a spreadsheet's rows of totals, which would count everything twice. A search
 * costs a second pass, so by default it runs only as far as a used value that equals its sum.
 */
final class TotalRows implements AutoCloseable {
  private final CsvTable table;
  private final @Nullable TotalRow action;
  private final TotalSearch search;
  private final ColumnSum[] sums;
  private final double[] firstValues;
  private long headerLine;
  private long firstLine;
  private boolean skippedAny;

  TotalRows(CsvTable table, List<Field> fields, Supplier<NumberParser> parsers) {
    this.table = table;
    action = table.format().totalRow();
    search = new TotalSearch(table, fields, parsers);
    sums = new ColumnSum[fields.size()];
    firstValues = new double[fields.size()];
  }

  /** Whether the row in this line is to be left out. */
  boolean skips(long line) {
    firstLine = firstLine == 0 ? line : firstLine;
    if (action != TotalRow.SKIP || odds(line) < TotalSearch.LIKELY) {
      return false;
    }
    table.noteSkipped(line);
    skippedAny = true;
    return true;
  }

  /** Takes note of a used number in a row, which lies below the header in this line. */
  void watch(int slot, double value, Row row, long headerAbove) {
    if (headerAbove != headerLine) {
      headerLine = headerAbove;
      Arrays.setAll(sums, each -> new ColumnSum());
    }
    ColumnSum sum = sums[slot];
    if (row.line() == firstLine) {
      firstValues[slot] = value;
    } else if (sum.matches(value)
        && value != 0
        && (sum.isTowering(value) || TotalSearch.isCalledTotal(row))) {
      refuseIfTotal(row.line());
    }
    sum.add(value);
  }

  /** Only now can a total above the other rows show: it has doubled the sums. */
  void finish() {
    for (int slot = 0; slot < sums.length; slot++) {
      if (firstValues[slot] != 0 && sums[slot].matches(2 * firstValues[slot])) {
        refuseIfTotal(firstLine);
      }
    }
    if (action == TotalRow.SKIP && firstLine > 0 && !skippedAny) {
      table.warn("No row holds the sums of the others, so --total-row skip left none out.");
    }
  }

  /** Only warns where the evidence is not beyond doubt. */
  void refuseIfTotal(long line) {
    double odds = action == null ? odds(line) : 0;
    if (odds >= TotalSearch.LIKELY) {
      String message =
          "The row in %1$s %2$s the total of the other rows. Remove it, or say %3$s skip or %3$s keep."
              .formatted(
                  table.lineName(line),
                  odds < TotalSearch.CERTAIN ? "was used, but may be" : "is",
                  table.format().flag("total-row"));
      if (odds >= TotalSearch.CERTAIN) {
        throw new InputException(message);
      }
      table.warn(message);
    }
  }

  private double odds(long line) {
    return search.odds(line, line == firstLine);
  }

  @Override
  public void close() {
    search.close();
  }
}
