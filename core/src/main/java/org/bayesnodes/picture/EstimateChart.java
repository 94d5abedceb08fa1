package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.picture.Figure.OneEstimate;
import org.bayesnodes.picture.Figure.Subject;

/** One group's prior, scaled likelihood and posterior, with the interval shaded. */
final class EstimateChart {
  private static final Style.Line PRIOR = new Style.Line(Style.MUTED, Style.dashed(1.5f, 7, 4));
  private static final Style.Line LIKELIHOOD = new Style.Line(Style.ORANGE, Style.solid(1.5f));
  private static final Style.Line MEAN = new Style.Line(Style.BLUE, Style.solid(1));

  /** The probability that a curve may have beyond each end of the axis. */
  private static final double TAIL = 0.002;

  /** The fewest steps between doubles across which a curve can be traced. */
  private static final double LEAST_STEPS = 1000;

  private record Curve(String label, DoubleUnaryOperator density, Style.Line line) {}

  private final OneEstimate figure;
  private final Subject subject;
  private final Distribution posterior;
  private final Interval interval;

  /** Those of the prior and the likelihood that have an area and a width. */
  private final List<Distribution> others;

  private EstimateChart(OneEstimate figure) {
    this.figure = figure;
    subject = figure.subject();
    posterior = figure.estimate().posterior();
    interval =
        isSpike(posterior)
            ? new Interval(posterior.mean(), posterior.mean())
            : posterior.interval(subject.level());
    others =
        Stream.of(figure.prior(), figure.likelihood())
            .filter(Objects::nonNull)
            .filter(other -> other.isProper() && !isSpike(other))
            .toList();
  }

  static Chart of(OneEstimate figure) {
    return new EstimateChart(figure).chart();
  }

  private Chart chart() {
    Range x = range();
    double highest = others.stream().mapToDouble(other -> peak(other, x)).max().orElse(0);
    double peak = isSpike(posterior) ? Math.max(1 / x.width(), 1.2 * highest) : peak(posterior, x);
    List<Curve> curves = curves(peak);
    List<LegendKey> legend = new ArrayList<>();
    curves.forEach(curve -> legend.add(curve.line.key(curve.label)));
    legend.add(Style.areaKey(Numerals.percent(subject.level()) + " interval", Style.PALE_BLUE));
    List<String> caption = caption(x);
    Threshold.explain(subject.threshold(), x.contains(subject.threshold()), legend, caption);
    Range y = new Range(0, 1.06 * Math.max(peak, Math.min(highest, 2 * peak)));
    Chart.Panel panel =
        new Chart.Panel(
            figure.estimate().name().get(),
            Axis.linear(subject.label(), x),
            Axis.linear("Density", y),
            pen -> draw(pen, curves));
    return new Chart(
        subject.noun() + " of " + subject.label(), caption, List.of(panel), legend, null);
  }

  private List<Curve> curves(double peak) {
    List<Curve> curves = new ArrayList<>();
    Distribution prior = figure.prior();
    if (prior.isProper()) {
      curves.add(new Curve("Prior", traced(prior), PRIOR));
    } else {
      double height = Math.min(peak, posterior.density(posterior.mean())) / 5;
      double atMean = prior.logDensity(posterior.mean());
      curves.add(
          new Curve(
              "Prior (improper, scaled)",
              at -> height * Math.exp(prior.logDensity(Math.max(at, Double.MIN_NORMAL)) - atMean),
              PRIOR));
    }
    Distribution likelihood = figure.likelihood();
    if (likelihood != null) {
      curves.add(new Curve("Likelihood (scaled)", traced(likelihood), LIKELIHOOD));
    }
    curves.add(new Curve("Posterior", traced(posterior), Style.MEAN));
    return curves;
  }

  private static DoubleUnaryOperator traced(Distribution distribution) {
    return isSpike(distribution) ? at -> Double.NaN : distribution::density;
  }

  private static boolean isSpike(Distribution distribution) {
    return distribution.sd() < LEAST_STEPS * Math.ulp(distribution.mean());
  }

  private void draw(Pen pen, List<Curve> curves) {
    if (isSpike(posterior)) {
      pen.upright(posterior.mean(), Style.MEAN);
    } else {
      double[] inside = pen.across(new Range(interval.lower(), interval.upper()));
      pen.band(inside, i -> 0, i -> posterior.density(inside[i]), Style.PALE_BLUE);
      pen.upright(posterior.mean(), 0, posterior.density(posterior.mean()), MEAN);
    }
    double[] xs = pen.across();
    // The thickest line goes first, since two curves may coincide.
    for (int k = curves.size() - 1; k >= 0; k--) {
      Curve curve = curves.get(k);
      pen.line(xs, i -> curve.density.applyAsDouble(xs[i]), curve.line);
    }
    Threshold.mark(subject.threshold(), pen);
  }

  /** Under a tiny shape even far quantiles lie to one side of the mean, which must be in view. */
  private Range bulk(Distribution distribution) {
    double mean = distribution.mean();
    double reach = Double.isFinite(distribution.sd()) ? 3 * distribution.sd() : 0;
    double from = distribution.quantile(TAIL);
    return new Range(
        from < mean ? from : Math.max(0, mean - reach),
        Math.max(distribution.upperQuantile(TAIL), Math.min(subject.most(), mean + reach)));
  }

  /** The highest density in the range. A pole at either end counts from a little way in. */
  private double peak(Distribution distribution, Range range) {
    Range bulk = bulk(distribution);
    double most = subject.most();
    double from =
        distribution.density(0) == Double.POSITIVE_INFINITY
            ? Math.min(range.to(), bulk.to()) / 60
            : bulk.from();
    double to =
        Double.isFinite(most) && distribution.density(most) == Double.POSITIVE_INFINITY
            ? most - (most - Math.max(range.from(), bulk.from())) / 60
            : bulk.to();
    double mode = Mode.between(distribution, from, to);
    return distribution.density(Math.max(range.from(), Math.min(range.to(), mode)));
  }

  /** The posterior, and as much of the other curves and the threshold as does not squash it. */
  private Range range() {
    Range ends = new Range(interval.lower(), interval.upper());
    Range own =
        isSpike(posterior)
            ? others.stream().map(this::bulk).reduce(widened(ends, ends.to() / 10), Range::union)
            : bulk(posterior).union(ends);
    double width = own.width();
    Range near = widened(own, 2.5 * width);
    Range shown = widened(own, width / 10);
    for (Distribution other : others) {
      Range bulk = bulk(other);
      if (bulk.width() < 4 * width && own.union(bulk).width() < 20 * width) {
        // Worth a long stretch: this is how a conflict of prior and data shows.
        shown = shown.union(bulk);
      } else if (bulk.width() < 12 * width && overlap(bulk, near)) {
        shown =
            shown.union(
                new Range(Math.max(bulk.from(), near.from()), Math.min(bulk.to(), near.to())));
      }
    }
    double threshold = subject.threshold();
    if (near.contains(threshold)) {
      shown = shown.union(widened(new Range(threshold, threshold), width / 10));
    }
    return shown.from() < shown.to() / 6 ? new Range(0, shown.to()) : shown;
  }

  private Range widened(Range values, double margin) {
    return new Range(
        Math.max(0, values.from() - margin), Math.min(subject.most(), values.to() + margin));
  }

  private static boolean overlap(Range a, Range b) {
    return a.from() < b.to() && b.from() < a.to();
  }

  private List<String> caption(Range x) {
    double mean = posterior.mean();
    double width = Math.max(interval.upper(), mean) - Math.min(interval.lower(), mean);
    List<String> caption = new ArrayList<>();
    caption.add(
        "Mean %s, %s interval %s to %s."
            .formatted(
                Numerals.apart(mean, width),
                Numerals.percent(subject.level()),
                Numerals.apart(interval.lower(), width),
                Numerals.apart(interval.upper(), width)));
    caption.add(figure.data());
    if (isSpike(posterior)) {
      caption.add("The posterior is too narrow for a curve, so a line stands for it.");
    }
    for (Distribution other : others) {
      if (!overlap(bulk(other), x)) {
        String name = other.equals(figure.prior()) ? "prior" : "likelihood";
        caption.add("The " + name + " lies outside the range shown.");
      }
    }
    return caption;
  }
}
