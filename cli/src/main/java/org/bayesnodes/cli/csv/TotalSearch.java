package org.bayesnodes.cli.csv;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bayesnodes.data.table.Field;
import org.jspecify.annotations.Nullable;

/**
 * A pass over all columns that weighs each row's evidence of being a total. Ordinary counts such as
 * 1, 2, 3 also add up, and a site may be called Total, so neither a sum nor a label is enough.
 */
final class TotalSearch implements AutoCloseable {
  static final double LIKELY = 1e3;
  static final double CERTAIN = 1e4;

  private static final double TEXT = Double.POSITIVE_INFINITY;
  private static final Pattern WORD =
      Pattern.compile(
          "(?iuU)\\b((sub)?tota(ls?|le|al|lt|ux)|sum(m?a|me)?|som(a|me)|(ins)?gesamt\\w*|razem|celkem"
              + "|toplam|yhteensä|итого|всего|合計|合计|总计|합계)\\b");

  private final CsvTable table;
  private final boolean[] used;
  private final Map<Long, Double> found = new HashMap<>();

  /** Null for a column that has shown text. */
  private final @Nullable NumberParser[] parsers;

  private @Nullable RowCursor cursor;
  private @Nullable Row next;
  private @Nullable Row top;
  private double[] topValues = {};

  // The sums of the rows that are no totals: below the last header, the last total and the top row.
  private ColumnSum[] belowHeader;
  private ColumnSum[] belowTotal;
  private final ColumnSum[] belowTop;
  private boolean firstColumnFilled = true;

  TotalSearch(CsvTable table, List<Field> fields, Supplier<NumberParser> newParser) {
    this.table = table;
    used = new boolean[table.schema().size()];
    List<Field> numbers = fields.stream().filter(f -> f.form() == Field.Form.NUMBER).toList();
    Arrays.fill(used, numbers.isEmpty());
    numbers.forEach(field -> used[field.column()] = true);
    parsers = Stream.generate(newParser).limit(used.length).toArray(NumberParser[]::new);
    belowHeader = noSums();
    belowTotal = noSums();
    belowTop = noSums();
  }

  static boolean isCalledTotal(Row row) {
    return row.cells().stream().anyMatch(cell -> WORD.matcher(cell).find());
  }

  /** The odds that the row in this line is a total, or 0 if they are low. */
  double odds(long line, boolean isTop) {
    if (cursor == null) {
      cursor = table.cursor();
      next = cursor.next();
    }
    while (next != null && (isTop || next.line() <= line)) {
      weigh(next, parse(next), cursor);
    }
    return isTop && top != null
        ? odds(top, topValues, belowTop, true, true)
        : found.getOrDefault(line, 0.0);
  }

  private void weigh(Row row, double[] values, RowCursor rows) {
    long headerLine = rows.headerLine();
    next = rows.next();
    boolean last = next == null || rows.headerLine() != headerLine;
    double odds =
        Math.max(
            odds(row, values, belowHeader, last, false),
            odds(row, values, belowTotal, last, false));
    if (odds >= LIKELY) {
      found.put(row.line(), odds);
      belowTotal = noSums();
    } else {
      add(row, values);
    }
    if (last) {
      belowHeader = noSums();
      belowTotal = noSums();
    }
  }

  /** A row's numbers: NaN where there is none, and TEXT where a column first has something else. */
  private double[] parse(Row row) {
    double[] values = new double[used.length];
    for (int column = 0; column < used.length; column++) {
      NumberParser parser = parsers[column];
      try {
        values[column] = parser == null ? Double.NaN : parser.parse(row.cell(column));
      } catch (BadCell e) {
        values[column] = TEXT;
      }
    }
    return values;
  }

  private void add(Row row, double[] values) {
    for (int column = 0; column < used.length; column++) {
      belowHeader[column].add(values[column]);
      belowTotal[column].add(values[column]);
      belowTop[column].add(top == null ? Double.NaN : values[column]);
      parsers[column] = values[column] == TEXT ? null : parsers[column];
    }
    if (top == null) {
      top = row;
      topValues = values;
    } else {
      firstColumnFilled &= !row.cell(0).isEmpty();
    }
  }

  /** Multiplies the odds of the columns, and of the row's label and place. */
  private double odds(Row row, double[] values, ColumnSum[] sums, boolean atEdge, boolean isTop) {
    long terms = -1;
    for (int column = 0; column < used.length; column++) {
      if (used[column] && sums[column].matches(values[column])) {
        terms = Math.max(terms, sums[column].terms());
      }
    }
    if (terms < 0) {
      return 0;
    }
    double odds = 1;
    boolean allUsedMatch = true;
    for (int column = 0; column < used.length; column++) {
      double value = values[column];
      if (sums[column].matches(value)) {
        odds *= sums[column].oddsAgainstChance(value);
      } else if (Double.isFinite(value)) {
        odds *= used[column] ? 0.1 : 0.5; // A row of totals may hold some averages.
        allUsedMatch &= !used[column];
      }
    }
    if (isCalledTotal(row)) {
      // The "sum" of one row says something only where a total is to be expected.
      boolean expected = terms > 1 || (atEdge && !isTop) || !found.isEmpty();
      return !expected ? 0 : allUsedMatch ? CERTAIN : 1000 * odds;
    }
    boolean oddLabel =
        row.cell(0).isEmpty() ? firstColumnFilled : values[0] == TEXT && sums[0].terms() > 0;
    // A few round or evenly spaced values often add up, and a ranking starts with its largest row.
    if (!oddLabel && (terms < (atEdge ? 3 : 10) || isTop)) {
      return 0;
    }
    return odds * (oddLabel ? 100 : 1) * (atEdge ? 1 : 0.001);
  }

  private ColumnSum[] noSums() {
    return Stream.generate(ColumnSum::new).limit(used.length).toArray(ColumnSum[]::new);
  }

  @Override
  public void close() {
    if (cursor != null) {
      cursor.close();
    }
  }
}
