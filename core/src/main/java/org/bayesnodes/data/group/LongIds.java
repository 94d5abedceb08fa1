package org.bayesnodes.data.group;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A checksum of the long numbers in a group's key. A spreadsheet shows no more than 11 digits, and
 * keeps no more than 15, so it may turn one such id into another.
 */
final class LongIds {
  private static final int LEAST_DIGITS = 12;
  private static final Pattern ID = Pattern.compile("(-?\\d{" + LEAST_DIGITS + ",})(?:\\.0)?");

  private LongIds() {}

  /** The label's part of the checksum, which is 0 unless it is a long id. */
  static int checksum(@Nullable Object label) {
    if (label instanceof Number number && !(Math.abs(number.doubleValue()) >= 1e11)) {
      return 0;
    }
    String text =
        label instanceof Double number && Double.isFinite(number)
            ? new BigDecimal(number).toPlainString()
            : String.valueOf(label);
    if (text.length() < LEAST_DIGITS) {
      return 0;
    }
    Matcher id = ID.matcher(text.strip());
    return id.matches() ? id.group(1).hashCode() * 2 + 1 : 0;
  }
}
