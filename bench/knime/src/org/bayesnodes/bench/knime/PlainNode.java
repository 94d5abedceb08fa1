package org.bayesnodes.bench.knime;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.bench.Data;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;
import org.knime.core.node.BufferedDataContainer;
import org.knime.node.DefaultModel.ExecuteConsumer;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;

/** A node without settings, with input tables and output tables of given specs. */
final class PlainNode extends DefaultNodeFactory {
  PlainNode(int inputs, List<DataTableSpec> outputs, ExecuteConsumer execute) {
    super(
        DefaultNode.create()
            .name("Benchmark")
            .icon("")
            .shortDescription("")
            .fullDescription("")
            .sinceVersion(5, 8, 0)
            .ports(
                ports -> {
                  IntStream.range(0, inputs).forEach(port -> ports.addInputTable("In " + port, ""));
                  IntStream.range(0, outputs.size())
                      .forEach(port -> ports.addOutputTable("Out " + port, ""));
                })
            .model(
                model ->
                    model
                        .withoutParameters()
                        .configure(
                            (input, output) ->
                                output.setOutSpecs(outputs.toArray(DataTableSpec[]::new)))
                        .execute(execute)));
  }

  /** A node that puts out the data. */
  static PlainNode source(Data data) {
    DataTableSpec spec =
        new DataTableSpec(
            data.columns().toArray(String[]::new),
            data.schema().columns().stream()
                .map(
                    column ->
                        switch (column.type()) {
                          case TEXT -> StringCell.TYPE;
                          case INT -> IntCell.TYPE;
                          case DATE -> LocalDateCellFactory.TYPE;
                          case ZONED_DATE_TIME -> ZonedDateTimeCellFactory.TYPE;
                          default -> DoubleCell.TYPE;
                        })
                .toArray(DataType[]::new));
    return new PlainNode(
        0,
        List.of(spec),
        (input, output) -> {
          BufferedDataContainer table = Output.container(input.getExecutionContext(), spec);
          data.stream()
              .forEach(
                  cells ->
                      table.addRowToTable(
                          new DefaultRow(
                              RowKey.createRowKey(table.size()),
                              cells.stream().map(PlainNode::cell).toList())));
          table.close();
          output.setOutData(0, table.getTable());
        });
  }

  private static DataCell cell(Object value) {
    if (value instanceof String text) {
      return new StringCell(text);
    }
    if (value instanceof LocalDate date) {
      return LocalDateCellFactory.create(date);
    }
    if (value instanceof ZonedDateTime time) {
      return ZonedDateTimeCellFactory.create(time);
    }
    if (value instanceof Double number) {
      return number.isNaN() ? DataType.getMissingCell() : new DoubleCell(number);
    }
    return new IntCell((Integer) value);
  }
}
