package org.bayesnodes.cli.csv;

import java.util.List;

/**
 * A row of a file as text, without the quotes and blanks around its cells.
 *
 * @param line the line on which it starts, from 1
 * @param bytes roughly the memory that it takes
 */
record Row(long line, List<String> cells, int bytes) {
  String cell(int column) {
    return cells.get(column);
  }

  int width() {
    return cells.size();
  }

  /** The width without the empty cells at the row's end. */
  int filledWidth() {
    int width = width();
    while (width > 0 && cell(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }
}
