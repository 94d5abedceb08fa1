package org.bayesnodes.knime.table;

import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.knime.core.data.DataColumnSpec;

/** A column of an input table. Core hands it back with the output columns that repeat it. */
record SourceColumn(DataColumnSpec spec) implements Column.Origin {
  @Override
  public String description() {
    ColumnType type = Specs.typeOf(spec);
    return type == ColumnType.OTHER || TextType.of(spec.getType()) != TextType.STRING
        ? "values of the type '" + spec.getType().getName() + "'"
        : type.description();
  }
}
