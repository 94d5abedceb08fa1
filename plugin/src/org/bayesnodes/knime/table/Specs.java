package org.bayesnodes.knime.table;

import java.util.Map;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataColumnProperties;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.IntValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.MissingValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.localdate.LocalDateValue;
import org.knime.core.data.time.localdatetime.LocalDateTimeCellFactory;
import org.knime.core.data.time.localdatetime.LocalDateTimeValue;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeValue;

/** Translates column names and types between KNIME and core. */
public final class Specs {
  /** The column property that holds {@link Column#heading}. Saved workflows store this key. */
  private static final String HEADING = "org.bayesnodes.model";

  private Specs() {}

  public static Schema toSchema(DataTableSpec spec) {
    return new Schema(spec.stream().map(Specs::toColumn).toList());
  }

  private static Column toColumn(DataColumnSpec spec) {
    return new Column(
        spec.getName(),
        typeOf(spec),
        new SourceColumn(spec),
        spec.getProperties().getProperty(HEADING));
  }

  public static DataTableSpec toSpec(Schema schema) {
    return new DataTableSpec(
        schema.columns().stream().map(Specs::toSpec).toArray(DataColumnSpec[]::new));
  }

  /** A column that repeats an input's keeps its colours, shapes, format and properties. */
  private static DataColumnSpec toSpec(Column column) {
    DataColumnSpecCreator spec =
        column.origin() instanceof SourceColumn source
            ? new DataColumnSpecCreator(source.spec())
            : new DataColumnSpecCreator(column.name(), dataTypeOf(column));
    spec.setName(column.name());
    spec.setType(dataTypeOf(column));
    spec.setDomain(null);
    String heading = column.heading();
    if (heading != null) {
      spec.setProperties(new DataColumnProperties(Map.of(HEADING, heading)));
    }
    return spec.createSpec();
  }

  /** The narrowest type that fits: a boolean also passes as a number, and a date as text. */
  public static ColumnType typeOf(DataColumnSpec column) {
    DataType type = column.getType();
    if (type.isCompatible(MissingValue.class)) {
      // Such a column passes as anything. Numbers can serve in every role.
      return ColumnType.DOUBLE;
    } else if (type.isCompatible(BooleanValue.class)) {
      return ColumnType.BOOLEAN;
    } else if (type.isCompatible(IntValue.class)) {
      return ColumnType.INT;
    } else if (type.isCompatible(LongValue.class)) {
      return ColumnType.LONG;
    } else if (type.isCompatible(DoubleValue.class)) {
      return ColumnType.DOUBLE;
    } else if (type.isCompatible(ZonedDateTimeValue.class)) {
      return ColumnType.ZONED_DATE_TIME;
    } else if (type.isCompatible(LocalDateTimeValue.class)) {
      return ColumnType.DATE_TIME;
    } else if (type.isCompatible(LocalDateValue.class)) {
      return ColumnType.DATE;
    }
    return type.isCompatible(StringValue.class) ? ColumnType.TEXT : ColumnType.OTHER;
  }

  private static DataType dataTypeOf(Column column) {
    return switch (column.type()) {
      case INT -> IntCell.TYPE;
      case LONG -> LongCell.TYPE;
      case DOUBLE -> DoubleCell.TYPE;
      case BOOLEAN -> BooleanCell.TYPE;
      case DATE -> LocalDateCellFactory.TYPE;
      case DATE_TIME -> LocalDateTimeCellFactory.TYPE;
      case ZONED_DATE_TIME -> ZonedDateTimeCellFactory.TYPE;
      case TEXT, UNTYPED, OTHER -> TextType.of(column).type();
    };
  }
}
