package org.bayesnodes.cli.csv;

import java.util.regex.Pattern;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;

/** Notices the row of totals below a spreadsheet's data, which would count everything twice. */
final class TotalRows {
  private static final Pattern LABEL =
      Pattern.compile("(grand )?(totals?|sum):?", Pattern.CASE_INSENSITIVE);

  private TotalRows() {}

  /** Whether the row's first cell with any text says "Total" or "Sum". */
  static boolean isLabelled(Rows rows, int row) {
    int column = 0;
    while (column < rows.width(row) - 1 && rows.from(row, column) == rows.to(row, column)) {
      column++;
    }
    int length = rows.to(row, column) - rows.from(row, column);
    return length >= 3
        && "TtSsGg".indexOf(rows.text()[rows.from(row, column)]) >= 0
        && "OoUuRr".indexOf(rows.text()[rows.from(row, column) + 1]) >= 0
        && LABEL.matcher(rows.cell(row, column)).matches();
  }

  /** Refuses a labelled row's value if it is the sum above it, give or take rounded digits. */
  static void check(double value, double sumAbove, CsvFormat format) {
    if (format.totalRow() != TotalRow.KEEP
        && sumAbove != 0
        && Math.abs(value - sumAbove) <= 1e-3 * Math.abs(sumAbove)) {
      throw new BadCell(
          "is the total of the rows above it. Remove that row, or say %1$s skip or %1$s keep."
              .formatted(format.flag("total-row")));
    }
  }
}
