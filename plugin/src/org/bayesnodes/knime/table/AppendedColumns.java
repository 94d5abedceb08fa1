package org.bayesnodes.knime.table;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;

/**
 * Puts core's new columns beside those of a table, which are not copied. A rearranger asks for the
 * cells row by row, and core reads and computes a few blocks ahead of it, on other threads. Joining
 * a second table would store the row keys again, and then read both tables to compare them.
 */
public final class AppendedColumns implements Sink {
  private final BufferedDataTable table;
  private final Schema columns;
  private final ExecutionContext context;
  private final Consumer<BufferedDataTable> result;

  public AppendedColumns(
      BufferedDataTable table,
      Schema columns,
      ExecutionContext context,
      Consumer<BufferedDataTable> result) {
    this.table = table;
    this.columns = columns;
    this.context = context;
    this.result = result;
  }

  @Override
  public void write(Block block) {
    throw new UnsupportedOperationException("Columns are appended through Scan.append.");
  }

  @Override
  public void writeAll(Source blocks) {
    ColumnRearranger rearranger = new ColumnRearranger(table.getDataTableSpec());
    try (CellsAhead cells = new CellsAhead(columns, blocks)) {
      rearranger.append(new Factory(columns, cells));
      // Core reports the progress, as it reads.
      result.accept(
          context.createColumnRearrangeTable(table, rearranger, context.createSubProgress(0)));
    } catch (CanceledExecutionException canceled) {
      throw new CancellationException(canceled.getMessage());
    }
  }

  private static final class Factory extends AbstractCellFactory {
    private final CellsAhead cells;

    Factory(Schema columns, CellsAhead cells) {
      super(Specs.toSpec(columns).stream().toArray(DataColumnSpec[]::new));
      this.cells = cells;
    }

    @Override
    public DataCell[] getCells(DataRow row, long index) {
      return cells.row(index);
    }

    @Override
    public void setProgress(long row, long rows, RowKey key, ExecutionMonitor monitor) {}
  }
}
