package org.bayesnodes.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.operation.grid.XRange;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags. */
final class Converters {
  private Converters() {}

  /** A range that is written "A:B", with numbers or with dates. */
  static final class NumbersOrDates implements ITypeConverter<XRange> {
    @Override
    public XRange convert(String text) {
      return pair(text, "-0.5:1.5 or 2026-01-01:2026-06-30", XRange::parse);
    }
  }

  /** A range of numbers that is written "A:B". */
  static Range range(String text) {
    return pair(
        text,
        "-0.5:1.5",
        (from, to) -> new Range(Double.parseDouble(from), Double.parseDouble(to)));
  }

  private static <T> T pair(String text, String examples, BiFunction<String, String, T> read) {
    String[] ends = text.split(":", -1);
    try {
      if (ends.length == 2) {
        return read.apply(ends[0], ends[1]);
      }
    } catch (NumberFormatException e) {
      throw notARange(text, examples);
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
    throw notARange(text, examples);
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

  private static TypeConversionException notARange(String text, String examples) {
    return new TypeConversionException("'%s' is not a range such as %s.".formatted(text, examples));
  }
}
