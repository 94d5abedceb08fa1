package org.bayesnodes.engine.curves;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.term.Season;

/**
 * The patterns that repeat along a series' time.
 *
 * @param words each automatic, none, year, month, week, day, or a period in the time's units. No
 *     word at all means automatic.
 */
public record Seasons(List<String> words) {
  private static final String FOUND = "automatic";
  private static final String NO = "none";
  private static final List<String> CALENDAR =
      List.of(Season.DAY, Season.WEEK, Season.MONTH, Season.YEAR);
  private static final int MOST = 4;

  /** Those of the calendar that the rows show. */
  public static final Seasons AUTOMATIC = new Seasons(List.of(FOUND));

  public static final Seasons NONE = new Seasons(List.of(NO));

  public Seasons {
    words =
        words.isEmpty()
            ? List.of(FOUND)
            : words.stream().map(Seasons::spelled).distinct().sorted().toList();
    if (words.size() > MOST) {
      throw new InputException("Choose at most %d seasons.".formatted(MOST));
    }
    if (words.size() > 1 && words.contains(NO)) {
      throw new InputException(
          "The season 'none' cannot go with others. Choose it alone, or leave it out.");
    }
  }

  /** Reads words with commas or blanks between them. */
  public static Seasons parse(String text) {
    return new Seasons(
        Pattern.compile("[,;\\s]+").splitAsStream(text).filter(word -> !word.isEmpty()).toList());
  }

  private static String spelled(String given) {
    String word = given.strip().toLowerCase(Locale.ROOT);
    if (word.equals(FOUND) || word.equals(NO) || CALENDAR.contains(word)) {
      return word;
    }
    try {
      double period = new BigDecimal(word).doubleValue();
      Require.positive("season's period", period);
      return Words.number(period);
    } catch (NumberFormatException e) {
      throw new InputException(
          "The season '%s' is none of automatic, none, year, month, week and day, and no number such as 12."
              .formatted(word),
          e);
    }
  }

  /** Whether no season is named. */
  public boolean isEmpty() {
    return named().isEmpty();
  }

  List<String> named() {
    return words.stream().filter(word -> !word.equals(FOUND) && !word.equals(NO)).toList();
  }

  boolean areFound() {
    return words.contains(FOUND);
  }

  /** What {@link #parse} reads. */
  public String text() {
    return String.join(" ", words);
  }

  /**
   * Refuses predictors along none of which these seasons make sense, once their kinds are known.
   */
  void requireSuit(Variables variables) {
    if (!variables.kinds().keySet().containsAll(variables.predictors())
        || variables.kinds().containsValue(PredictorKind.DATE)) {
      return;
    }
    for (String word : named()) {
      if (!variables.kinds().containsValue(PredictorKind.NUMBER)) {
        throw new InputException(
            "A season runs along a date or a number, and each predictor (%s) is a category. Add a date."
                .formatted(Words.names(variables.predictors())));
      }
      if (CALENDAR.contains(word)) {
        throw new InputException(
            "The season '%s' needs dates, and no predictor (%s) holds any. Add a date, or give the period as a number, such as 12 for months."
                .formatted(word, Words.names(variables.predictors())));
      }
    }
  }
}
