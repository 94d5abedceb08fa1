package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.jspecify.annotations.Nullable;

/** A look at the start of a posterior table, before it is known what kind it is. */
final class FirstRow implements StoredRow {
  private final Table table;
  private final List<Field> fields;
  private final Block block;
  private final long index;

  private FirstRow(Table table, List<Field> fields, Block block, long index) {
    this.table = table;
    this.fields = fields;
    this.block = block;
    this.index = index;
  }

  /**
   * The first row that says what the table is; null if it has no rows. Typed-in and format-1 rows
   * may stand before those with a Model cell.
   *
   * @param candidates the columns that may be the Model column
   */
  static @Nullable FirstRow of(Table table, List<Integer> candidates) {
    Schema schema = table.schema();
    if (schema.size() == 0) {
      return null;
    }
    List<Field> fields =
        Stream.concat(
                candidates.stream(),
                PosteriorLayout.essentialNames().stream().map(schema::indexOfStored))
            .filter(column -> column >= 0 && schema.column(column).type() != ColumnType.OTHER)
            .map(Field::value)
            .toList();
    FirstRow first = null;
    try (Table.Reader reader = table.open(fields)) {
      for (long index = 0; ; index++) {
        Block block = Block.allocate(fields, 1);
        if (reader.fill(block) == 0) {
          return first;
        }
        FirstRow row = new FirstRow(table, fields, block, index);
        first = first == null ? row : first;
        List<String> cells = candidates.stream().map(row::text).filter(Objects::nonNull).toList();
        if (cells.size() == candidates.size() || cells.stream().anyMatch(ModelText::resembles)) {
          return row;
        }
      }
    }
  }

  PosteriorLayout.Opening opening() {
    return new PosteriorLayout.Opening(index, block);
  }

  @Nullable String text(int column) {
    int slot = fields.indexOf(Field.value(column));
    Object cell = slot < 0 ? null : block.values(slot)[0];
    return CellTypes.isMissing(cell) ? null : String.valueOf(cell);
  }

  @Override
  public @Nullable String text(Output column) {
    return text(table.schema().indexOfStored(column.name()));
  }

  @Override
  public double number(Output column) {
    return PosteriorRow.parse(text(column), column, this);
  }

  @Override
  public @Nullable Recipe recipe() {
    return null;
  }

  @Override
  public InputException refusal(Output column, String complaint) {
    return PosteriorRow.refusal(table, index, column, complaint);
  }
}
