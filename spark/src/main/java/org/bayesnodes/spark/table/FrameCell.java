package org.bayesnodes.spark.table;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.jspecify.annotations.Nullable;

/**
 * Reads one cell of Spark's rows into core's blocks. It is one class with a switch, since a call
 * through an interface for each cell could not be inlined.
 */
final class FrameCell {
  private enum Kind {
    BYTE,
    SHORT,
    INTEGER,
    LONG,
    FLOAT,
    DOUBLE,
    DECIMAL,
    BOOLEAN,
    STRING,
    DATE,
    TIMESTAMP_NTZ,
    TIMESTAMP,
    ROW
  }

  private final Kind kind;
  private final Field.Form form;
  private final int position;
  private final DataType type;
  private final ZoneId zone;
  private final @Nullable UnsafeProjection projection;
  private double[] numbers = {};
  private @Nullable Object[] values = {};

  private FrameCell(Kind kind, Field.Form form, int position, DataType type, ZoneId zone) {
    this.kind = kind;
    this.form = form;
    this.position = position;
    this.type = type;
    this.zone = zone;
    projection = type instanceof StructType struct ? UnsafeProjection.create(struct) : null;
  }

  static FrameCell of(Field.Form form, int position, DataType type, ZoneId zone) {
    String name = type instanceof DecimalType ? "decimal" : type.typeName();
    return new FrameCell(Kind.valueOf(name.toUpperCase(Locale.ROOT)), form, position, type, zone);
  }

  static FrameCell handle(StructType struct) {
    return new FrameCell(Kind.ROW, Field.Form.ROW, -1, struct, ZoneOffset.UTC);
  }

  /** Has {@link #read} write into this slot. */
  void aimAt(Block block, int slot) {
    if (form == Field.Form.NUMBER) {
      numbers = block.numbers(slot);
    } else {
      values = block.values(slot);
    }
  }

  void read(InternalRow row, int index) {
    if (form == Field.Form.NUMBER) {
      numbers[index] = row.isNullAt(position) ? Double.NaN : number(row);
    } else if (projection != null) {
      values[index] = projection.apply(row).copy().getBytes();
    } else {
      values[index] = row.isNullAt(position) ? null : value(row);
    }
  }

  private double number(InternalRow row) {
    return switch (kind) {
      case BYTE -> row.getByte(position);
      case SHORT -> row.getShort(position);
      case INTEGER -> row.getInt(position);
      case LONG -> (double) row.getLong(position);
      case FLOAT -> row.getFloat(position);
      case DOUBLE -> row.getDouble(position);
      case BOOLEAN -> row.getBoolean(position) ? 1 : 0;
      default -> decimal(row).doubleValue();
    };
  }

  private Object value(InternalRow row) {
    return switch (kind) {
      case BYTE, SHORT, INTEGER -> (Object) (int) number(row);
      case LONG -> (Object) row.getLong(position);
      case FLOAT, DOUBLE -> (Object) number(row);
      case BOOLEAN -> (Object) row.getBoolean(position);
      case STRING -> row.getUTF8String(position).toString();
      case DATE -> DateTimeUtils.daysToLocalDate(row.getInt(position));
      case TIMESTAMP_NTZ -> DateTimeUtils.microsToLocalDateTime(row.getLong(position));
      case TIMESTAMP -> DateTimeUtils.microsToInstant(row.getLong(position)).atZone(zone);
      default -> value(decimal(row).stripTrailingZeros());
    };
  }

  private Object value(BigDecimal decimal) {
    ColumnType column = SparkTypes.type(type);
    if (column == ColumnType.UNTYPED && form == Field.Form.VALUE) {
      return decimal.toPlainString();
    }
    boolean whole = decimal.scale() <= 0 && decimal.toBigInteger().bitLength() < Long.SIZE;
    if (whole && column != ColumnType.DOUBLE) {
      return decimal.longValue();
    }
    return decimal.doubleValue();
  }

  private BigDecimal decimal(InternalRow row) {
    DecimalType decimal = (DecimalType) type;
    return row.getDecimal(position, decimal.precision(), decimal.scale()).toJavaBigDecimal();
  }
}
