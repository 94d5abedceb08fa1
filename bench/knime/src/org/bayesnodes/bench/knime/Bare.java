package org.bayesnodes.bench.knime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.bayesnodes.bench.KnimeRow.Part;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.StringValue;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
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

  private record Pattern(DataTableSpec spec, long size, List<DataCell[]> rows) {
    DataCell[] row(int index) {
      return rows.get(index % rows.size());
    }
  }

  /** How the cells become a table. The floor's ways also put it beside the last input. */
  enum Way {
    ROWS(Part.PEER),
    CURSOR(Part.PEER),
    REARRANGER(Part.FLOOR),
    JOIN(Part.FLOOR);

    final Part part;

    Way(Part part) {
      this.part = part;
    }
  }

  private final List<List<String>> reads;
  private final List<Pattern> patterns = new ArrayList<>();
  private final DataTableSpec passedOn;

  /** Keeps the reads from being optimised away. */
  private volatile double digest;

  /**
   * Takes the shapes of a node's outputs.
   *
   * @param reads for each input, the columns to read
   * @param passedOn the last input's columns if the output starts with them, or none
   */
  Bare(List<List<String>> reads, List<BufferedDataTable> outputs, DataTableSpec passedOn) {
    this.reads = reads;
    this.passedOn = passedOn;
    for (BufferedDataTable table : outputs) {
      List<DataCell[]> rows = new ArrayList<>();
      try (CloseableRowIterator iterator = table.iterator()) {
        while (iterator.hasNext() && rows.size() < PATTERN_ROWS) {
          rows.add(
              iterator.next().stream().skip(passedOn.getNumColumns()).toArray(DataCell[]::new));
        }
      }
      DataColumnSpec[] columns =
          table.getDataTableSpec().stream()
              .skip(passedOn.getNumColumns())
              .map(
                  column ->
                      new DataColumnSpecCreator(column.getName(), column.getType()).createSpec())
              .toArray(DataColumnSpec[]::new);
      patterns.add(new Pattern(new DataTableSpec(columns), table.size(), rows));
    }
  }

  PlainNode node(Way way) {
    return new PlainNode(
        reads.size(),
        patterns.stream()
            .map(Pattern::spec)
            .map(spec -> way.part == Part.FLOOR ? new DataTableSpec(passedOn, spec) : spec)
            .toList(),
        (input, output) -> {
          try {
            execute(input, output, way);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private void execute(ExecuteInput input, ExecuteOutput output, Way way)
      throws IOException, CanceledExecutionException {
    ExecutionContext context = input.getExecutionContext();
    boolean appends = passedOn.getNumColumns() > 0;
    int last = reads.size() - 1;
    for (int port = 0; port < (appends ? last : last + 1); port++) {
      read(input.getInTable(port), reads.get(port), (row, index) -> {});
    }
    BufferedDataTable rows = input.getInTable(last);
    if (way == Way.REARRANGER) {
      output.setOutData(0, rearranged(rows, patterns.get(0), context));
      return;
    }
    for (int port = 0; port < patterns.size(); port++) {
      Pattern pattern = patterns.get(port);
      Output table =
          way == Way.CURSOR
              ? Output.cursor(context, pattern.spec())
              : Output.rows(context, pattern.spec());
      if (appends) {
        read(
            rows,
            reads.get(last),
            (row, index) -> table.add(row.getRowKey().materializeRowKey(), pattern.row(index)));
      } else {
        for (int index = 0; index < pattern.size(); index++) {
          table.add(RowKey.createRowKey((long) index), pattern.row(index));
        }
      }
      BufferedDataTable written = table.finish();
      output.setOutData(
          port, way == Way.JOIN ? context.createJoinedTable(rows, written, context) : written);
    }
  }

  /** It does not even look at the cells that the rearranger reads. */
  private static BufferedDataTable rearranged(
      BufferedDataTable table, Pattern pattern, ExecutionContext context)
      throws CanceledExecutionException {
    ColumnRearranger rearranger = new ColumnRearranger(table.getDataTableSpec());
    rearranger.append(
        new AbstractCellFactory(pattern.spec().stream().toArray(DataColumnSpec[]::new)) {
          @Override
          public DataCell[] getCells(DataRow row, long index) {
            return pattern.row((int) index);
          }

          @Override
          public void setProgress(long row, long rows, RowKey key, ExecutionMonitor monitor) {}
        });
    return context.createColumnRearrangeTable(table, rearranger, context);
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
}
