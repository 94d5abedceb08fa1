package org.bayesnodes.engine.curves;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.fit.Spacing;
import org.bayesnodes.engine.term.Occasions;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Season;
import org.bayesnodes.engine.term.Variable;

/**
 * A predictor, or one of its seasons, laid along an axis.
 *
 * @param place where a row with this value of the predictor lies; NaN for nowhere
 * @param meant the predictor's value at a place. A season takes the one in the period of its second
 *     argument.
 * @param samples a few places that stand for all, in ascending order
 * @param name a place in words
 */
record FactorAxis(
    Effect.Axis axis,
    DoubleUnaryOperator place,
    DoubleBinaryOperator meant,
    List<Double> samples,
    DoubleFunction<String> name) {

  /** More names than this cannot be read along an axis. */
  private static final int MOST_LEVELS = 40;

  /** More curves than this cannot be told apart. */
  private static final int MOST_SAMPLES = 7;

  private static final double SECONDS = 86_400;

  static FactorAxis of(Findings found, Part.Factor factor, String label) {
    return new Builder(found, factor.variable(), label).of(factor.season());
  }

  boolean hasLevels() {
    return !axis.levels().isEmpty();
  }

  private static LocalDate date(double days) {
    return LocalDate.ofEpochDay((long) Math.floor(days));
  }

  private static double hour(double days) {
    return Math.rint(SECONDS * (days - Math.floor(days))) / 3600;
  }

  private static double weekday(double days) {
    return date(days).getDayOfWeek().getValue();
  }

  private static double inYear(double days, int year) {
    return (double) date(days).withYear(year).toEpochDay();
  }

  private record Builder(Findings found, int predictor, String label) {
    private Variable variable() {
      return found.curve().variables().get(predictor);
    }

    FactorAxis of(String season) {
      return switch (season) {
        case "" -> plain();
        case Season.DAY ->
            numbers(
                PredictorKind.NUMBER,
                FactorAxis::hour,
                (hour, near) -> Math.floor(near) + hour / 24,
                true);
        case Season.WEEK ->
            levels(
                FactorAxis::weekday,
                (day, near) -> near + day - weekday(near),
                day -> DayOfWeek.of((int) day).getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
        case Season.MONTH ->
            numbers(
                PredictorKind.NUMBER,
                days -> date(days).getDayOfMonth(),
                (day, near) -> near - date(near).getDayOfYear() + Math.rint(day),
                true);
        case Season.YEAR, Occasions.NAME -> year();
        default -> period(Double.parseDouble(season));
      };
    }

    private FactorAxis plain() {
      Variable variable = variable();
      if (variable.isCategory()) {
        return levels(x -> x, (x, near) -> x, code -> variable.levels().get((int) code));
      }
      List<Double> values = List.copyOf(counts(x -> x).keySet());
      if (values.equals(List.of(0.0, 1.0))) {
        return levels(x -> x, (x, near) -> x, x -> x == 0 ? "0 (false)" : "1 (true)");
      }
      boolean labels =
          found.coefficients().stream()
              .anyMatch(row -> row.variable() == predictor && row.level() != null);
      return variable.kind() == PredictorKind.NUMBER && (labels || values.size() == 2)
          ? levels(x -> x, (x, near) -> x, Words::number)
          : numbers(variable.kind(), x -> x, (x, near) -> x, false);
    }

    /** Months by name, or else the days of the last year that is over. */
    private FactorAxis year() {
      Spacing spacing = Objects.requireNonNull(found.curve().spacing());
      LocalDate last = date(spacing.last());
      if (spacing.months() > 0) {
        return levels(
            days -> date(days).getMonthValue(),
            (month, near) ->
                (double) last.withYear(date(near).getYear()).withMonth((int) month).toEpochDay(),
            month -> Month.of((int) month).getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
      }
      int year = last.plusDays(1).getYear() - 1;
      return numbers(PredictorKind.DATE, days -> inYear(days, year), (days, near) -> days, true);
    }

    private FactorAxis period(double period) {
      double start = variable().range().from();
      DoubleUnaryOperator first = x -> start + period * Math.floor((x - start) / period + 1e-9);
      return numbers(
          PredictorKind.NUMBER,
          x -> Math.max(0, x - first.applyAsDouble(x)),
          (offset, near) -> first.applyAsDouble(near) + offset,
          true);
    }

    /** The rows at each key, in ascending order. */
    private TreeMap<Double, Double> counts(DoubleUnaryOperator key) {
      TreeMap<Double, Double> counts = new TreeMap<>();
      double[] x = found.rows().x()[predictor];
      for (int i = 0; i < x.length; i++) {
        if (!Double.isNaN(x[i])) {
          counts.merge(key.applyAsDouble(x[i]) + 0.0, found.rows().count()[i], Double::sum);
        }
      }
      if (counts.isEmpty()) {
        counts.put(key.applyAsDouble(variable().range().from()), 1.0);
      }
      return counts;
    }

    private FactorAxis levels(
        DoubleUnaryOperator key, DoubleBinaryOperator meant, DoubleFunction<String> name) {
      Map<Double, Double> counts = counts(key);
      List<Double> commonest =
          counts.keySet().stream()
              .sorted(Comparator.comparingDouble(each -> -counts.getOrDefault(each, 0.0)))
              .limit(MOST_LEVELS)
              .toList();
      double[] keys = commonest.stream().mapToDouble(each -> each).sorted().toArray();
      DoubleUnaryOperator position =
          each -> {
            int at = Arrays.binarySearch(keys, each + 0.0);
            return at < 0 ? Double.NaN : at;
          };
      List<String> names = Arrays.stream(keys).mapToObj(name).toList();
      return new FactorAxis(
          new Effect.Axis(
              keys.length < counts.size() ? label + " (commonest levels)" : label,
              PredictorKind.CATEGORY,
              names,
              new Range(0, keys.length - 1),
              0,
              List.of()),
          key.andThen(position),
          (at, near) -> meant.applyAsDouble(keys[(int) at], near),
          commonest.stream().limit(MOST_SAMPLES).map(position::applyAsDouble).sorted().toList(),
          at -> names.get((int) at));
    }

    /** A season says nothing of the places between those of its rows. */
    private FactorAxis numbers(
        PredictorKind kind, DoubleUnaryOperator place, DoubleBinaryOperator meant, boolean season) {
      TreeMap<Double, Double> counts = counts(place);
      List<Double> samples =
          List.of(quantile(counts, 0.1), quantile(counts, 0.5), quantile(counts, 0.9));
      return new FactorAxis(
          new Effect.Axis(
              label,
              kind,
              List.of(),
              new Range(counts.firstKey(), counts.lastKey()),
              samples.get(1),
              season ? List.copyOf(counts.keySet()) : List.of()),
          place,
          meant,
          samples.get(0).equals(samples.get(2))
              ? List.of(counts.firstKey(), counts.lastKey())
              : samples.stream().distinct().toList(),
          at -> kind == PredictorKind.DATE ? date(at).toString() : Words.rounded(at));
    }

    private static double quantile(TreeMap<Double, Double> counts, double share) {
      double left = share * counts.values().stream().mapToDouble(count -> count).sum();
      for (Map.Entry<Double, Double> entry : counts.entrySet()) {
        left -= entry.getValue();
        if (left <= 0) {
          return entry.getKey();
        }
      }
      return counts.lastKey();
    }
  }
}
