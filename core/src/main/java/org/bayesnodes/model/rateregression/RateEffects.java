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
import org.bayesnodes.engine.additive.AdditiveFit;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.Form;
import org.bayesnodes.engine.curves.KeptRows;
import org.bayesnodes.engine.terms.Domain;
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

  private final KeptRows rows;
  private final AdditiveFit<CountNoise> fit;
  private final AdditiveModel<CountNoise> model;

  RateEffects(KeptRows rows, AdditiveFit<CountNoise> fit) {
    this.rows = rows;
    this.fit = fit;
    model = fit.model();
  }

  List<Effect> all() {
    List<Double> frequent =
        rows.settings().seasons().periods().stream()
            .filter(period -> rows.range(0).width() > MOST_CYCLES * period)
            .toList();
    List<Effect> effects = new ArrayList<>();
    effects.add(frequent.isEmpty() ? of(0) : trend(frequent.get(frequent.size() - 1)));
    frequent.forEach(period -> effects.add(season(period)));
    IntStream.range(1, rows.settings().width()).forEach(j -> effects.add(of(j)));
    return effects;
  }

  /** A number with only two values, such as a boolean, shows as two levels. */
  private Effect of(int predictor) {
    Range range = rows.range(predictor);
    if (fit.forms().get(predictor) != Form.TWO_VALUED
        || rows.settings().variables().kind(predictor) != PredictorKind.NUMBER) {
      return along(predictor, "", x -> x);
    }
    return effect(
        predictor,
        rows.settings().name(predictor),
        PredictorKind.CATEGORY,
        Stream.of(range.from(), range.to()).map(value -> new FormulaText(2).number(value)).toList(),
        new Range(0, 1),
        level -> level == 0 ? range.from() : range.to(),
        x -> x == range.from() ? 0 : 1);
  }

  private Effect along(int predictor, String suffix, DoubleUnaryOperator held) {
    return effect(
        predictor,
        rows.settings().name(predictor) + suffix,
        rows.settings().variables().kind(predictor),
        rows.levels(predictor),
        rows.range(predictor),
        held,
        x -> x);
  }

  /** The first predictor, at the point of the season whose rate is in the middle. */
  private Effect trend(double period) {
    Range range = rows.range(0);
    List<Double> last =
        IntStream.range(0, rows.size())
            .mapToObj(i -> x(i, 0))
            .filter(x -> x > range.to() - period)
            .distinct()
            .sorted(Comparator.comparingDouble(x -> model.mean(typicalBut(0, x))))
            .toList();
    double point = last.get(last.size() / 2);
    double most = Math.floor((point - range.from()) / period);
    return along(
        0,
        isOfWeekdays(period)
            ? ", on " + weekdays().get(weekday(point))
            : ", at one point of its season",
        x -> point - period * Math.max(0, Math.min(most, Math.rint((point - x) / period))));
  }

  /** The last period of a season, with the rows of all periods laid over it. */
  private Effect season(double period) {
    double end = rows.range(0).to();
    String name = rows.settings().name(0);
    if (isOfWeekdays(period)) {
      return effect(
          0,
          name + ", by weekday",
          PredictorKind.CATEGORY,
          weekdays(),
          new Range(0, WEEK - 1),
          day -> end - Math.floorMod(weekday(end) - (int) day, WEEK),
          RateEffects::weekday);
    }
    return effect(
        0,
        "%s, in its last season of %s".formatted(name, Words.number(period)),
        rows.settings().variables().kind(0),
        List.of(),
        new Range(end - period, end),
        x -> x,
        x -> x + period * Math.floor((end - x) / period));
  }

  private boolean isOfWeekdays(double period) {
    return period == WEEK
        && rows.settings().variables().kind(0) == PredictorKind.DATE
        && IntStream.range(0, rows.size()).allMatch(i -> x(i, 0) == Math.rint(x(i, 0)));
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
    DoubleFunction<Distribution> rate =
        at -> model.curve(typicalBut(predictor, meant.applyAsDouble(at)));
    return new Effect(
        label,
        kind,
        levels,
        range,
        rate,
        () -> {
          double[] places = new double[rows.size()];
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
            .boxed()
            .sorted(Comparator.comparingDouble(i -> places[i]))
            .toList();
    double allEvents = order.stream().mapToDouble(i -> rows.multiplicity(i) * rows.second(i)).sum();
    double count =
        Math.max(
            LEAST_BINS,
            Math.min(
                rows.settings().width() == 1 ? MOST_BINS : MOST_BINS / 2.0,
                allEvents / EVENTS_IN_BIN));
    boolean alone = eachAlone || Arrays.stream(places).distinct().count() <= count;
    double rowsInBin = alone ? 0 : rows.total() / count;
    double[] x = new double[rows.settings().width()];
    List<Effect.Bin> bins = new ArrayList<>();
    for (int next = 0; next < places.length; ) {
      double first = places[order.get(next)];
      double mass = 0;
      double offsets = 0;
      double events = 0;
      double expected = 0;
      double exposure = 0;
      double onCurve = 0;
      do {
        int i = order.get(next++);
        double copies = rows.multiplicity(i);
        mass += copies;
        offsets += copies * (places[i] - first);
        events += copies * rows.second(i);
        expected += copies * rows.size(i) * model.curve(rows.x(i, x)).mean();
        exposure += copies * rows.size(i);
        onCurve += copies * rows.size(i) * rate.apply(places[i]).mean();
      } while (next < places.length
          && (mass < rowsInBin || places[order.get(next)] == places[order.get(next - 1)]));
      double observed = onCurve / exposure * (Math.max(0, events) / expected);
      bins.add(new Effect.Bin(first + offsets / mass, observed));
    }
    return bins;
  }

  private double x(int row, int predictor) {
    return rows.x(row, new double[predictor + 1])[predictor];
  }

  private double[] typicalBut(int predictor, double value) {
    double[] x = model.domains().stream().mapToDouble(Domain::typical).toArray();
    x[predictor] = value;
    return x;
  }
}
