package org.bayesnodes.spark.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/** Spark's column types and cells in core's terms, and back. */
public final class SparkTypes {
  /** A double tells apart all decimals of up to this many digits. */
  private static final int DOUBLE_DIGITS = 15;

  private SparkTypes() {}

  static Schema schema(StructType struct) {
    return new Schema(
        Arrays.stream(struct.fields())
            .map(field -> new Column(field.name(), type(field.dataType())))
            .toList());
  }

  public static StructType struct(Schema schema) {
    return DataTypes.createStructType(
        schema.columns().stream()
            .map(column -> DataTypes.createStructField(column.name(), type(column.type()), true))
            .toList());
  }

  /** A long decimal is read like text in a file: as a number, but by its digits as a key. */
  static ColumnType type(DataType type) {
    if (type instanceof DecimalType decimal) {
      if (decimal.scale() == 0 && decimal.precision() <= Decimal.MAX_LONG_DIGITS()) {
        return ColumnType.LONG;
      }
      return decimal.precision() <= DOUBLE_DIGITS ? ColumnType.DOUBLE : ColumnType.UNTYPED;
    }
    return switch (type.typeName()) {
      case "byte", "short", "integer" -> ColumnType.INT;
      case "long" -> ColumnType.LONG;
      case "float", "double" -> ColumnType.DOUBLE;
      case "boolean" -> ColumnType.BOOLEAN;
      case "string" -> ColumnType.TEXT;
      case "date" -> ColumnType.DATE;
      case "timestamp_ntz" -> ColumnType.DATE_TIME;
      case "timestamp" -> ColumnType.ZONED_DATE_TIME;
      default -> ColumnType.OTHER;
    };
  }

  static DataType type(ColumnType type) {
    return switch (type) {
      case INT -> DataTypes.IntegerType;
      case LONG -> DataTypes.LongType;
      case DOUBLE -> DataTypes.DoubleType;
      case BOOLEAN -> DataTypes.BooleanType;
      case DATE -> DataTypes.DateType;
      case DATE_TIME -> DataTypes.TimestampNTZType;
      case ZONED_DATE_TIME -> DataTypes.TimestampType;
      case TEXT, UNTYPED, OTHER -> DataTypes.StringType;
    };
  }

  /** The zone in which the session shows its timestamps. */
  static ZoneId zone(SparkSession spark) {
    return DateTimeUtils.getZoneId(spark.sessionState().conf().sessionLocalTimeZone());
  }

  /** One row of an output block, whose first slots are the schema's columns. */
  public static InternalRow row(Block block, int row, Schema schema) {
    @Nullable Object[] cells = new Object[schema.size()];
    for (int slot = 0; slot < cells.length; slot++) {
      ColumnType type = schema.column(slot).type();
      cells[slot] =
          block.holdsNumbers(slot)
              ? number(block.numbers(slot)[row], type)
              : value(block.values(slot)[row], type);
    }
    return new GenericInternalRow(cells);
  }

  private static @Nullable Object number(double number, ColumnType type) {
    if (Double.isNaN(number)) {
      return null;
    }
    return switch (type) {
      case INT -> (Object) (int) number;
      case LONG -> (Object) (long) number;
      case BOOLEAN -> (Object) (number != 0);
      default -> (Object) number;
    };
  }

  private static @Nullable Object value(@Nullable Object value, ColumnType type) {
    if (value == null) {
      return null;
    }
    return switch (type) {
      case INT, LONG, DOUBLE, BOOLEAN -> value;
      case DATE -> DateTimeUtils.localDateToDays((LocalDate) value);
      case DATE_TIME -> DateTimeUtils.localDateTimeToMicros((LocalDateTime) value);
      case ZONED_DATE_TIME -> DateTimeUtils.instantToMicros(((ZonedDateTime) value).toInstant());
      case TEXT, UNTYPED, OTHER -> UTF8String.fromString(text(value));
    };
  }

  /** A value as a CSV file spells it. */
  static String text(Object value) {
    return value instanceof Double number ? Words.number(number) : value.toString();
  }

  /** A DataFrame of rows in Spark's own form. */
  public static Dataset<Row> frame(
      SparkSession spark, JavaRDD<InternalRow> rows, StructType struct) {
    // The session's settings decide in which classes it expects dates, so its own encoder is asked.
    ExpressionEncoder<Row> encoder =
        (ExpressionEncoder<Row>) spark.createDataFrame(List.<Row>of(), struct).encoder();
    ExpressionEncoder.Deserializer<Row> reader =
        encoder
            .resolveAndBind(encoder.resolveAndBind$default$1(), encoder.resolveAndBind$default$2())
            .createDeserializer();
    return spark.createDataFrame(rows.map(reader::apply), struct);
  }
}
