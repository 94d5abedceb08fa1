package org.bayesnodes.bench.knime;

import java.io.IOException;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.v2.RowBuffer;
import org.knime.core.data.v2.RowContainer;
import org.knime.core.data.v2.RowWriteCursor;
import org.knime.core.data.v2.WriteValue;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;

/** One of KNIME's two ways to write a table. Neither checks that the keys differ. */
interface Output {
  void add(RowKey key, DataCell[] cells);

  BufferedDataTable finish() throws IOException;

  static BufferedDataContainer container(ExecutionContext context, DataTableSpec spec) {
    return context.createDataContainer(
        spec, DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
  }

  static Output rows(ExecutionContext context, DataTableSpec spec) {
    BufferedDataContainer container = container(context, spec);
    return new Output() {
      @Override
      public void add(RowKey key, DataCell[] cells) {
        container.addRowToTable(new DefaultRow(key, cells));
      }

      @Override
      public BufferedDataTable finish() {
        container.close();
        return container.getTable();
      }
    };
  }

  static Output cursor(ExecutionContext context, DataTableSpec spec) {
    RowContainer container = context.createRowContainer(spec, false);
    RowWriteCursor cursor = container.createCursor();
    RowBuffer row = container.createRowBuffer();
    return new Output() {
      @Override
      public void add(RowKey key, DataCell[] cells) {
        row.setRowKey(key);
        for (int c = 0; c < cells.length; c++) {
          if (cells[c].isMissing()) {
            row.setMissing(c);
          } else {
            row.<WriteValue<DataValue>>getWriteValue(c).setValue(cells[c]);
          }
        }
        cursor.commit(row);
      }

      @Override
      public BufferedDataTable finish() throws IOException {
        try (container;
            cursor) {
          return container.finish();
        }
      }
    };
  }
}
