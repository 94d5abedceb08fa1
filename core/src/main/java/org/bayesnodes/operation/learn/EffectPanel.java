package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.picture.Figure;

/** Shows an {@link Effect}: the rate from 0 upwards, its band, and the observed rates. */
final class EffectPanel {
  static final String NOTE =
      "A dot is the observed rate in a level or a bin. Dots and curves hold the other predictors at typical values.";

  /** A wide band may leave the panel at this many times the highest rate. */
  private static final double REACH = 1.5;

  private EffectPanel() {}

  static Figure.CurvePanel of(String title, String rateLabel, Effect effect, double level) {
    List<Figure.Point> points =
        effect.observed().get().stream().map(bin -> new Figure.Point(bin.x(), bin.rate())).toList();
    boolean levels = effect.kind() == PredictorKind.CATEGORY;
    int probes = levels ? effect.levels().size() : CurveSlice.PROBES;
    List<Distribution> rates =
        IntStream.range(0, probes)
            .mapToObj(i -> effect.rate().apply(levels ? i : effect.range().point(i, probes)))
            .toList();
    double highest =
        Math.max(
            points.stream().mapToDouble(Figure.Point::y).max().orElse(0),
            rates.stream().mapToDouble(Distribution::mean).max().orElseThrow());
    double band = rates.stream().mapToDouble(rate -> rate.interval(level).upper()).max().orElse(0);
    return new Figure.CurvePanel(
        title,
        effect.label(),
        rateLabel,
        CurveSlice.padded(effect.range(), 0.02),
        CurveSlice.padded(new Range(0, Math.max(highest, Math.min(band, REACH * highest))), 0.04),
        effect.range(),
        x -> {
          Distribution rate = effect.rate().apply(x);
          return Figure.Band.ofCurve(rate.mean(), rate.interval(level));
        },
        points,
        CurveSlice.scale(effect.kind(), effect.levels()));
  }
}
