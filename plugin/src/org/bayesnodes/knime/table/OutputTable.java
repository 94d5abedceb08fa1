package org.bayesnodes.knime.table;

import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;

/** A KNIME table for core to write. */
public final class OutputTable implements Sink, AutoCloseable {
  private final String rowName;
  private final RowCells cells;
  private final @Nullable PosteriorDomains domains;
  private final ExecutionContext context;
  private final BufferedDataContainer container;
  private long rowsWritten;

  /** A row's key is {@code rowName} and its number. */
  public OutputTable(Schema schema, String rowName, ExecutionContext context) {
    this.rowName = rowName;
    this.cells = new RowCells(schema);
    this.domains = PosteriorDomains.areNeededFor(schema) ? new PosteriorDomains(schema) : null;
    this.context = context;
    // The keys are unique already.
    this.container =
        context.createDataContainer(
            Specs.toSpec(schema),
            DataContainerSettings.builder()
                .withCheckDuplicateRowKeys(false)
                .withDomainUpdate(domains == null)
                .build());
  }

  @Override
  public void write(Block block) {
    for (int index = 0; index < block.size(); index++, rowsWritten++) {
      DataRow row = new DefaultRow(new RowKey(rowName + rowsWritten), cells.of(block, index));
      container.addRowToTable(row);
      if (domains != null) {
        domains.add(row);
      }
    }
  }

  /** Ends the writing, and gives the table. */
  public BufferedDataTable finish() {
    close();
    BufferedDataTable table = container.getTable();
    return domains == null ? table : context.createSpecReplacerTable(table, domains.spec());
  }

  @Override
  public void close() {
    container.close();
  }
}
