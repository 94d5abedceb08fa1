package org.bayesnodes.knime.table;

import java.util.Set;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Schema;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableDomainCreator;
import org.knime.core.data.DataTableSpec;

/**
 * The column domains of a posterior. A container would list each State, Kept Rows and Model cell in
 * them, and every node behind it would save that list with the workflow.
 */
final class PosteriorDomains {
  /** Longer text is stored data, and no label that somebody would choose from a list. */
  private static final int LONGEST_LABEL = 60;

  private final Schema schema;
  private final DataTableDomainCreator domains;

  PosteriorDomains(Schema schema) {
    this.schema = schema;
    this.domains = new DataTableDomainCreator(Specs.toSpec(schema), false);
  }

  static boolean areNeededFor(Schema schema) {
    return schema.columns().stream().anyMatch(column -> column.heading() != null);
  }

  void add(DataRow row) {
    domains.updateDomain(row);
  }

  DataTableSpec spec() {
    DataTableSpec full = domains.createSpec();
    return new DataTableSpec(
        IntStream.range(0, schema.size())
            .mapToObj(i -> pruned(full.getColumnSpec(i), schema.column(i)))
            .toArray(DataColumnSpec[]::new));
  }

  private static DataColumnSpec pruned(DataColumnSpec spec, Column column) {
    Set<DataCell> values = spec.getDomain().getValues();
    boolean isLong =
        values != null && values.stream().anyMatch(v -> v.toString().length() > LONGEST_LABEL);
    DataColumnSpecCreator pruned = new DataColumnSpecCreator(spec);
    if (column.heading() != null || (column.origin() == null && isLong)) {
      pruned.setDomain(null);
    }
    return pruned.createSpec();
  }
}
