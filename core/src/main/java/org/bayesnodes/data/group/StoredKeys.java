package org.bayesnodes.data.group;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a stored posterior that storage may have rewritten. A spreadsheet turns 007 into 7,
 * 2026-03-01 into 3/1/26 and a long id into 1.23457E+17, and KNIME's CSV Writer rounds ids past
 * 2^53. Taking the original key for a new group would then drop its history.
 */
final class StoredKeys {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,40}([.,]\\d{0,40})?|[.,]\\d{1,40})([eE][-+]?\\d{1,3})?");
  private static final MathContext SPREADSHEET = new MathContext(6);

  private static final Pattern SHORT_DATE = Pattern.compile("(\\d\\d?)[./-](\\d\\d?)[./-](\\d\\d)");
  private static final Pattern ISO_DATE = Pattern.compile("\\d\\d(\\d\\d)-(\\d\\d)-(\\d\\d)");

  private final Map<List<Integer>, String> shortDates = new HashMap<>();
  private final Map<BigDecimal, String> spellings = new HashMap<>();
  private final Map<Double, Long> roundedLongs = new HashMap<>();

  /** One long with all its digits shows that none was rounded. */
  private boolean longsAreWhole;

  /** Notes a key of the posterior: text from a text file, or a long. */
  void add(Object key) {
    BigDecimal number = key instanceof String text ? parse(text) : null;
    if (number != null) {
      spellings.put(number, key.toString());
    } else if (key instanceof String text) {
      dateParts(SHORT_DATE, text).ifPresent(parts -> shortDates.put(parts, text));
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
      return shortDates.isEmpty()
          ? null
          : dateParts(ISO_DATE, key.toString()).map(shortDates::get).orElse(null);
    }
    String abridged = spellings.get(number.round(SPREADSHEET).stripTrailingZeros());
    return abridged != null && abridged.contains("E+") ? abridged : spellings.get(number);
  }

  /** What a key shares with its twin, unless a spreadsheet has cut it to six digits. */
  static Object likeness(Object key) {
    if (key instanceof Long id) {
      return id.doubleValue();
    }
    String text = key.toString();
    BigDecimal number = parse(text);
    if (number != null) {
      return number;
    }
    Optional<List<Integer>> date = dateParts(SHORT_DATE, text).or(() -> dateParts(ISO_DATE, text));
    return date.isPresent() ? date.get() : text;
  }

  /** Day, month and two-digit year, sorted, since their order is not known. */
  private static Optional<List<Integer>> dateParts(Pattern form, String text) {
    Matcher date = form.matcher(text);
    return date.matches()
        ? Optional.of(Stream.of(1, 2, 3).map(date::group).map(Integer::valueOf).sorted().toList())
        : Optional.empty();
  }

  private static @Nullable BigDecimal parse(String text) {
    return NUMBER.matcher(text).matches()
        ? new BigDecimal(text.replace(',', '.')).stripTrailingZeros()
        : null;
  }
}
