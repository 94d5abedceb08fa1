package org.bayesnodes.cli.csv;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Consecutive rows of a file as text, without the quotes and blanks around their cells. */
final class Rows {
  private static final int CHARACTERS = 1 << 17;
  private static final int CELLS = 1 << 14;

  // All cells lie end to end in one array. Cell k runs from bounds[k] up to bounds[k + 1], and row
  // r
  // has the cells from firstCell[r] up to firstCell[r + 1].
  private char[] text = new char[CHARACTERS + CHARACTERS / 8];
  private int[] bounds = new int[CELLS + CELLS / 8];
  private int[] firstCell = new int[1024];
  private long[] lines = new long[1024];
  private int cells;
  private int size;

  int size() {
    return size;
  }

  boolean isFull() {
    return cells >= CELLS || bounds[cells] >= CHARACTERS;
  }

  /** The line on which the row starts, from 1. */
  long line(int row) {
    return lines[row];
  }

  int width(int row) {
    return firstCell[row + 1] - firstCell[row];
  }

  /** The width without the empty cells at the row's end. */
  int filledWidth(int row) {
    int width = width(row);
    while (width > 0 && from(row, width - 1) == to(row, width - 1)) {
      width--;
    }
    return width;
  }

  char[] text() {
    return text;
  }

  int from(int row, int column) {
    return bounds[firstCell[row] + column];
  }

  int to(int row, int column) {
    return bounds[firstCell[row] + column + 1];
  }

  String cell(int row, int column) {
    return new String(text, from(row, column), to(row, column) - from(row, column));
  }

  List<String> cells(int row) {
    return IntStream.range(0, width(row)).mapToObj(column -> cell(row, column)).toList();
  }

  void addCell(char[] source, int offset, int length) {
    int from = offset;
    int to = offset + length;
    while (from < to && isBlank(source[from])) {
      from++;
    }
    while (from < to && isBlank(source[to - 1])) {
      to--;
    }
    int end = bounds[cells] + to - from;
    if (end > text.length) {
      text = Arrays.copyOf(text, end + end / 2);
    }
    if (cells + 1 == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    System.arraycopy(source, from, text, bounds[cells], to - from);
    bounds[++cells] = end;
  }

  /**
   * Makes a row of the cells since the last one. Cells that are all empty make none, if not kept.
   */
  void endRow(long line, boolean keepEmpty) {
    if (!keepEmpty && bounds[cells] == bounds[firstCell[size]]) {
      cells = firstCell[size];
      return;
    }
    if (size + 1 == lines.length) {
      lines = Arrays.copyOf(lines, 4 * lines.length);
      firstCell = Arrays.copyOf(firstCell, lines.length);
    }
    lines[size] = line;
    firstCell[++size] = cells;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00a0' || c == '\ufeff';
  }
}
