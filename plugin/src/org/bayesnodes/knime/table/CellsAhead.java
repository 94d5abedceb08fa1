package org.bayesnodes.knime.table;

import java.util.Arrays;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.knime.core.data.DataCell;

/**
 * The cells of core's blocks, row by row. Another thread fetches the next few blocks and makes
 * their cells, so the thread that asks for them does only KNIME's own work.
 */
final class CellsAhead implements AutoCloseable {
  private static final DataCell[][] NO_ROWS = {};

  private final Sink.Source blocks;
  private final RowCells cells;
  private DataCell[][] rows = NO_ROWS;
  private final Pipeline<DataCell[][]> ahead = Pipeline.serial(next -> rows = next);

  /** The position in the table of the first of the rows. */
  private long first;

  /** Whether no more blocks may be fetched. It is used only with this object's lock held. */
  private boolean ended;

  CellsAhead(Schema columns, Sink.Source blocks) {
    this.blocks = blocks;
    this.cells = new RowCells(columns);
  }

  /** The cells at a position in the table. Ask for each position in turn. */
  DataCell[] row(long index) {
    if (index == first + rows.length) {
      first = index;
      ahead.pull(this::fetch);
    }
    return rows[(int) (index - first)];
  }

  private synchronized DataCell[][] fetch() {
    Block block = ended ? null : blocks.next();
    if (block == null) {
      ended = true;
      return NO_ROWS;
    }
    DataCell[][] made = new DataCell[block.size()][];
    Arrays.setAll(made, row -> cells.of(block, row));
    return made;
  }

  /** Waits for a fetch that is under way, since core closes the table that it reads. */
  @Override
  public void close() {
    ahead.close();
    synchronized (this) {
      ended = true;
    }
  }
}
