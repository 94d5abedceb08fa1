package org.bayesnodes.bench.knime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataValue;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.StringValue;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.v2.RowBuffer;
import org.knime.core.data.v2.RowContainer;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
import org.knime.core.data.v2.RowWriteCursor;
import org.knime.core.data.v2.WriteValue;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;

/**
 * What one of our nodes would cost if it computed nothing: reads every cell of its inputs, and
 * writes tables of the same columns and sizes, from cells that are made beforehand.
 */
final class Bare {
  /**
   * More rows than a compressor looks back over, so that repeating them makes writing no cheaper.
   */
  private static final int PATTERN_ROWS = 20_000;

  private record Pattern(DataTableSpec spec, long size, List<DataCell[]> rows) {}

  /** One of KNIME's two ways to write a table. */
  private interface Output {
    void add(RowKey key, DataCell[] cells);

    BufferedDataTable finish() throws IOException;
  }

  private final List<List<String>> reads;
  private final List<Pattern> patterns = new ArrayList<>();
  private final int passedOn;

  /** Keeps the reads from being optimised away. */
  private volatile double digest;

  /**
   * Takes the shapes of a node's outputs.
   *
   * @param reads for each input, the columns to read
   * @param passedOn how many of the first output's columns are the last input's, and are not
   *     written
   */
  Bare(List<List<String>> reads, List<BufferedDataTable> outputs, int passedOn) {
    this.reads = reads;
    this.passedOn = passedOn;
    for (BufferedDataTable table : outputs) {
      List<DataCell[]> rows = new ArrayList<>();
      try (CloseableRowIterator iterator = table.iterator()) {
        while (iterator.hasNext() && rows.size() < PATTERN_ROWS) {
          rows.add(iterator.next().stream().skip(passedOn).toArray(DataCell[]::new));
        }
      }
      DataColumnSpec[] columns =
          table.getDataTableSpec().stream()
              .skip(passedOn)
              .map(
                  column ->
                      new DataColumnSpecCreator(column.getName(), column.getType()).createSpec())
              .toArray(DataColumnSpec[]::new);
      patterns.add(new Pattern(new DataTableSpec(columns), table.size(), rows));
    }
  }

  PlainNode node(boolean byCursor) {
    return new PlainNode(
        reads.size(),
        patterns.stream().map(Pattern::spec).toList(),
        (input, output) -> {
          try {
            execute(input, output, byCursor);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private void execute(ExecuteInput input, ExecuteOutput output, boolean byCursor)
      throws IOException, CanceledExecutionException {
    ExecutionContext context = input.getExecutionContext();
    int last = reads.size() - 1;
    for (int port = 0; port < (passedOn > 0 ? last : last + 1); port++) {
      read(input.getInTable(port), reads.get(port), (row, index) -> {});
    }
    for (int port = 0; port < patterns.size(); port++) {
      Pattern pattern = patterns.get(port);
      List<DataCell[]> rows = pattern.rows();
      Output table = byCursor ? cursor(context, pattern.spec()) : rows(context, pattern.spec());
      if (passedOn > 0) {

        read(
            input.getInTable(last),
            reads.get(last),
            (row, index) ->
                table.add(row.getRowKey().materializeRowKey(), rows.get(index % rows.size())));
      } else {
        for (int index = 0; index < pattern.size(); index++) {
          table.add(RowKey.createRowKey((long) index), rows.get(index % rows.size()));
        }
      }
      output.setOutData(port, table.finish());
    }
  }

  private void read(BufferedDataTable table, List<String> names, ObjIntConsumer<RowRead> next) {
    DataTableSpec spec = table.getDataTableSpec();
    int[] columns = names.stream().mapToInt(spec::findColumnIndex).sorted().toArray();
    boolean[] text = new boolean[spec.getNumColumns()];
    Arrays.stream(columns)
        .forEach(c -> text[c] = spec.getColumnSpec(c).getType().equals(StringCell.TYPE));
    double sum = digest;
    try (RowCursor cursor = table.cursor(TableFilter.materializeCols(columns))) {
      for (int index = 0; cursor.canForward(); index++) {
        RowRead row = cursor.forward();
        for (int c : columns) {
          if (!row.isMissing(c)) {
            sum +=
                text[c]
                    ? row.<StringValue>getValue(c).getStringValue().length()
                    : row.<DoubleValue>getValue(c).getDoubleValue();
          }
        }
        next.accept(row, index);
      }
    }
    digest = sum;
  }

  static BufferedDataContainer container(ExecutionContext context, DataTableSpec spec) {
    return context.createDataContainer(
        spec, DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
  }

  private static Output rows(ExecutionContext context, DataTableSpec spec) {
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

  private static Output cursor(ExecutionContext context, DataTableSpec spec) {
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
