package org.bayesnodes.engine.curves;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.contract.PredictorKind;

/**
 * The patterns that repeat along the first predictor.
 *
 * @param words each year, week, day, or a period in the predictor's units
 */
public record Seasons(List<String> words) {
  public static final Seasons NONE = new Seasons(List.of());

  private static final int MOST = 3;
  private static final Map<String, Double> DAYS = Map.of("year", 365.2425, "week", 7.0, "day", 1.0);

  public Seasons {
    words =
        words.stream()
            .map(word -> word.strip().toLowerCase(Locale.ROOT))
            .distinct()
            .sorted(Comparator.comparingDouble(Seasons::period))
            .toList();
    words.forEach(Seasons::period);
    if (words.size() > MOST) {
      throw new InputException("Choose at most %d seasons.".formatted(MOST));
    }
  }

  /** Reads words with commas or blanks between them. A blank text means none. */
  public static Seasons parse(String text) {
    return new Seasons(
        Pattern.compile("[,;\\s]+").splitAsStream(text).filter(word -> !word.isEmpty()).toList());
  }

  private static double period(String word) {
    try {
      double period = DAYS.containsKey(word) ? DAYS.get(word) : new BigDecimal(word).doubleValue();
      Require.positive("season's period", period);
      return period;
    } catch (NumberFormatException e) {
      throw new InputException(
          "The season '%s' is none of year, week and day, and no number such as 12."
              .formatted(word),
          e);
    }
  }

  public boolean isEmpty() {
    return words.isEmpty();
  }

  /** In the predictor's units, which are days for a date, and in ascending order. */
  public List<Double> periods() {
    return words.stream().map(Seasons::period).distinct().toList();
  }

  /** What {@link #parse} reads. */
  public String text() {
    return String.join(" ", words);
  }

  /** Refuses a first predictor along which these seasons make no sense. */
  void requireSuit(String predictor, PredictorKind kind) {
    if (!isEmpty() && kind == PredictorKind.CATEGORY) {
      throw new InputException(
          "A season runs along the first predictor, and '%s' is a category. Put a date or a number first."
              .formatted(predictor));
    }
    for (String word : words) {
      if (kind == PredictorKind.NUMBER && DAYS.containsKey(word)) {
        throw new InputException(
            "The season '%s' needs dates, and the first predictor, '%s', holds numbers. Put a date first, or give the period as a number, such as 12 for months."
                .formatted(word, predictor));
      }
    }
  }
}
