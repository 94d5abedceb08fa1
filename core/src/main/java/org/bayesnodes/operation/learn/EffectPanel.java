package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.Stretch;

/** Shows an {@link Effect} where it was observed, on axes on which it can be seen. */
final class EffectPanel {
  /** Enough for a line to look smooth, and for a day in each of a year. */
  private static final int STOPS = 400;

  /** A wide band may leave the panel at this share of the rest's height. */
  private static final double REACH = 0.5;

  /** The share of a panel's height that is kept free for a family's key. */
  private static final double KEY_ROOM = 0.25;

  /** Of so many dots, one at each end may lie outside. */
  private static final int POINTS_PER_STRAY = 200;

  private EffectPanel() {}

  /** Unless it is {@code alone}, the panel is small, and spends no height on a crowd's strays. */
  static Figure.CurvePanel of(
      String title, String yLabel, Effect effect, double level, boolean alone) {
    Effect.Axis x = effect.x();
    boolean numbers = x.kind() == PredictorKind.NUMBER && x.stops().isEmpty();
    Stretch xStretch = numbers ? Stretch.suiting(x.range(), x.median()) : Stretch.NONE;
    List<Double> stops = stops(x, xStretch);
    List<Figure.Point> points =
        effect.dots().stream()
            .filter(dot -> Double.isFinite(dot.y()))
            .map(dot -> new Figure.Point(dot.x(), dot.y()))
            .toList();
    DoubleFunction<Figure.Band> band = at -> band(effect, at, level);

    Effect.Family family = effect.family();
    List<Figure.Strand> strands =
        family == null
            ? List.of()
            : IntStream.range(0, family.names().size())
                .mapToObj(k -> new Figure.Strand(family.names().get(k), family.means().get(k)))
                .toList();
    List<Double> probes = thinned(stops, CurveSlice.PROBES);
    List<Figure.Band> bands =
        family == null ? probes.stream().map(band::apply).toList() : List.of();
    int strays = alone ? 0 : points.size() / POINTS_PER_STRAY;
    double[] values =
        DoubleStream.concat(
                DoubleStream.concat(
                    points.stream()
                        .mapToDouble(Figure.Point::y)
                        .sorted()
                        .skip(strays)
                        .limit(points.size() - 2L * strays),
                    bands.stream().mapToDouble(Figure.Band::mean)),
                strands.stream()
                    .flatMapToDouble(s -> stops.stream().mapToDouble(s.mean()::applyAsDouble)))
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    Range core =
        values.length == 0 ? new Range(0, 1) : new Range(values[0], values[values.length - 1]);
    boolean plain = effect.unit() == Effect.Unit.VALUE;
    Stretch yStretch =
        plain && values.length > 0
            ? Stretch.suiting(core, values[values.length / 2])
            : Stretch.NONE;
    Range y = withBands(plain ? core : core.union(new Range(0, 0)), bands, yStretch);

    return new Figure.CurvePanel(
        title,
        x.label(),
        yLabel,
        xStretch.padded(x.range(), 0.02, 0.02),
        yStretch.padded(y, 0.04, family == null ? 0.04 : KEY_ROOM),
        x.range(),
        band,
        points,
        CurveSlice.scale(x.kind(), x.levels()),
        new Figure.Detail(
            xStretch, yStretch, stops, family == null ? "" : family.label(), strands));
  }

  private static Figure.Band band(Effect effect, double x, double level) {
    Distribution curve = effect.curve().apply(x);
    DoubleFunction<Distribution> observations = effect.observation();
    if (observations == null) {
      return Figure.Band.ofCurve(curve.mean(), curve.interval(level));
    }
    Distribution observation = observations.apply(x);
    return new Figure.Band(observation, observation.interval(level), curve.interval(level));
  }

  private static List<Double> stops(Effect.Axis x, Stretch stretch) {
    if (!x.levels().isEmpty()) {
      return IntStream.range(0, x.levels().size()).mapToObj(k -> (double) k).toList();
    }
    Range places = stretch.of(x.range());
    return x.stops().isEmpty()
        ? IntStream.range(0, STOPS).mapToObj(i -> stretch.value(places.point(i, STOPS))).toList()
        : thinned(x.stops(), STOPS);
  }

  /** At most so many, evenly spread, with both ends. */
  private static List<Double> thinned(List<Double> all, int most) {
    return all.size() <= most
        ? all
        : IntStream.range(0, most)
            .mapToObj(i -> all.get(i * (all.size() - 1) / (most - 1)))
            .toList();
  }

  /** Shows no more of wide bands than leaves the rest readable. */
  private static Range withBands(Range core, List<Figure.Band> bands, Stretch stretch) {
    Range most = stretch.padded(core, REACH, REACH);
    return bands.stream()
        .flatMap(band -> List.of(band.interval(), band.curve()).stream())
        .flatMapToDouble(interval -> DoubleStream.of(interval.lower(), interval.upper()))
        .filter(end -> !Double.isNaN(end) && (end >= 0 || stretch.equals(Stretch.NONE)))
        .map(end -> Math.max(most.from(), Math.min(most.to(), end)))
        .mapToObj(end -> new Range(end, end))
        .reduce(core, Range::union);
  }
}
