package org.bayesnodes.data.group;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.data.table.Encoder;
import org.bayesnodes.data.table.Field;
import org.jspecify.annotations.Nullable;

/** Reads the outcome of a single trial as 1 or 0. Letter case and blanks around it do not count. */
final class Outcomes implements Encoder {
  private static final Pattern YES =
      Pattern.compile("1([.,]0+)?|true|t|yes|y|success|positive|pos|pass|passed|present|won");
  private static final Pattern NO =
      Pattern.compile("0([.,]0+)?|false|f|no|n|failure|negative|neg|fail|failed|absent|lost");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern UNKNOWN = Pattern.compile("\\?|na|#?n/a|nan|null|");

  /** Stands for a missing cell among the codes. */
  private static final double MISSING = -1;

  private final @Nullable String success;

  /** The cells seen so far, which are few, since any unexpected one ends the scan. */
  private final Map<Object, Double> codes = new HashMap<>();

  private @Nullable String failure;
  private OutcomeWords words = OutcomeWords.NONE;

  /** Without a {@code success}, only the usual words for yes and no are read. */
  Outcomes(@Nullable String success) {
    this.success = success == null ? null : plain(success);
  }

  private static String plain(Object cell) {
    return Groups.spell(cell).strip().toLowerCase(Locale.ROOT);
  }

  @Override
  public Field.Form form() {
    return Field.Form.VALUE;
  }

  @Override
  public boolean isMissing(Object cell) {
    return encode(cell) == MISSING;
  }

  @Override
  public double encode(Object cell) {
    return codes.computeIfAbsent(cell, this::learn);
  }

  private double learn(Object cell) {
    double code = code(plain(cell));
    String word = Names.level(Groups.spell(cell).strip());
    words = words.plus(new OutcomeWords(code == 1 ? word : null, code == 0 ? word : null));
    return code;
  }

  /** How the cells so far were spelled. */
  OutcomeWords words() {
    return words;
  }

  /** The number that a word stands for, as "yes" does for 1; else NaN. */
  static double number(String word) {
    String plain = plain(word);
    if (YES.matcher(plain).matches()) {
      return 1;
    }
    if (NO.matcher(plain).matches()) {
      return 0;
    }
    return NUMBER.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
  }

  private double code(String word) {
    if (word.equals(success)) {
      return 1;
    }
    if (UNKNOWN.matcher(word).matches()) {
      return MISSING;
    }
    if (success == null) {
      return YES.matcher(word).matches() ? 1 : NO.matcher(word).matches() ? 0 : Double.NaN;
    }
    // "1" and "true" are one outcome, as a CSV file may have respelled it.
    for (Pattern same : List.of(YES, NO)) {
      if (same.matcher(word).matches() && same.matcher(success).matches()) {
        return 1;
      }
    }
    failure = failure == null ? word : failure;
    return word.equals(failure) ? 0 : Double.NaN;
  }

  @Override
  public String objection() {
    return success == null
        ? "without a column of trials, each row is one trial, with an outcome such as 1 or 0, or yes or no. Choose the column of trials, or tell the learner which value is a success (--success)."
        : twoValues(success, failure);
  }

  private static String twoValues(String success, @Nullable String failure) {
    return "an outcome has two values, and here they are the success '%s' and '%s'. Check the spellings, or recode the column."
        .formatted(success, failure);
  }

  @Override
  public @Nullable Finding<?> finding(String column) {
    return success == null || failure == null ? null : new Failure(column, success, failure, null);
  }

  /** Each part takes the first other value that it meets for the failure, so they may differ. */
  private record Failure(String column, String success, String word, @Nullable String third)
      implements Finding<Failure> {
    @Override
    public Failure plus(Failure other) {
      String differing = other.word.equals(word) ? other.third : other.word;
      return new Failure(column, success, word, third == null ? differing : third);
    }

    @Override
    public void conclude(Monitor monitor) {
      if (third != null) {
        throw new InputException(
            "Column '%s' holds '%s': %s".formatted(column, third, twoValues(success, word)));
      }
    }
  }
}
