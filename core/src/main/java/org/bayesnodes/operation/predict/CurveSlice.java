package org.bayesnodes.operation.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Series;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.group.Observation;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** A curve along one predictor, with the others at their typical values. */
public final class CurveSlice implements Slice {
  /** The number of points at which a curve is tried in order to choose a range for it. */
  public static final int PROBES = 65;

  private final Variables variables;
  private final boolean discrete;
  private final CurveFit curve;
  private final int predictor;
  private final double size;
  private final double level;
  private final List<List<String>> levels;

  /** The bands are those of a new observation of this size, and hold with this probability. */
  public CurveSlice(Recipe recipe, CurveFit curve, int predictor, double size, double level) {
    this.variables = recipe.variables();
    this.discrete = recipe.kind().traits().isDiscrete();
    this.curve = curve;
    this.predictor = predictor;
    this.size = size;
    this.level = level;
    levels = IntStream.range(0, variables.predictors().size()).mapToObj(curve::levels).toList();
  }

  /** The size of the new observation. */
  public double size() {
    return size;
  }

  /** How the values along the predictor read. */
  public Figure.Scale scale() {
    return scale(variables.kind(predictor), levels.get(predictor));
  }

  /** How the values along a predictor of this kind read. */
  public static Figure.Scale scale(PredictorKind kind, List<String> levels) {
    return switch (kind) {
      case NUMBER -> Figure.Scale.NUMBERS;
      case DATE -> Figure.Scale.DATES;
      case CATEGORY -> Figure.Scale.levels(levels);
    };
  }

  /** The range in which the predictor was observed. */
  public Range observed() {
    return curve.observed(predictor);
  }

  /** The curve's times, if it is a series along the predictor. */
  public @Nullable Series series() {
    return curve.series(predictor);
  }

  /** Whether it can place an observation that lacks one of the other predictors. */
  public boolean takesGaps() {
    return curve.takesGaps();
  }

  private boolean isCategory() {
    return variables.kind(predictor) == PredictorKind.CATEGORY;
  }

  @Override
  public List<Figure.Band> bands(double... at) {
    return each(
        along(at),
        (forecasts, i) -> {
          Distribution observation = forecasts.observation(i);
          return new Figure.Band(
              observation, observation.interval(level), forecasts.curve(i).interval(level));
        });
  }

  @Override
  public Distribution forecast(double at) {
    return each(along(at), CurveForecasts::observation).get(0);
  }

  private Rows along(double... at) {
    double[][] x = Vectors.matrix(variables.predictors().size(), at.length);
    for (int j = 0; j < x.length; j++) {
      Arrays.fill(x[j], curve.typical(j));
    }
    x[predictor] = isCategory() ? Arrays.stream(at).map(this::nearestLevel).toArray() : at;
    double[] sizes = new double[at.length];
    Arrays.fill(sizes, size);
    return new Rows(x, sizes, levels);
  }

  private double nearestLevel(double x) {
    return Math.max(0, Math.min(observed().to(), Math.rint(x)));
  }

  /** Something from each row's forecast. */
  private <T> List<T> each(Rows rows, BiFunction<CurveForecasts, Integer, T> part) {
    int count = rows.predictors()[0].length;
    Workspace workspace = new Workspace(count);
    List<T> parts = new ArrayList<>(count);
    for (int from = 0; from < count; from += Workspace.RUN) {
      CurveForecasts forecasts =
          curve.forecast(rows, from, Math.min(Workspace.RUN, count - from), workspace);
      for (int i = 0; i < forecasts.count(); i++) {
        parts.add(part.apply(forecasts, i));
      }
    }
    return parts;
  }

  /** The range in which the predictor was observed, given some width if it has none. */
  public Range defaultX() {
    return isCategory() ? observed() : padded(observed(), 0);
  }

  /** Shows the data and the bands, but no more of wide bands than leaves the data readable. */
  public Range defaultY(Range x) {
    return defaultY(x, curve.observedResponse());
  }

  private Range defaultY(Range x, Range data) {
    List<Figure.Band> bands =
        bands(IntStream.range(0, PROBES).mapToDouble(i -> x.point(i, PROBES)).toArray()).stream()
            .filter(band -> Math.abs(lower(band)) < 1e300 && Math.abs(upper(band)) < 1e300)
            .toList();

    if (bands.isEmpty()) {
      return padded(data, 0.05);
    }
    Figure.Band narrowest =
        Collections.min(bands, Comparator.comparingDouble(band -> upper(band) - lower(band)));
    Range observed = curve.observed(predictor);
    boolean showsData = x.from() <= observed.to() && x.to() >= observed.from();
    Range core =
        new Range(lower(narrowest), upper(narrowest))
            .union(showsData ? data : span(bands, Figure.Band::mean, Figure.Band::mean));
    Range all = span(bands, CurveSlice::lower, CurveSlice::upper).union(core);
    double reach = core.width() / 2;
    return padded(
        new Range(Math.max(all.from(), core.from() - reach), Math.min(all.to(), core.to() + reach)),
        0.08);
  }

  private static double lower(Figure.Band band) {
    return band.interval().lower();
  }

  private static double upper(Figure.Band band) {
    return band.interval().upper();
  }

  private static Range span(
      List<Figure.Band> bands,
      ToDoubleFunction<Figure.Band> low,
      ToDoubleFunction<Figure.Band> high) {
    return new Range(
        bands.stream().mapToDouble(low).min().orElseThrow(),
        bands.stream().mapToDouble(high).max().orElseThrow());
  }

  /** Widens a range by this share at each end, and gives it some width if it has none. */
  public static Range padded(Range range, double share) {
    double pad = range.width() > 0 ? share * range.width() : Math.abs(range.from()) / 10;
    return range.width() + pad > 0
        ? new Range(range.from() - pad, range.to() + pad)
        : new Range(-1, 1);
  }

  /** A predictor that was never negative, such as a dose, gets no margin below 0. */
  private static Range withMargin(Range x) {
    Range padded = padded(x, 0.02);
    return x.from() >= 0 && padded.from() < 0 ? new Range(0, padded.to()) : padded;
  }

  /** The picture's panel. A range that is left out shows the data and the bands. */
  public Figure.CurvePanel panel(
      String title, @Nullable Range x, @Nullable Range y, List<Observation> rows) {
    Range shownX = isCategory() ? observed() : x == null ? withMargin(defaultX()) : padded(x, 0);
    boolean several = variables.predictors().size() > 1;
    List<Figure.Point> points = points(rows);
    Range data =
        points.stream()
            .filter(point -> several && Math.abs(point.y()) < 1e300)
            .map(point -> new Range(point.y(), point.y()))
            .reduce(Range::union)
            .orElse(curve.observedResponse());
    return new Figure.CurvePanel(
        title,
        variables.predictors().get(predictor),
        variables.response() + (several ? " (others at typical values)" : ""),
        shownX,
        y == null ? defaultY(x == null ? defaultX() : x, data) : padded(y, 0),
        curve.observed(predictor),
        at -> bands(at).get(0),
        points,
        scale());
  }

  /**
   * Each observation moves to where the other predictors are typical. It keeps its place in the
   * predictive distribution or, if it is a count, its ratio to the expected one.
   */
  @Override
  public List<Figure.Point> points(List<Observation> all) {
    List<Observation> rows = all.stream().filter(this::canBePlaced).toList();
    double[][] x = new double[variables.predictors().size()][];
    Arrays.setAll(
        x, j -> rows.stream().mapToDouble(row -> row.predictor(j, levels.get(j))).toArray());
    double[] sizes = rows.stream().mapToDouble(Observation::size).toArray();
    List<Distribution> fitted = each(new Rows(x, sizes, levels), CurveForecasts::observation);
    Rows typical = along(x[predictor]);
    List<Distribution> moved =
        each(
            discrete ? typical : new Rows(typical.predictors(), sizes, levels),
            CurveForecasts::observation);
    List<Figure.Point> points = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      double shown = move(rows.get(i).response(), fitted.get(i), moved.get(i));
      if (Double.isFinite(shown)) {
        points.add(new Figure.Point(x[predictor][i], shown));
      }
    }
    return points;
  }

  private double move(double y, Distribution from, Distribution to) {
    if (discrete) {
      return y * (to.mean() / from.mean());
    }
    if (levels.size() == 1) {
      return y;
    }
    Score place = from.score(y);
    // Far out in a tail, or where the noise is unknown, it keeps its residual.
    if (!(Math.min(place.atMost(), place.atLeast()) > 1e-12)) {
      return y + (to.mean() - from.mean());
    }
    return place.atMost() < place.atLeast()
        ? to.quantile(place.atMost())
        : to.upperQuantile(place.atLeast());
  }

  /** A number that the row lacks matters only if it is the one on the axis. */
  private boolean canBePlaced(Observation row) {
    return IntStream.range(0, levels.size())
        .filter(j -> j == predictor || !levels.get(j).isEmpty())
        .noneMatch(j -> Double.isNaN(row.predictor(j, levels.get(j))));
  }
}
