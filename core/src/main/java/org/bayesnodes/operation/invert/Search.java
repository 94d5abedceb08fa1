package org.bayesnodes.operation.invert;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Roots;
import org.bayesnodes.operation.invert.Band.Line;
import org.jspecify.annotations.Nullable;

/** Finds the x at which a band holds one reading. */
final class Search {
  /** A range of x in which the band holds the reading. Its ends may be infinite. */
  private record Stretch(double from, double to) {
    boolean contains(double x) {
      return x >= from && x <= to;
    }

    boolean isOpen() {
      return Double.isInfinite(from) || Double.isInfinite(to);
    }
  }

  private final Band band;
  private final double reading;
  private final double[] grid;
  private final Range observed;
  private final BrentSolver solver;

  private Search(Band band, double reading) {
    this.band = band;
    this.reading = reading;
    grid = band.grid();
    observed = band.observed();
    solver = new BrentSolver(1e-15, 1e-16 * observed.width(), 0);
  }

  static Inverse of(Band band, double reading) {
    return new Search(band, reading).inverse();
  }

  private Inverse inverse() {
    List<Double> crossings = crossings();
    List<Stretch> fitting = relevant(stretches(), crossings);
    Stretch offScale = crossings.isEmpty() ? offScale(fitting) : null;
    if (offScale != null) {
      return new Inverse(Double.NaN, offScale.from(), offScale.to(), true, false);
    }
    double estimate =
        crossings.stream()
            .filter(x -> fitting.isEmpty() || fitting.stream().anyMatch(each -> supports(each, x)))
            .min(
                Comparator.<Double>comparingDouble(x -> distance(x, x))
                    .thenComparingDouble(x -> Math.abs(x - band.typical())))
            .orElse(Double.NaN);
    return new Inverse(
        estimate,
        fitting.isEmpty() ? Double.NaN : fitting.get(0).from(),
        fitting.isEmpty() ? Double.NaN : fitting.get(fitting.size() - 1).to(),
        !observed.contains(estimate),
        fitting.size() > 1 && turns(fitting.get(0), fitting.get(fitting.size() - 1)));
  }

  /** Beyond the standards, an estimate needs a bound on both sides. */
  private boolean supports(Stretch stretch, double estimate) {
    return stretch.contains(estimate) && (observed.contains(estimate) || !stretch.isOpen());
  }

  /**
   * For a reading that the curve never gives: all x towards the end of the standards at which the
   * curve comes nearest to it, from where the band first holds it, or else from that end. It is
   * null where no one end does, as above a peak.
   */
  private @Nullable Stretch offScale(List<Stretch> fitting) {
    boolean first = comesNearest(observed.from());
    if (first == comesNearest(observed.to())) {
      return null;
    }
    return first
        ? new Stretch(
            Double.NEGATIVE_INFINITY,
            fitting.stream().mapToDouble(Stretch::to).reduce(observed.from(), Math::max))
        : new Stretch(
            fitting.stream().mapToDouble(Stretch::from).reduce(observed.to(), Math::min),
            Double.POSITIVE_INFINITY);
  }

  /** Whether the band here reaches as far towards the reading as the curve does at any standard. */
  private boolean comesNearest(double x) {
    double[] centre = band.onGrid(Line.CENTRE);
    boolean above = reading > band.height(Line.CENTRE, x);
    double edge = band.height(above ? Line.UPPER : Line.LOWER, x);
    return IntStream.range(0, grid.length)
        .filter(i -> observed.contains(grid[i]))
        .allMatch(i -> above ? centre[i] <= edge : centre[i] >= edge);
  }

  /**
   * Whether the centre line both rises and falls across these stretches. Where it does not, the
   * reading has only slipped out of a band that narrows at each standard.
   */
  private boolean turns(Stretch first, Stretch last) {
    // An open end is cut at the data, or else it would reach to where any polynomial turns.
    double from =
        Double.isFinite(first.from()) ? first.from() : Math.min(observed.from(), first.to());
    double to = Double.isFinite(last.to()) ? last.to() : Math.max(observed.to(), last.from());
    double[] centre = band.onGrid(Line.CENTRE);
    boolean rises = false;
    boolean falls = false;
    for (int i = 1; i < grid.length; i++) {
      if (grid[i] > from && grid[i - 1] < to) {
        rises |= centre[i] > centre[i - 1];
        falls |= centre[i] < centre[i - 1];
      }
    }
    return rises && falls;
  }

  /** Where the centre line passes the reading. */
  private List<Double> crossings() {
    List<Double> crossings = new ArrayList<>();
    double[] centre = band.onGrid(Line.CENTRE);
    for (int i = 1; i < grid.length; i++) {
      if ((centre[i - 1] > reading) != (centre[i] > reading)) {
        crossings.add(root(Line.CENTRE, i));
      }
    }
    return crossings;
  }

  /** All ranges in which the band holds the reading, in ascending order. */
  private List<Stretch> stretches() {
    List<Stretch> stretches = new ArrayList<>();
    double[] lower = band.onGrid(Line.LOWER);
    double[] upper = band.onGrid(Line.UPPER);
    double from = Double.NEGATIVE_INFINITY;
    // The band's side of the reading is 1 above it, -1 below it, and 0 where it holds the reading.
    int before = 0;
    boolean known = false;
    for (int i = 0; i < grid.length; i++) {
      int side = lower[i] > reading ? 1 : upper[i] < reading ? -1 : 0;
      known |= !Double.isNaN(lower[i]);
      if (i > 0 && side != before) {
        if (before != 0) {
          from = root(before > 0 ? Line.LOWER : Line.UPPER, i);
        }
        if (side != 0) {
          double to = root(side > 0 ? Line.LOWER : Line.UPPER, i);
          stretches.add(new Stretch(Math.min(from, to), Math.max(from, to)));
        }
      }
      before = side;
    }
    if (before == 0 && known) {
      stretches.add(new Stretch(from, Double.POSITIVE_INFINITY));
    }
    return stretches;
  }

  /**
   * Far from the data a band grows to hold anything. So only the stretches that reach into the
   * observed range count. Failing those, it is the nearest in which the curve gives the reading,
   * and any such that lie less than the range's width further out.
   */
  private List<Stretch> relevant(List<Stretch> all, List<Double> crossings) {
    List<Stretch> likely =
        all.stream()
            .filter(each -> distance(each) == 0 || crossings.stream().anyMatch(each::contains))
            .toList();
    double nearest = likely.stream().mapToDouble(this::distance).min().orElse(0);
    double furthest = nearest == 0 ? 0 : nearest + observed.width();
    return likely.stream().filter(each -> distance(each) <= furthest).toList();
  }

  private double distance(Stretch stretch) {
    return distance(stretch.from(), stretch.to());
  }

  /** How far a range of x lies outside the observed one. */
  private double distance(double from, double to) {
    return Math.max(0, Math.max(from - observed.to(), observed.from() - to));
  }

  /** Where a line passes the reading, between this point of the grid and the one before. */
  private double root(Line line, int index) {
    double[] heights = band.onGrid(line);
    Roots.Point start = new Roots.Point(grid[index - 1], heights[index - 1] - reading);
    Roots.Point end = new Roots.Point(grid[index], heights[index] - reading);
    if (!Double.isFinite(start.value() - end.value())) {
      return Double.isFinite(start.value()) ? end.x() : start.x(); // The band overflows there.
    }
    return Roots.between(solver, x -> band.height(line, x) - reading, start, end);
  }
}
