package org.bayesnodes.model.rateregression;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.FormulaText;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.fit.Spacing;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.Distribution;

/**
 * Each predictor's effect on the rate. A season that repeats too often to be seen along the whole
 * first predictor is held still there, and is an effect of its own.
 */
final class RateEffects {
  private static final int MOST_CYCLES = 20;
  private static final int WEEK = 7;

  /** A bin expects about this many events, within the limits on the number of bins. */
  private static final int EVENTS_IN_BIN = 25;

  private static final int LEAST_BINS = 8;

  /** Of a lone predictor. The smaller panels of several have half as many. */
  private static final int MOST_BINS = 60;

  private final Observations rows;
  private final Curve curve;
  private final List<Variable> variables;
  private final int axis;

  RateEffects(Findings found) {
    rows = found.rows();
    curve = found.curve();
    variables = curve.variables();
    Spacing spacing = curve.spacing();
    axis = spacing == null ? -1 : spacing.variable();
  }

  List<Effect> all() {
    List<Double> frequent =
        curve.periods().stream()
            .filter(period -> variables.get(axis).range().width() > MOST_CYCLES * period)
            .toList();
    List<Effect> effects = new ArrayList<>();
    for (int j = 0; j < variables.size(); j++) {
      boolean held = j == axis && !frequent.isEmpty();
      effects.add(held ? trend(frequent.get(frequent.size() - 1)) : of(j));
      frequent.stream().filter(period -> held).map(this::season).forEach(effects::add);
    }
    return effects;
  }

  /** A number with only two values, such as a boolean, shows as two levels. */
  private Effect of(int predictor) {
    Range range = variables.get(predictor).range();
    if (Arrays.stream(rows.x()[predictor]).distinct().count() != 2
        || variables.get(predictor).kind() != PredictorKind.NUMBER) {
      return along(predictor, "", x -> x);
    }
    return effect(
        predictor,
        variables.get(predictor).name(),
        PredictorKind.CATEGORY,
        Stream.of(range.from(), range.to()).map(value -> new FormulaText(2).number(value)).toList(),
        new Range(0, 1),
        level -> level == 0 ? range.from() : range.to(),
        x -> x == range.from() ? 0 : 1);
  }

  private Effect along(int predictor, String suffix, DoubleUnaryOperator held) {
    return effect(
        predictor,
        variables.get(predictor).name() + suffix,
        variables.get(predictor).kind(),
        variables.get(predictor).levels(),
        variables.get(predictor).range(),
        held,
        x -> x);
  }

  /** The first predictor, at the point of the season whose rate is in the middle. */
  private Effect trend(double period) {
    Range range = variables.get(axis).range();
    List<Double> last =
        IntStream.range(0, rows.length())
            .mapToObj(i -> x(i, axis))
            .filter(x -> x > range.to() - period)
            .distinct()
            .sorted(Comparator.comparingDouble(x -> rate(typicalBut(axis, x)).mean()))
            .toList();
    double point = last.get(last.size() / 2);
    double most = Math.floor((point - range.from()) / period);
    return along(
        axis,
        isOfWeekdays(period)
            ? ", on " + weekdays().get(weekday(point))
            : ", at one point of its season",
        x -> point - period * Math.max(0, Math.min(most, Math.rint((point - x) / period))));
  }

  /** The last period of a season, with the rows of all periods laid over it. */
  private Effect season(double period) {
    double end = variables.get(axis).range().to();
    String name = variables.get(axis).name();
    if (isOfWeekdays(period)) {
      return effect(
          axis,
          name + ", by weekday",
          PredictorKind.CATEGORY,
          weekdays(),
          new Range(0, WEEK - 1),
          day -> end - Math.floorMod(weekday(end) - (int) day, WEEK),
          RateEffects::weekday);
    }
    return effect(
        axis,
        "%s, in its last season of %s".formatted(name, Words.number(period)),
        variables.get(axis).kind(),
        List.of(),
        new Range(end - period, end),
        x -> x,
        x -> x + period * Math.floor((end - x) / period));
  }

  private boolean isOfWeekdays(double period) {
    return period == WEEK
        && variables.get(axis).kind() == PredictorKind.DATE
        && IntStream.range(0, rows.length()).allMatch(i -> x(i, axis) == Math.rint(x(i, axis)));
  }

  private static int weekday(double days) {
    return LocalDate.ofEpochDay((long) days).getDayOfWeek().getValue() - 1;
  }

  private static List<String> weekdays() {
    return Arrays.stream(DayOfWeek.values())
        .map(day -> day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH))
        .toList();
  }

  /**
   * @param meant the predictor's value that a place on the axis shows
   * @param place where on the axis a row with this value of the predictor lies
   */
  private Effect effect(
      int predictor,
      String label,
      PredictorKind kind,
      List<String> levels,
      Range range,
      DoubleUnaryOperator meant,
      DoubleUnaryOperator place) {
    DoubleFunction<Distribution> rate = at -> rate(typicalBut(predictor, meant.applyAsDouble(at)));
    return new Effect(
        label,
        kind,
        levels,
        range,
        rate,
        () -> {
          double[] places = new double[rows.length()];
          Arrays.setAll(places, i -> place.applyAsDouble(x(i, predictor)));
          return bins(places, kind == PredictorKind.CATEGORY, rate);
        });
  }

  /**
   * A bin's rate is the curve's average over it, times its events over those that were expected.
   * With one predictor that is its events over its exposure.
   */
  private List<Effect.Bin> bins(
      double[] places, boolean eachAlone, DoubleFunction<Distribution> rate) {
    List<Integer> order =
        IntStream.range(0, places.length)
            .filter(i -> !Double.isNaN(places[i]))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> places[i]))
            .toList();
    double allEvents = order.stream().mapToDouble(i -> rows.count()[i] * rows.y()[i]).sum();
    double count =
        Math.max(
            LEAST_BINS,
            Math.min(
                variables.size() == 1 ? MOST_BINS : MOST_BINS / 2.0, allEvents / EVENTS_IN_BIN));
    boolean alone = eachAlone || Arrays.stream(places).distinct().count() <= count;
    double rowsInBin = alone ? 0 : Arrays.stream(rows.count()).sum() / count;
    List<Effect.Bin> bins = new ArrayList<>();
    for (int next = 0; next < order.size(); ) {
      double first = places[order.get(next)];
      double mass = 0;
      double offsets = 0;
      double events = 0;
      double expected = 0;
      double exposure = 0;
      double onCurve = 0;
      do {
        int i = order.get(next++);
        double copies = rows.count()[i];
        mass += copies;
        offsets += copies * (places[i] - first);
        events += copies * rows.y()[i];
        expected +=
            copies * rows.size()[i] * rate(Arrays.copyOf(rows.row(i), variables.size())).mean();
        exposure += copies * rows.size()[i];
        onCurve += copies * rows.size()[i] * rate.apply(places[i]).mean();
      } while (next < order.size()
          && (mass < rowsInBin || places[order.get(next)] == places[order.get(next - 1)]));
      double observed = onCurve / exposure * (Math.max(0, events) / expected);
      bins.add(new Effect.Bin(first + offsets / mass, observed));
    }
    return bins;
  }

  private double x(int row, int predictor) {
    return rows.x()[predictor][row];
  }

  private Distribution rate(double[] x) {
    return curve.likelihood().curve(curve.cursor().at(x, 1));
  }

  private double[] typicalBut(int predictor, double value) {
    double[] x = variables.stream().mapToDouble(Variable::typical).toArray();
    x[predictor] = value;
    return x;
  }
}
