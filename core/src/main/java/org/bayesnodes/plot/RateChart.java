package org.bayesnodes.plot;

import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.distribution.GammaQuantile;
import org.jfree.chart.LegendItem;
import java.util.List;
import org.bayesnodes.plot.Figure.OneRate;
import org.bayesnodes.table.Range;
import org.bayesnodes.plot.Figure.Rate;
import org.bayesnodes.distribution.Saddlepoint;
import java.util.stream.Stream;
/** One group's prior, scaled likelihood and posterior, with the interval shaded. */
final class RateChart {
  private static final Style.Line PRIOR = new Style.Line(Style.MUTED, Style.dashed(1.8f, 7, 4));
  private static final Style.Line LIKELIHOOD = new Style.Line(Style.ORANGE, Style.solid(1.8f));
  private static final Style.Line MEAN = new Style.Line(Style.BLUE, Style.solid(1));

  /** The probability that a curve may have beyond each end of the axis. */
  private static final double TAIL = 0.002;

  /** How far the axis may stretch on each side for the other marks, in widths of the posterior. */
  private static final double STRETCH = 2.5;

  private RateChart() {}

  /** The density of Gamma(shape, rate). */
  private record Gamma(double shape, double rate) {
    double density(double x) {
      if (x == 0) {
        return shape < 1 ? Double.POSITIVE_INFINITY : shape == 1 ? rate : 0;
      }
      return shape
          / x
          * Math.exp(Saddlepoint.logPeak(shape) - Saddlepoint.deviance(shape, rate * x));
    }

    /** Under a tiny shape even far quantiles lie below the mean, which must be in view. */
    Range bulk() {
      double to = Math.max(GammaQuantile.above(TAIL).of(shape), shape + 3 * Math.sqrt(shape));
      return new Range(GammaQuantile.below(TAIL).of(shape) / rate, to / rate);
    }

    /** The highest density in the range. A pole at 0 counts from a little way in. */
    double peak(Range range) {
      double mode = shape < 1 ? Math.min(range.to(), bulk().to()) / 60 : (shape - 1) / rate;
      return density(Math.max(range.from(), Math.min(range.to(), mode)));
    }
  }

  private record Curve(String label, DoubleUnaryOperator density, Style.Line line) {}

  static Chart of(OneRate figure) {
    Rate rate = figure.rate();
    Gamma posterior =
        new Gamma(rate.priorShape() + rate.events(), rate.priorRate() + rate.exposure());
    Gamma prior = new Gamma(rate.priorShape(), rate.priorRate());
    // The likelihood λ^events exp(−λ exposure), scaled to an area of 1.
    Gamma likelihood = new Gamma(rate.events() + 1, rate.exposure());
    List<Gamma> others = Stream.of(prior, likelihood).filter(gamma -> gamma.rate > 0).toList();
    Range x = range(figure, posterior, others);
    double peak = posterior.peak(x);
    double highest = others.stream().mapToDouble(gamma -> gamma.peak(x)).max().orElse(0);

    List<Curve> curves = new ArrayList<>();
    if (prior.rate > 0) {
      curves.add(new Curve("Prior", prior::density, PRIOR));
    } else {
      double height = Math.min(peak, posterior.density(rate.mean())) / 5;
      curves.add(
          new Curve(
              "Prior (improper, scaled)",
              at -> height * Math.pow(at / rate.mean(), prior.shape - 1),
              PRIOR));
    }
    if (likelihood.rate > 0) {
      curves.add(new Curve("Likelihood (scaled)", likelihood::density, LIKELIHOOD));
    }
    curves.add(new Curve("Posterior", posterior::density, Style.MEAN));

    List<LegendItem> legend = new ArrayList<>();
    curves.forEach(curve -> legend.add(curve.line.key(curve.label)));
    legend.add(Style.areaKey(Numerals.percent(figure.level()) + " interval", Style.PALE_BLUE));
    List<String> caption = summary(figure);
    Threshold.explain(figure.threshold(), x.contains(figure.threshold()), legend, caption);
    Consumer<Pen> marks =
        pen -> {
          double[] inside = pen.across(new Range(rate.lower(), rate.upper()));
          pen.band(inside, i -> 0, i -> posterior.density(inside[i]), Style.PALE_BLUE);
          pen.upright(rate.mean(), 0, posterior.density(rate.mean()), MEAN);
          double[] xs = pen.across();
          curves.forEach(
              curve -> pen.line(xs, i -> curve.density.applyAsDouble(xs[i]), curve.line));
          Threshold.mark(figure.threshold(), pen);
        };
    Range y = new Range(0, 1.06 * Math.max(peak, Math.min(highest, 2 * peak)));
    Chart.Panel panel =
        new Chart.Panel(
            rate.name().get(), Axis.linear(figure.label(), x), Axis.linear("Density", y), marks);
    return new Chart("Rate of " + figure.label(), caption, List.of(panel), legend, null);
  }

  /** The posterior, and as much of the other curves and the threshold as does not squash it. */
  private static Range range(OneRate figure, Gamma posterior, List<Gamma> others) {
    Range own = posterior.bulk().union(new Range(figure.rate().lower(), figure.rate().upper()));
    double width = own.width();
    Range limit = new Range(Math.max(0, own.from() - STRETCH * width), own.to() + STRETCH * width);
    double from = own.from() - width / 10;
    double to = own.to() + width / 10;
    for (Gamma other : others) {
      Range bulk = other.bulk();
      // A curve far wider than the posterior looks flat however far the axis goes.
      if (bulk.width() < 2 * limit.width() && bulk.to() > limit.from() && bulk.from() < limit.to()) {
        from = Math.min(from, bulk.from());
        to = Math.max(to, bulk.to());
      }
    }
    if (limit.contains(figure.threshold())) {
      from = Math.min(from, figure.threshold() - width / 10);
      to = Math.max(to, figure.threshold() + width / 10);
    }
    from = Math.max(from, limit.from());
    to = Math.min(to, limit.to());
    return new Range(from < to / 6 ? 0 : from, to);
  }

  private static List<String> summary(OneRate figure) {
    Rate rate = figure.rate();
    double width = rate.upper() - rate.lower();
    List<String> caption = new ArrayList<>();
    caption.add(
        "Mean %s, %s interval %s to %s."
            .formatted(
                Numerals.apart(rate.mean(), width),
                Numerals.percent(figure.level()),
                Numerals.apart(rate.lower(), width),
                Numerals.apart(rate.upper(), width)));
    caption.add(
        rate.exposure() > 0
            ? "Events: %s. Exposure: %s."
                .formatted(Numerals.brief(rate.events()), Numerals.brief(rate.exposure()))
            : "With no exposure yet, the posterior is the prior.");
    return caption;
  }
}
