package org.bayesnodes.operation.grid;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.jspecify.annotations.Nullable;

/** The last column of both tables: the predictor that varies, under its own name and type. */
record NamedPredictor(Column column) {
  /**
   * Null where the column X is that already. Dates have a time unless all the plans keep to whole
   * days.
   */
  static @Nullable NamedPredictor of(
      String name, PredictorKind kind, List<GridPlan> plans, Collection<String> taken) {
    ColumnType type =
        switch (kind) {
          case NUMBER -> ColumnType.DOUBLE;
          case CATEGORY -> ColumnType.TEXT;
          case DATE ->
              plans.stream().allMatch(GridPlan::whole) ? ColumnType.DATE : ColumnType.DATE_TIME;
        };
    return type == ColumnType.DOUBLE && name.equals(PredictiveGrid.X)
        ? null
        : new NamedPredictor(new Column(Names.unique(name, taken), type));
  }

  /** Writes the cell for this point into any number of rows. */
  Consumer<Cells> at(GridPlan plan, double x) {
    if (column.type() == ColumnType.DOUBLE) {
      return row -> row.number(x);
    }
    Object cell = CellTypes.convert(Objects.toString(plan.label(x), ""), column.type());
    return row -> row.value(cell);
  }
}
