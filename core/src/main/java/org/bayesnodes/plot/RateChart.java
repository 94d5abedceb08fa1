package org.bayesnodes.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.bayesnodes.distribution.GammaQuantile;
import org.bayesnodes.distribution.Saddlepoint;
import org.bayesnodes.plot.Figure.OneRate;
import org.bayesnodes.plot.Figure.Rate;
import org.bayesnodes.value.Range;
import org.jfree.chart.LegendItem;

/** One group's prior, scaled likelihood and posterior, with the interval shaded. */
final class RateChart {
  private static final Style.Line PRIOR = new Style.Line(Style.MUTED, Style.dashed(1.5f, 7, 4));
  private static final Style.Line LIKELIHOOD = new Style.Line(Style.ORANGE, Style.solid(1.5f));
  private static final Style.Line MEAN = new Style.Line(Style.BLUE, Style.solid(1));

  /** The probability that a curve may have beyond each end of the axis. */
  private static final double TAIL = 0.002;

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
    if (prior.rate > 0 && !overlap(prior.bulk(), x)) {
      caption.add("The prior lies outside the range shown.");
    }
    if (likelihood.rate > 0 && !overlap(likelihood.bulk(), x)) {
      caption.add("The likelihood lies outside the range shown.");
    }
    Threshold.explain(figure.threshold(), x.contains(figure.threshold()), legend, caption);
    Consumer<Pen> marks =
        pen -> {
          double[] inside = pen.across(new Range(rate.lower(), rate.upper()));
          pen.band(inside, i -> 0, i -> posterior.density(inside[i]), Style.PALE_BLUE);
          pen.upright(rate.mean(), 0, posterior.density(rate.mean()), MEAN);
          double[] xs = pen.across();
          // The thickest line goes first, since two curves may coincide.
          for (int k = curves.size() - 1; k >= 0; k--) {
            Curve curve = curves.get(k);
            pen.line(xs, i -> curve.density.applyAsDouble(xs[i]), curve.line);
          }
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
    Range near = widened(own, 2.5 * width);
    Range shown = widened(own, width / 10);
    for (Gamma other : others) {
      Range bulk = other.bulk();
      if (bulk.width() < 4 * width && own.union(bulk).width() < 20 * width) {
        // Worth a long stretch: this is how a conflict of prior and data shows.
        shown = shown.union(bulk);
      } else if (bulk.width() < 12 * width && overlap(bulk, near)) {
        shown =
            shown.union(
                new Range(Math.max(bulk.from(), near.from()), Math.min(bulk.to(), near.to())));
      }
    }
    double threshold = figure.threshold();
    if (near.contains(threshold)) {
      shown = shown.union(widened(new Range(threshold, threshold), width / 10));
    }
    return shown.from() < shown.to() / 6 ? new Range(0, shown.to()) : shown;
  }

  private static Range widened(Range rates, double margin) {
    return new Range(Math.max(0, rates.from() - margin), rates.to() + margin);
  }

  private static boolean overlap(Range a, Range b) {
    return a.from() < b.to() && b.from() < a.to();
  }

  private static List<String> summary(OneRate figure) {
    Rate rate = figure.rate();
    double width = Math.max(rate.upper(), rate.mean()) - rate.lower();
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
