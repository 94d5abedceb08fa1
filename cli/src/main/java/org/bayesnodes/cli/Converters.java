package org.bayesnodes.cli;

import java.util.List;
import java.util.Locale;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.data.table.Days;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags. */
final class Converters {
  private Converters() {}

  /** A range that is written "A:B", with numbers or with dates. */
  static Range range(String text) {
    String[] ends = text.split(":", -1);
    try {
      if (ends.length == 2) {
        return new Range(end(ends[0]), end(ends[1]));
      }
    } catch (NumberFormatException e) {
      throw notARange(text);
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
    throw notARange(text);
  }

  private static double end(String text) {
    double days = Days.of(text);
    return Double.isNaN(days) ? Double.parseDouble(text) : days;
  }

  /** Lets flags name the constants in small letters, with hyphens: COOL_WARM is "cool-warm". */
  static <E extends Enum<E>> void words(CommandLine parser, Class<E> type) {
    parser.registerConverter(type, text -> word(type, text));
  }

  /** The constant that a flag names. */
  static <E extends Enum<E>> E word(Class<E> type, String text) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> words =
        constants.stream().map(c -> c.name().toLowerCase(Locale.ROOT).replace('_', '-')).toList();
    int index = words.indexOf(text.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new TypeConversionException("'%s' is none of %s.".formatted(text, Words.names(words)));
    }
    return constants.get(index);
  }

  private static TypeConversionException notARange(String text) {
    return new TypeConversionException(
        "'" + text + "' is not a range such as -0.5:1.5 or 2026-01-01:2026-06-30.");
  }
}
