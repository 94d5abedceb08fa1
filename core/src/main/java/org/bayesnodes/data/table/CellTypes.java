package org.bayesnodes.data.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Carries group values and times between the column types that storage turns them into. */
public final class CellTypes {
  private CellTypes() {}

  /** The type that holds both the data's values and a stored posterior's. */
  public static ColumnType common(ColumnType data, ColumnType stored) {
    if (data.isNumeric() && stored.isNumeric()) {
      return data.compareTo(stored) > 0 ? data : stored;
    }
    return data == ColumnType.DATE && stored == ColumnType.DATE_TIME ? stored : data;
  }

  /** Blank text counts as missing, because a CSV file cannot keep the two apart. */
  public static boolean isMissing(@Nullable Object value) {
    return value == null
        || (value instanceof String text && text.isBlank())
        || (value instanceof Double number && number.isNaN());
  }

  /** The same value in this type, or null where that would be a guess or lose something. */
  public static @Nullable Object convert(Object value, ColumnType type) {
    return switch (type) {
      case UNTYPED -> value;
      case INT -> value instanceof Integer ? value : null;
      case LONG -> value instanceof Number n ? Long.valueOf(n.longValue()) : null;
      case DOUBLE -> toDouble(value);
      // The number 7 may once have been "007".
      case TEXT -> value instanceof Number ? null : value.toString();
      case BOOLEAN -> toBoolean(value);
      case DATE, DATE_TIME, ZONED_DATE_TIME ->
          toTime(value instanceof String text ? TimeText.parse(text) : value, type);
      case OTHER -> null;
    };
  }

  private static @Nullable Object toDouble(Object value) {
    if (value instanceof Long whole && (whole > (1L << 53) || whole < -(1L << 53))) {
      return null;
    }
    return value instanceof Number number ? Double.valueOf(number.doubleValue()) : null;
  }

  /** KNIME's CSV Writer spells true and false as 1 and 0. */
  private static @Nullable Object toBoolean(Object value) {
    return switch (value.toString().strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> null;
    };
  }

  private static @Nullable Object toTime(@Nullable Object value, ColumnType type) {
    if (value instanceof LocalDate date && type != ColumnType.ZONED_DATE_TIME) {
      return type == ColumnType.DATE ? date : date.atStartOfDay();
    }
    if (value instanceof LocalDateTime time && type == ColumnType.DATE) {
      return time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : null;
    }
    boolean fits =
        (value instanceof LocalDateTime && type == ColumnType.DATE_TIME)
            || (value instanceof ZonedDateTime && type == ColumnType.ZONED_DATE_TIME);
    return fits ? value : null;
  }
}
