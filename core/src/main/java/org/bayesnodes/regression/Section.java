package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** A curve along one predictor, with the others at their means. */
public final class Section {
  private static final int PROBES = 65;

  private final Model model;
  private final Curve curve;
  private final int predictor;
  private final double weight;
  private final double halfWidth;

  /** The bands are those of a new observation with this weight, at {@code halfWidth} scales. */
  public Section(Model model, Curve curve, int predictor, double weight, double halfWidth) {
    this.model = model;
    this.curve = curve;
    this.predictor = predictor;
    this.weight = weight;
    this.halfWidth = halfWidth;
  }

  public StudentT noise() {
    return curve.noise();
  }

  public List<Figure.Band> bands(double... at) {
    double[][] x = Vectors.matrix(model.predictors().size(), at.length);
    for (int j = 0; j < x.length; j++) {
      Arrays.fill(x[j], curve.summary().mean(j));
    }
    x[predictor] = at;
    Curve.Values values = evaluate(x);
    List<Figure.Band> bands = new ArrayList<>(at.length);
    for (int i = 0; i < at.length; i++) {
      double mean = values.mean[i];
      double scale = values.scale[i];
      double own = halfWidth * values.curveScale[i];
      bands.add(
          new Figure.Band(
              mean,
              scale,
              mean - halfWidth * scale,
              mean + halfWidth * scale,
              mean - own,
              mean + own));
    }
    return bands;
  }

  private Curve.Values evaluate(double[][] x) {
    Curve.Values values = new Curve.Values(model, x[0].length);
    double[] weights = new double[x[0].length];
    Arrays.fill(weights, weight);
    curve.evaluate(x, weights, 0, x[0].length, values);
    return values;
  }

  /** The range in which the predictor was observed, given some width if it has none. */
  public Range defaultX() {
    return padded(curve.observed(predictor), 0);
  }

  /** Shows the data and the bands, but no more of wide bands than leaves the data readable. */
  public Range defaultY(Range x) {
    List<Figure.Band> bands =
        bands(IntStream.range(0, PROBES).mapToDouble(i -> x.point(i, PROBES)).toArray()).stream()
            .filter(band -> Math.abs(band.lower()) < 1e300 && Math.abs(band.upper()) < 1e300)
            .toList();
    Range data = curve.summary().y();
    if (bands.isEmpty()) {
      return padded(data, 0.05);
    }
    Figure.Band narrowest = Collections.min(bands, Comparator.comparingDouble(Figure.Band::scale));
    Range observed = curve.observed(predictor);
    boolean showsData = x.from() <= observed.to() && x.to() >= observed.from();
    Range core =
        new Range(narrowest.lower(), narrowest.upper())
            .union(showsData ? data : span(bands, Figure.Band::mean, Figure.Band::mean));
    Range all = span(bands, Figure.Band::lower, Figure.Band::upper).union(core);
    double reach = core.width() / 2;
    return padded(
        new Range(Math.max(all.from(), core.from() - reach), Math.min(all.to(), core.to() + reach)),
        0.08);
  }

  private static Range span(
      List<Figure.Band> bands,
      ToDoubleFunction<Figure.Band> low,
      ToDoubleFunction<Figure.Band> high) {
    return new Range(
        bands.stream().mapToDouble(low).min().orElseThrow(),
        bands.stream().mapToDouble(high).max().orElseThrow());
  }

  private static Range padded(Range range, double share) {
    double pad = range.width() > 0 ? share * range.width() : Math.abs(range.from()) / 10;
    return range.width() + pad > 0
        ? new Range(range.from() - pad, range.to() + pad)
        : new Range(-1, 1);
  }

  /**
   * The picture's panel. A range that is left out shows the data and the bands.
   *
   * @param rows observations: the predictors, then the target
   */
  public Figure.CurvePanel panel(
      String title, @Nullable Range x, @Nullable Range y, List<double[]> rows) {
    Range shownX = x == null ? padded(defaultX(), 0.02) : padded(x, 0);
    boolean several = model.predictors().size() > 1;
    return new Figure.CurvePanel(
        title,
        model.predictors().get(predictor),
        model.target() + (several ? " (others at their means)" : ""),
        shownX,
        y == null ? defaultY(x == null ? defaultX() : x) : padded(y, 0),
        at -> bands(at).get(0),
        curve.noise(),
        points(rows));
  }

  /**
   * Each observation keeps its residual, and moves to where the other predictors are at their
   * means.
   */
  private List<Figure.Point> points(List<double[]> rows) {
    int predictors = model.predictors().size();
    double[][] x = new double[predictors][];
    Arrays.setAll(x, j -> rows.stream().mapToDouble(row -> row[j]).toArray());
    double[] fitted = evaluate(x).mean;
    List<Figure.Band> along = bands(x[predictor]);
    return IntStream.range(0, rows.size())
        .mapToObj(
            i ->
                new Figure.Point(
                    x[predictor][i], rows.get(i)[predictors] + (along.get(i).mean() - fitted[i])))
        .toList();
  }
}
