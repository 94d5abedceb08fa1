package org.bayesnodes.posterior;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** A cursor over a posterior table, which reads our columns in whatever type they came back. */
public final class StoredRow {
  private final Table table;
  private final Scan scan;
  private final Map<String, Integer> slots = new HashMap<>();
  private Block block = new Block(0, List.of());
  private int offset;
  private long index;
  private int group;

  private StoredRow(Table table, Scan scan) {
    this.table = table;
    this.scan = scan;
  }

  /** Visits each row. Of the {@code wanted} columns, those that the table lacks read as missing. */
  public static void each(
      Table table,
      PosteriorKind kind,
      List<String> own,
      Map<String, Field.Form> wanted,
      Groups groups,
      Monitor monitor,
      Consumer<StoredRow> visitor) {
    StoredColumns columns = new StoredColumns(table.schema(), own);
    StoredRow row = new StoredRow(table, groups.scan(table, Groups.Source.STORED));
    for (String name : own) {
      int column = columns.indexOf(name);
      Field.Form form = wanted.get(name);
      if (column >= 0 && form != null) {
        ColumnType type = table.schema().column(column).type();
        table.schema().require("posterior's", name, usable -> usable != ColumnType.OTHER);
        boolean asText = form == Field.Form.NUMBER && !type.givesNumbers();
        row.slots.put(name, row.scan.add(new Field(column, asText ? Field.Form.VALUE : form)));
      }
    }
    row.scan.read(
        "Reading the posterior",
        monitor,
        (block, first) -> {
          kind.requireOf(table.schema());
          int[] members = groups.of(block, Groups.Source.STORED);
          row.block = block;
          for (int i = 0; i < members.length; i++) {
            row.offset = i;
            row.index = first + i;
            row.group = members[i];
            visitor.accept(row);
          }
        });
  }

  public int group() {
    return group;
  }

  /** The cell of a column wanted as a number; NaN where missing. */
  public double number(String column) {
    Integer slot = slots.get(column);
    if (slot != null && block.holdsNumbers(slot)) {
      return block.numbers(slot)[offset];
    }
    Object value = value(column);
    try {
      return value == null ? Double.NaN : new BigDecimal(value.toString().strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(column, "is '" + value + "', which is not a number.");
    }
  }

  /** The cell of a column wanted as a value or a time; null where missing. */
  public @Nullable Object value(String column) {
    Integer slot = slots.get(column);
    Object value = slot == null ? null : block.values(slot)[offset];
    return Values.isMissing(value) ? null : value;
  }

  /** A refusal of one cell. {@code complaint} continues "'Alpha' in line 2 of the posterior". */
  public InputException refusal(String column, String complaint) {
    return new InputException(
        "'%s' in %s of the posterior %s".formatted(column, table.rowName(index), complaint));
  }
}
