package org.bayesnodes.grid;

import java.util.function.Supplier;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** The grid of one kind of posterior. */
interface Tabulation {
  /** Rows in a piece of work. */
  int PIECE_ROWS = 8192;

  Schema gridSchema();

  Schema bandSchema();

  Supplier<Figure> run(
      Table posterior, @Nullable Table observations, Sink grid, Sink bands, Monitor monitor);

  /** Rows of both tables, computed together. */
  record Piece(BlockBuilder grid, BlockBuilder bands) {
    void writeTo(Sink gridSink, Sink bandSink) {
      grid.writeTo(gridSink);
      bands.writeTo(bandSink);
    }
  }

  /** Refuses a grid that is too large, before any of it is written. */
  static void requireRows(double rows) {
    if (rows > GridSettings.ROW_LIMIT) {
      throw new InputException(
          "The grid would have %s or more, and the limit is %s. Use fewer steps, a narrower range or fewer groups."
              .formatted(
                  Words.count((long) rows, "row"), Words.count(GridSettings.ROW_LIMIT, "row")));
    }
  }
}
