package org.bayesnodes.cli.csv;

import java.nio.charset.Charset;
import org.bayesnodes.base.run.Require;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a file. Whatever is left out is taken from the file itself.
 *
 * @param flagPrefix how the flags for this file start, so that messages can name them
 * @param headerLine the line with the column names, from 1
 */
public record CsvFormat(
    String flagPrefix,
    Charset encoding,
    @Nullable Separator separator,
    @Nullable Integer headerLine,
    @Nullable DecimalMark decimal,
    @Nullable DateOrder dateOrder,
    @Nullable TotalRow totalRow) {

  public CsvFormat {
    if (headerLine != null) {
      Require.between("header line", headerLine, 1, Integer.MAX_VALUE);
    }
  }

  /** What stands between cells. Where several would do, the first wins. */
  public enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    PIPE('|');

    final char character;

    Separator(char character) {
      this.character = character;
    }
  }

  /** What stands before a number's fraction. */
  public enum DecimalMark {
    POINT,
    COMMA
  }

  /** The order of day, month and year in a date. */
  public enum DateOrder {
    DMY,
    MDY,
    YMD
  }

  /** What to do with a row that holds the sums of the others. */
  public enum TotalRow {
    SKIP,
    KEEP
  }

  /**
   * A quote that is never closed ends after so many characters, not in a full heap. The cells of a
   * posterior, whose flags have a longer prefix, may reach 250 million.
   */
  int longestCell() {
    return flagPrefix.equals("--") ? 10 << 20 : 1 << 28;
  }

  String flag(String name) {
    return flagPrefix + name;
  }
}
