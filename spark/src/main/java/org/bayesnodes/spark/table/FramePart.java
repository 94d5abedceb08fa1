package org.bayesnodes.spark.table;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;

/** One partition of a DataFrame. It reads Spark's rows in place, without making objects of them. */
final class FramePart implements Part {
  /** The table's columns, and which of them the rows have, in order. */
  static final class Layout implements Serializable {
    private static final long serialVersionUID = 1L;

    final StructType struct;
    final int[] kept;
    final ZoneId zone;

    Layout(StructType struct, int[] kept, ZoneId zone) {
      this.struct = struct;
      this.kept = kept;
      this.zone = zone;
    }
  }

  private final Layout layout;
  private final Schema schema;
  private final int partition;
  private final Iterator<InternalRow> rows;

  FramePart(Layout layout, int partition, Iterator<InternalRow> rows) {
    this.layout = layout;
    this.partition = partition;
    this.rows = rows;
    schema = SparkTypes.schema(layout.struct);
  }

  static String rowName(int partition, long row) {
    return "row %d of partition %d".formatted(row + 1, partition);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public long origin(long index) {
    return Origins.of(partition, index);
  }

  @Override
  public String rowName(long index) {
    return rowName(partition, index);
  }

  @Override
  public Reader open(List<Field> fields) {
    FrameCell[] cells = fields.stream().map(this::cell).toArray(FrameCell[]::new);
    return new BlockReader(
        block -> {
          for (int slot = 0; slot < cells.length; slot++) {
            cells[slot].aimAt(block, slot);
          }
          int size = 0;
          for (; size < block.size() && rows.hasNext(); size++) {
            InternalRow row = rows.next();
            for (FrameCell cell : cells) {
              cell.read(row, size);
            }
          }
          return size;
        },
        () -> {});
  }

  private FrameCell cell(Field field) {
    if (field.form() == Field.Form.ROW) {
      return FrameCell.handle(layout.struct);
    }
    int position = Arrays.stream(layout.kept).boxed().toList().indexOf(field.column());
    return FrameCell.of(
        field.form(), position, layout.struct.fields()[field.column()].dataType(), layout.zone);
  }
}
