package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.Check;
import org.bayesnodes.picture.Figure.Comparison;
import org.bayesnodes.picture.Figure.Control;
import org.bayesnodes.picture.Figure.ControlPanel;
import org.bayesnodes.picture.Figure.CountPanel;
import org.bayesnodes.picture.Figure.Counts;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.bayesnodes.picture.Figure.Curves;
import org.bayesnodes.picture.Figure.Densities;
import org.bayesnodes.picture.Figure.Empty;
import org.bayesnodes.picture.Figure.Estimate;
import org.bayesnodes.picture.Figure.ManyEstimates;
import org.bayesnodes.picture.Figure.Noted;
import org.bayesnodes.picture.Figure.OneEstimate;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Ratio;
import org.bayesnodes.picture.Figure.Scale;
import org.bayesnodes.picture.Figure.Subject;

/** Figures of every kind, ordinary and awkward. */
final class Examples {
  static final String LONG =
      "Number of reported water damage claims, excluding reopened ones ".repeat(4);
  static final String JAPANESE = "東京都千代田区の保険金請求件数";

  private static final StudentT HEAVY = new StudentT(30);

  private Examples() {}

  static Map<String, Figure> all() {
    Map<String, Figure> all = new TreeMap<>();
    all.put("empty", new Empty("No group could be estimated."));
    all.put("rate-textbook", oneRate("count", 15, 2, 10, 5, 4.5));
    all.put("rate-jeffreys", oneRate("claims per years", 0.5, 0, 10, 5, Double.NaN));
    all.put("rate-no-events", oneRate(LONG, 0.5, 0, 0, 3e9, 1));
    all.put("rate-no-exposure", oneRate(JAPANESE, 4, 2, 0, 0, Double.NaN));
    all.put("rate-tiny-shape", oneRate("count", 1e-3, 1e-3, 0, 5, Double.NaN));
    all.put("rate-huge-shape", oneRate("count", 2, 1e-6, 1e12, 588, 1.700681e9));
    all.put("rate-conflict", oneRate("count", 400, 100, 900, 30, 0));
    all.put("rate-narrow-prior", oneRate("count", 2.5e41, 5e40, 10, 5, Double.NaN));
    all.put("totals", totals(12, 1, false));
    all.put("totals-many-negative", totals(500, -1, false));
    all.put("funnel", totals(60, 1, true));
    all.put("funnel-one", totals(1, 1, true));
    all.put("funnel-many", totals(5000, 1, true));
    all.put("funnel-negative", totals(20, -1, true));
    all.put("share", oneShare(7, 13));
    all.put("share-all", oneShare(12, 0));
    all.put("density-skewed", new Densities(List.of(skewed()), 1, 0.95));
    all.put("rates-few", manyRates("Segment ", 9, 1, 0.12));
    all.put("rates-many", manyRates(LONG, 1000, 1, Double.NaN));
    all.put("rates-spread", manyRates(JAPANESE, 20, 1e4, 0));
    all.put("curve", new Curves(List.of(wave("", "x", "y", 0, 1, 1, 0.2, 12)), 1, 0.95));
    all.put(
        "curve-crowd",
        new Curves(List.of(wave("", "time", "m", 1.6e9, 2e8, 1e-9, 0.2, 2000)), 1, 0.9));
    CurvePanel unknown = wave("Constant", "x", "y", 0, 1, 1, Double.NaN, 0);
    all.put("curve-unknown-noise", new Curves(List.of(unknown), 1, 0.95));
    all.put("density-unknown-noise", new Densities(List.of(unknown), 1, 0.95));
    all.put("density", new Densities(List.of(wave("", "x", "y", 0, 1, 1, 0.2, 12)), 1, 0.95));
    all.put(
        "density-thin",
        new Densities(List.of(wave("", LONG, JAPANESE, 1.7e9, 60, 1e-9, 1e-4, 12)), 1, 0.95));
    List<CurvePanel> twelve =
        IntStream.range(0, 12)
            .mapToObj(i -> wave("Sensor " + i, "year", "drift", 2000, 24, 1 + i * i, 0.2, 15))
            .toList();
    all.put("curves-twelve", new Curves(twelve, 40, 0.95));
    all.put("densities-five", new Densities(twelve.subList(0, 5), 5, 0.95));
    List<CurvePanel> pairs =
        IntStream.range(0, 6)
            .mapToObj(
                i -> wave("Site " + i / 2, i % 2 == 0 ? "heat" : "load", "y", 0, 1, 1, 0.2, 9))
            .toList();
    all.put("curves-two-predictors", new Curves(pairs, 6, 0.95));
    List<CurvePanel> awkward =
        IntStream.range(0, 12)
            .mapToObj(i -> wave(LONG + i, JAPANESE + i, LONG, 1.7e9 + 1e3 * i, 60, 1e-9, 0.2, 15))
            .toList();
    all.put("densities-awkward", new Densities(awkward, 100_000, 0.999));
    all.put("bars", counts(1, 25, 7, new Range(1, 1), new Range(0, 13)));
    all.put("bars-six", counts(6, 25, 7, new Range(1, 1), new Range(0, 20)));
    all.put("bars-huge", counts(1, 1e12, 1, new Range(1, 1), new Range(1e12 - 5e6, 1e12 + 5e6)));
    all.put("bars-tiny-shape", counts(1, 1e-3, 1e-3, new Range(1, 1), new Range(0, 2000)));
    all.put("bars-no-exposure", counts(1, 25, 7, new Range(0, 0), new Range(0, 0)));
    all.put("count-map", counts(1, 25, 7, new Range(0, 6), new Range(0, 42)));
    all.put("count-map-wide", counts(2, 3, 1e-4, new Range(0, 6), new Range(0, 5e5)));
    all.put("count-map-huge", counts(1, 1e12, 1, new Range(0, 2), new Range(0, 2.1e12)));
    all.put("bars-crowd", crowd(500));
    CurvePanel days = along(wave("", "day", "sales", 19_700, 500, 1, 0.2, 60), Scale.DATES);
    all.put("curve-dates", new Noted(new Curves(List.of(days), 1, 0.95), "Simulated."));
    List<Double> weeks = IntStream.range(0, 70).mapToObj(week -> 19_710.0 + 7 * week).toList();
    Figure.Detail weekly = new Figure.Detail(Stretch.NONE, Stretch.NONE, weeks, "", List.of());
    all.put(
        "forecast",
        new Figure.Forecasts(List.of(detailed(days, new Range(19_700, 20_050), weekly)), 1, 0.95));
    CurvePanel doses = wave("", "dose", "y", 0, 5000, 1, 0.2, 60);
    List<Figure.Strand> strands =
        List.of(new Figure.Strand("low", x -> x / 5000), new Figure.Strand(LONG, x -> -x / 5000));
    Figure.Detail family =
        new Figure.Detail(
            new Stretch(true, 1), Stretch.NONE, List.of(0.0, 50.0, 5000.0), "heat", strands);
    all.put("curve-family", new Curves(List.of(detailed(doses, doses.x(), family)), 1, 0.95));
    List<CurvePanel> mixed =
        List.of(
            days,
            levels(List.of("no", "yes"), true),
            levels(names("Region ", 7), true),
            levels(names(LONG, 60), true));
    all.put("curves-levels", new Curves(mixed, 4, 0.95));
    all.put("densities-levels", new Densities(mixed, 4, 0.95));
    all.put("curve-effect", new Curves(List.of(levels(names("Band ", 5), false)), 1, 0.95));
    all.put(
        "count-map-predictors",
        new Counts(
            List.of(
                new CountPanel(
                    "",
                    "day",
                    "calls",
                    new Range(19_700, 19_760),
                    new Range(0, 40),
                    day -> NegativeBinomial.of(20 + (day - 19_700) / 3, 2, 1),
                    List.of(),
                    Scale.DATES,
                    new Range(19_700, 19_745)),
                new CountPanel(
                    "",
                    "weekday",
                    "calls",
                    new Range(0, 2),
                    new Range(0, 40),
                    level -> NegativeBinomial.of(20 + 12 * level, 2, 1),
                    List.of(new Point(1, 14), new Point(1, 18)),
                    Scale.levels(List.of("Mon", "Tue", "Wed")),
                    null)),
            2,
            0.95));
    all.put("comparison", comparison(ratio("B", 1.12, 1.02, 1.23), ratio("C", 0.97, 0.88, 1.07)));
    all.put(
        "comparison-awkward",
        comparison(
            ratio(LONG, 0, 0, 0.3),
            ratio("C", Double.POSITIVE_INFINITY, 4, Double.POSITIVE_INFINITY),
            ratio("D", 2, 1e-90, 1e90)));
    all.put(
        "comparison-many",
        comparison(
            IntStream.range(1, 500)
                .mapToObj(i -> ratio("Shop " + i, i / 99.0, i / 150.0, i / 60.0))
                .toArray(Ratio[]::new)));
    all.put("control", new Control(List.of(checks("", 90, Scale.DATES)), 1, 0.95));
    all.put(
        "control-four",
        new Control(
            Stream.of(1, 5, 400, 5000)
                .map(rows -> checks("Site " + rows, rows, Scale.NUMBERS))
                .toList(),
            4,
            0.95));
    return all;
  }

  static List<String> names(String start, int count) {
    return IntStream.range(0, count).mapToObj(i -> start + i).toList();
  }

  static CurvePanel along(CurvePanel p, Scale scale) {
    return new CurvePanel(
        p.title(), p.xLabel(), p.yLabel(), p.x(), p.y(), p.observed(), p.band(), p.points(), scale);
  }

  private static CurvePanel detailed(CurvePanel p, Range observed, Figure.Detail detail) {
    return new CurvePanel(
        p.title(),
        p.xLabel(),
        p.yLabel(),
        p.x(),
        p.y(),
        observed,
        p.band(),
        p.points(),
        p.scale(),
        detail);
  }

  /** Like a model, it knows only whole levels. */
  static CurvePanel levels(List<String> names, boolean noise) {
    Map<Double, Band> bands = new TreeMap<>();
    List<Point> points = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(3);
    for (double level = 0; level < names.size(); level++) {
      Band band = band(Math.cos(2 * level), 0.3, 0.1);
      bands.put(level, noise ? band : Band.ofCurve(band.mean(), band.curve()));
      for (int i = 0; i < (noise ? 6 : 1); i++) {
        points.add(new Point(level, band.mean() + 0.3 * random.nextGaussian()));
      }
    }
    Range x = new Range(0, names.size() - 1);
    return new CurvePanel(
        "",
        "one of " + names.size(),
        "sales",
        x,
        new Range(-2, 2),
        x,
        bands::get,
        points,
        Scale.levels(names));
  }

  static Ratio ratio(String name, double value, double lower, double upper) {
    return new Ratio(name, value, new Interval(lower, upper));
  }

  static Comparison comparison(Ratio... ratios) {
    return new Comparison("sales in visits", "variant", "A", List.of(ratios), 0.95);
  }

  /** A weekly pattern, with an alarm in the middle row. */
  static ControlPanel checks(String title, int rows, Scale scale) {
    CheckSample sample = new CheckSample();
    SplittableRandom random = new SplittableRandom(6);
    for (int row = 0; row < rows; row++) {
      NegativeBinomial forecast = NegativeBinomial.of(row % 7 < 5 ? 60 : 25, 3, 1);
      double observed = row == rows / 2 ? 50 : forecast.quantile(random.nextDouble());
      sample.add(
          new Check(
              row + (scale.dates() ? 19_700 : 1),
              observed,
              forecast.mean(),
              forecast.interval(0.95),
              row == rows / 2));
    }
    return sample.panel(title, scale.dates() ? "day" : "Row", "calls", scale);
  }

  static Counts crowd(int rows) {
    NegativeBinomial forecast = NegativeBinomial.of(25, 7, 1);
    List<Point> points =
        new SplittableRandom(7)
            .doubles(rows)
            .mapToObj(u -> new Point(1, forecast.quantile(u)))
            .toList();
    return new Counts(
        List.of(
            new CountPanel(
                "",
                "weeks",
                "demand",
                new Range(1, 1),
                new Range(0, 13),
                x -> forecast,
                points,
                Scale.NUMBERS,
                null)),
        1,
        0.95);
  }

  static Subject rateOf(String label, double threshold) {
    return new Subject("Rate", label, Double.POSITIVE_INFINITY, 0.95, threshold);
  }

  static Estimate rate(String name, double shape, double rate, double events, double exposure) {
    return new Estimate(() -> name, new Gamma(shape + events, rate + exposure), events / exposure);
  }

  static OneEstimate oneRate(
      String label, double shape, double rate, double events, double exposure, double threshold) {
    return new OneEstimate(
        rateOf(label, threshold),
        rate("", shape, rate, events, exposure),
        new Gamma(shape, rate),
        exposure > 0 ? new Gamma(events + 1, exposure) : null,
        "Events: %s. Exposure: %s.".formatted(Numerals.brief(events), Numerals.brief(exposure)));
  }

  /** Under Jeffreys' prior, which has a pole at each end. */
  static OneEstimate oneShare(double successes, double failures) {
    return new OneEstimate(
        new Subject("Share", "sales in visits", 1, 0.95, Double.NaN),
        new Estimate(
            () -> "",
            Shapes.beta(successes + 0.5, failures + 0.5),
            successes / (successes + failures)),
        Shapes.beta(0.5, 0.5),
        Shapes.beta(successes + 1, failures + 1),
        "Simulated.");
  }

  /** A log-normal whose skew grows along x. */
  static CurvePanel skewed() {
    DoubleFunction<Band> bands =
        x -> {
          var observation = Shapes.logNormal(x, 0.3 + 0.7 * x);
          double mean = observation.mean();
          return new Band(
              observation, observation.interval(0.95), new Interval(0.9 * mean, 1.1 * mean));
        };
    return new CurvePanel(
        "",
        "size",
        "price",
        new Range(0, 1),
        new Range(-1, 9),
        new Range(0, 1),
        bands,
        List.of(),
        Scale.NUMBERS);
  }

  static ManyEstimates manyRates(String name, int count, double spread, double threshold) {
    SplittableRandom random = new SplittableRandom(1);
    List<Estimate> rates = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double exposure = i == 3 ? 0 : Math.exp(random.nextDouble(1, 7));
      double rate = random.nextDouble(0.25) * Math.pow(spread, random.nextDouble());
      rates.add(rate(name + i, 4, 40 / spread, Math.rint(rate * exposure), exposure));
    }
    return new ManyEstimates(
        rateOf("claims per years", threshold), "segment", rates, 0.1 * Math.sqrt(spread));
  }

  /** One period of a sine, whose band widens quickly towards the right. */
  static CurvePanel wave(
      String title,
      String xLabel,
      String yLabel,
      double start,
      double period,
      double height,
      double noise,
      int points) {
    DoubleFunction<Band> bands =
        x -> {
          double u = (x - start) / period;
          double curve = height * noise * (0.3 + 8 * Math.pow(u, 20));
          return band(
              height * Math.sin(2 * Math.PI * u), Math.hypot(height * noise, curve), curve, HEAVY);
        };
    SplittableRandom random = new SplittableRandom(2);
    List<Point> sample = new ArrayList<>();
    for (int i = 0; i < points; i++) {
      double x = start + 0.9 * period * i / points;
      sample.add(new Point(x, bands.apply(x).mean() + height * noise * random.nextGaussian()));
    }
    return new CurvePanel(
        title,
        xLabel,
        yLabel,
        new Range(start, start + period),
        new Range(-2 * height, 2 * height),
        new Range(start, start + 0.9 * period),
        bands,
        sample,
        Scale.NUMBERS);
  }

  static Band band(double mean, double scale, double curve) {
    return band(mean, scale, curve, StudentT.NORMAL);
  }

  static Band band(double mean, double scale, double curve, StudentT noise) {
    return new Band(
        new ScaledT(mean, scale, noise),
        new Interval(mean - 2 * scale, mean + 2 * scale),
        new Interval(mean - 2 * curve, mean + 2 * curve));
  }

  static Counts counts(int groups, double shape, double rate, Range exposure, Range counts) {
    List<CountPanel> panels = new ArrayList<>();
    for (int i = 0; i < groups; i++) {
      double own = shape * (1 + 0.3 * i);
      panels.add(
          new CountPanel(
              groups == 1 ? "" : "Part " + i,
              "weeks",
              "demand",
              exposure,
              counts,
              e -> NegativeBinomial.of(own, rate, e),
              DoubleStream.of(2, 3, 0, 4, 1, 3).mapToObj(k -> new Point(1, k)).toList(),
              Scale.NUMBERS,
              null));
    }
    return new Counts(panels, groups, 0.95);
  }

  private static Figure totals(int count, double sign, boolean observed) {
    var random = new Random(count);
    List<Figure.Total> totals = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = i == 3 ? LONG : "Hospital " + i;
      double mean = sign * Math.exp(1 + 4 * random.nextDouble());
      double sd = Math.sqrt(Math.abs(mean));
      totals.add(
          new Figure.Total(
              () -> name,
              mean,
              new Interval(mean - 2 * sd, mean + 2 * sd),
              observed ? mean + 1.3 * sd * random.nextGaussian() : Double.NaN));
    }
    return new Figure.Totals("deaths", "hospital", totals, 0.95);
  }
}
