package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.math.distribution.Link;

/**
 * Moves a fit's rows to where all but one factor are typical. Each keeps its distance from the mean
 * on the scale on which effects add up: as a difference, a ratio or an odds ratio.
 */
final class EffectDots {
  private static final int MOST_ROWS = 2000;

  /** A bin expects about this many events, within the limits on the number of bins. */
  private static final int EVENTS_IN_BIN = 25;

  private static final int LEAST_BINS = 8;

  /** Of a lone panel. The smaller panels of several have half as many. */
  private static final int MOST_BINS = 60;

  private final Observations rows;
  private final Likelihood likelihood;
  private final Curve.Cursor cursor;
  private final int predictors;
  private final boolean alone;
  private final int[] usable;

  /** Each row's mean at a size of 1, or NaN until it is needed. */
  private final double[] fitted;

  /** Where an effect is {@code alone}, there is nothing to adjust for. */
  EffectDots(Findings found, boolean alone) {
    rows = found.rows();
    likelihood = found.curve().likelihood();
    cursor = found.curve().cursor();
    predictors = found.curve().variables().size();
    this.alone = alone;
    usable = IntStream.range(0, rows.length()).filter(i -> !found.setAside().get(i)).toArray();
    fitted = new double[rows.length()];
    Arrays.fill(fitted, Double.NaN);
  }

  private double fitted(int row) {
    if (Double.isNaN(fitted[row])) {
      double[] x = Arrays.copyOf(rows.row(row), predictors);
      fitted[row] = likelihood.mean(cursor.only(part -> true, x, 1, false).eta(), 1);
    }
    return fitted[row];
  }

  private double moved(double observed, double expected, double shown) {
    Link link = likelihood.link();
    return link.value(link.of(observed) - link.of(expected) + link.of(shown));
  }

  private double place(int row, int predictor, FactorAxis axis) {
    double x = rows.x()[predictor][row];
    return Double.isNaN(x) ? x : axis.place().applyAsDouble(x);
  }

  /** Single rows, drawn by what they count for. {@code shown} is the panel's mean. */
  List<Effect.Dot> ofRows(int predictor, FactorAxis axis, DoubleUnaryOperator shown) {
    double share = MOST_ROWS / Arrays.stream(rows.count()).sum();
    List<Effect.Dot> dots = new ArrayList<>();
    for (int i : usable) {
      // Steps of the golden ratio draw evenly, and fall in with no season.
      boolean drawn = usable.length <= MOST_ROWS || (0.618034 * i) % 1 < share * rows.count()[i];
      double x = drawn ? place(i, predictor, axis) : Double.NaN;
      if (!Double.isNaN(x)) {
        double y = rows.y()[i];
        dots.add(new Effect.Dot(x, alone ? y : moved(y, fitted(i), shown.applyAsDouble(x))));
      }
    }
    return dots;
  }

  /** The rate or the share in each level, or in bins of about equally many rows. */
  List<Effect.Dot> ofBins(int predictor, FactorAxis axis, DoubleUnaryOperator shown) {
    double[] places = new double[rows.length()];
    Arrays.setAll(places, i -> place(i, predictor, axis));
    List<Integer> order =
        Arrays.stream(usable)
            .filter(i -> !Double.isNaN(places[i]))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> places[i]))
            .toList();
    double allEvents = order.stream().mapToDouble(i -> rows.count()[i] * rows.y()[i]).sum();
    double count =
        Math.max(
            LEAST_BINS, Math.min(alone ? MOST_BINS : MOST_BINS / 2.0, allEvents / EVENTS_IN_BIN));
    boolean each = axis.hasLevels() || Arrays.stream(places).distinct().count() <= count;
    double rowsInBin = each ? 0 : order.stream().mapToDouble(i -> rows.count()[i]).sum() / count;

    List<Effect.Dot> dots = new ArrayList<>();
    for (int next = 0; next < order.size(); ) {
      double first = places[order.get(next)];
      double mass = 0;
      double offsets = 0;
      double events = 0;
      double expected = 0;
      double exposure = 0;
      do {
        int i = order.get(next++);
        double size = rows.count()[i] * rows.size()[i];
        mass += rows.count()[i];
        offsets += size * (places[i] - first);
        events += size * rows.y()[i] / likelihood.multiple(rows.size()[i]);
        expected += alone ? 0 : size * fitted(i);
        exposure += size;
      } while (next < order.size()
          && (mass < rowsInBin || places[order.get(next)] == places[order.get(next - 1)]));
      double x = first + offsets / exposure;
      double observed = Math.max(0, events) / exposure;
      dots.add(
          new Effect.Dot(
              x, alone ? observed : moved(observed, expected / exposure, shown.applyAsDouble(x))));
    }
    return dots;
  }
}
