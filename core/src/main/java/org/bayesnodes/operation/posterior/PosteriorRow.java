package org.bayesnodes.operation.posterior;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.store.Shelf;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeOutputs;
import org.jspecify.annotations.Nullable;

/** A cursor over a posterior table, which reads our columns in whatever type they came back. */
public final class PosteriorRow implements StoredRow {
  /** A curve's cells can be long, so few rows are read at once. */
  private static final int BLOCK_ROWS = 256;

  private final Table table;
  private final Map<String, Integer> slots = new HashMap<>();
  private final ModelText modelText = new ModelText();
  private final Shelf shelf = new Shelf();
  private Block block = new Block(0, List.of());
  private int offset;
  private long index;
  private int group;
  private @Nullable ModelCell model;
  private @Nullable HalfLife halfLife;

  private PosteriorRow(Table table) {
    this.table = table;
  }

  /** Visits each row. Of the {@code wanted} columns, those that the table lacks read as missing. */
  static void each(
      Table table,
      PosteriorLayout layout,
      List<Output> wanted,
      Groups groups,
      Monitor monitor,
      Consumer<PosteriorRow> visitor) {
    PosteriorRow row = new PosteriorRow(table);
    Scan scan = groups.scan(table, Groups.Source.STORED);
    for (Output output : Stream.concat(wanted.stream(), Stream.of(ModelCell.OUTPUT)).toList()) {
      int column = layout.indexOf(output);
      if (column >= 0) {
        Column found = table.schema().column(column);
        table.schema().require("posterior's", found.name(), type -> type != ColumnType.OTHER);
        row.slots.put(output.name(), scan.add(new Field(column, form(output, found.type()))));
      }
    }
    monitor.expectShortStep();
    scan.read(
        "Reading the posterior",
        BLOCK_ROWS,
        monitor,
        (block, first) -> {
          int[] members = groups.of(block, Groups.Source.STORED);
          row.block = block;
          for (int i = 0; i < members.length; i++) {
            row.offset = i;
            row.index = first + i;
            row.group = members[i];
            String text = row.text(ModelCell.OUTPUT);
            row.model = text == null ? null : row.modelText.read(text, row);
            visitor.accept(row);
          }
        });
  }

  private static Field.Form form(Output output, ColumnType found) {
    return switch (output.type()) {
      case TEXT -> Field.Form.VALUE;
      case TIME -> Field.Form.TIME;
      default -> found.givesNumbers() ? Field.Form.NUMBER : Field.Form.VALUE;
    };
  }

  public int group() {
    return group;
  }

  /** Null in format 1, and for a typed-in row. */
  public @Nullable ModelCell model() {
    return model;
  }

  @Override
  public @Nullable Recipe recipe() {
    return model == null ? null : model.provenance().recipe();
  }

  @Override
  public double number(Output column) {
    Integer slot = slots.get(column.name());
    return slot != null && block.holdsNumbers(slot)
        ? block.numbers(slot)[offset]
        : parse(text(column), column, this);
  }

  static double parse(@Nullable String text, Output column, StoredRow row) {
    try {
      return text == null ? Double.NaN : new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw row.refusal(column, "is '" + text + "', which is not a number.");
    }
  }

  @Override
  public @Nullable String text(Output column) {
    Object value = value(column);
    return value == null ? null : value.toString();
  }

  /** A cell that is not read as a number; null where missing. */
  public @Nullable Object value(Output column) {
    Integer slot = slots.get(column.name());
    Object value = slot == null ? null : block.values(slot)[offset];
    return CellTypes.isMissing(value) ? null : value;
  }

  /** Last Time or As Of, exactly as it was written; null where it is missing or no time. */
  public @Nullable Moment time(Output column) {
    if (model != null) {
      // A curve that has never faded stands as of its own newest row.
      return column.equals(TimeOutputs.AS_OF) && model.asOf() != null ? model.asOf() : model.last();
    }
    Object cell = value(column);
    return cell == null ? null : Moment.of(cell);
  }

  @Override
  public double lastTime() {
    Moment last = model == null ? null : model.last();
    return last == null ? Double.NaN : last.number();
  }

  @Override
  public <T> Supplier<T> shelve(byte[] bytes, Function<byte[], T> decoder) {
    return shelf.put(bytes, decoder);
  }

  /** Lets {@link #newestWeight} answer. */
  void fadeWith(@Nullable HalfLife length) {
    halfLife = length;
  }

  @Override
  public double newestWeight() {
    Moment asOf = halfLife == null ? null : time(TimeOutputs.AS_OF);
    if (halfLife == null || asOf == null) {
      return Double.NaN;
    }
    Moment last = time(TimeOutputs.LAST_TIME);
    return last == null ? 1 : halfLife.weight(last, asOf);
  }

  /** A hash code of all the cells that are read. */
  long fingerprint() {
    long hash = 0;
    for (int slot : slots.values()) {
      long cell =
          block.holdsNumbers(slot)
              ? Double.doubleToLongBits(block.numbers(slot)[offset])
              : Objects.hashCode(block.values(slot)[offset]);
      hash = Hashes.next(hash, cell);
    }
    return hash;
  }

  @Override
  public InputException refusal(Output column, String complaint) {
    return refusal(table, index, column, complaint);
  }

  static InputException refusal(Table table, long index, Output column, String complaint) {
    return new InputException(
        "'%s' in %s of the posterior %s".formatted(column.name(), table.rowName(index), complaint));
  }
}
