package org.bayesnodes.posterior;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a stored posterior that storage may have rewritten. A spreadsheet turns 007 into 7
 * and a long id into 1.23457E+17, and KNIME's CSV Writer rounds ids past 2^53. Taking the original
 * key for a new group would then drop its history.
 */
final class StoredNumbers {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,40}([.,]\\d{0,40})?|[.,]\\d{1,40})([eE][-+]?\\d{1,3})?");
  private static final MathContext SPREADSHEET = new MathContext(6);

  private final Map<BigDecimal, String> spellings = new HashMap<>();
  private final Map<Double, Long> roundedLongs = new HashMap<>();

  /** One long with all its digits shows that none was rounded. */
  private boolean longsAreWhole;

  /** Notes a key of the posterior: text from a text file, or a long. */
  void add(Object key) {
    BigDecimal number = key instanceof String text ? parse(text) : null;
    if (number != null) {
      spellings.put(number, key.toString());
    } else if (key instanceof Long id && (id > (1L << 53) || id < -(1L << 53))) {
      double nearest = id.doubleValue();
      boolean rounded = (long) nearest == id || BigDecimal.valueOf(nearest).longValue() == id;
      longsAreWhole |= !rounded;
      roundedLongs.put(nearest, id);
    }
  }

  /** The stored key that a key which the posterior lacks may have become, if any. */
  @Nullable Object twinOf(Object key) {
    if (key instanceof Long id) {
      return longsAreWhole ? null : roundedLongs.get(id.doubleValue());
    }
    BigDecimal number = key instanceof String text && !spellings.isEmpty() ? parse(text) : null;
    if (number == null) {
      return null;
    }
    String abridged = spellings.get(number.round(SPREADSHEET).stripTrailingZeros());
    return abridged != null && abridged.contains("E+") ? abridged : spellings.get(number);
  }

  private static @Nullable BigDecimal parse(String text) {
    return NUMBER.matcher(text).matches()
        ? new BigDecimal(text.replace(',', '.')).stripTrailingZeros()
        : null;
  }
}
