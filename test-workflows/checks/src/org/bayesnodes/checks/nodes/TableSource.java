package org.bayesnodes.checks.nodes;

import java.util.function.IntFunction;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataContainer;
import org.knime.node.DefaultModel.ExecuteConsumer;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;

/** A node that puts out the rows that a check describes, with the keys "key0", "key1" and so on. */
final class TableSource extends DefaultNodeFactory {
  TableSource(DataTableSpec spec, int rows, IntFunction<DataCell[]> cells) {
    this(spec, write(spec, rows, cells));
  }

  TableSource(DataTableSpec spec, ExecuteConsumer execute) {
    super(
        DefaultNode.create()
            .name("Table")
            .icon("")
            .shortDescription("")
            .fullDescription("")
            .sinceVersion(5, 8, 0)
            .ports(ports -> ports.addOutputTable("Table", ""))
            .model(
                model ->
                    model
                        .withoutParameters()
                        .configure((input, output) -> output.setOutSpec(0, spec))
                        .execute(execute)));
  }

  private static ExecuteConsumer write(
      DataTableSpec spec, int rows, IntFunction<DataCell[]> cells) {
    return (input, output) -> {
      BufferedDataContainer table = input.getExecutionContext().createDataContainer(spec);
      for (int row = 0; row < rows; row++) {
        table.addRowToTable(new DefaultRow("key" + row, cells.apply(row)));
      }
      table.close();
      // A container corrects the domains, but a check may want them stale.
      boolean stale = spec.stream().anyMatch(column -> column.getDomain().hasBounds());
      output.setOutData(
          0,
          stale
              ? input.getExecutionContext().createSpecReplacerTable(table.getTable(), spec)
              : table.getTable());
    };
  }
}
