package org.bayesnodes.spark.table;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Lets a posterior from a CSV file meet typed data, and a typed posterior data from a CSV file. The
 * other hosts never mix the two.
 */
final class KeySpelling {
  /** As numbers are written. "007" is not among them, and core then refuses to match it. */
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?(E-?\\d{1,3})?");

  private static final Pattern WHOLE = Pattern.compile("(-?\\d+)(\\.0)?");

  private KeySpelling() {}

  /** Puts the keys in a block of a posterior into the data's form. */
  static void align(Block block, Manifest posterior, GroupColumns groups) {
    Schema wanted = groups.before(List.of());
    for (int slot = 0; slot < wanted.size(); slot++) {
      ColumnType type = wanted.column(slot).type();
      ColumnType stored = posterior.schema().column(posterior.fields().get(slot).column()).type();
      @Nullable Object[] keys = block.values(slot);
      for (int row = 0; row < block.size(); row++) {
        Object key = keys[row];
        if (key != null && type == ColumnType.UNTYPED) {
          keys[row] = SparkTypes.text(key);
        } else if (key instanceof String text && stored == ColumnType.UNTYPED && type.isNumeric()) {
          keys[row] = number(text, type);
        }
      }
    }
  }

  /** The text itself, where it is no number of this type. */
  private static Object number(String text, ColumnType type) {
    if (!NUMBER.matcher(text).matches()) {
      return text;
    }
    if (type == ColumnType.DOUBLE) {
      return Double.valueOf(text);
    }
    Matcher whole = WHOLE.matcher(text);
    BigInteger number = whole.matches() ? new BigInteger(whole.group(1)) : null;
    if (number == null || number.bitLength() >= Long.SIZE) {
      return text;
    }
    if (number.bitLength() < Integer.SIZE) {
      return number.intValue();
    }
    return number.longValue();
  }
}
