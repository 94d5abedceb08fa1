package org.bayesnodes.operation.invert;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.distribution.Distribution;

/**
 * A curve's predictive band for readings of one size, as three lines along its one predictor. It
 * has a grid of points between which each line is monotone, and which reaches as far as the
 * standards support the curve. One thread uses it.
 */
final class Band {
  /** The band's lines. */
  enum Line {
    LOWER(0),
    /** The median. For a count it is the mean, since the median moves in steps. */
    CENTRE(1),
    UPPER(2);

    private final int index;

    Line(int index) {
      this.index = index;
    }
  }

  /** Several to each piece of a piecewise curve. */
  private static final int STEPS = 128;

  /** Beyond the data the steps double, up to some millions of times the observed range. */
  private static final int DOUBLINGS = 28;

  /**
   * Beyond the standards a curve counts while it has this share of its average slope among them. A
   * line keeps all of it, and a square root half, while an assay's plateau has a few hundredths.
   */
  private static final double LEAST_SLOPE = 0.25;

  /** How often each turning point is sought anew. Each round about doubles its digits. */
  private static final int ROUNDS = 3;

  private final CurveFit curve;
  private final boolean discrete;
  private final double tail;
  private final double[] at = new double[1];
  private final Rows point;
  private final Workspace workspace;
  private double[] grid = new double[0];
  private double[][] lines = new double[0][];

  Band(CurveFit curve, boolean discrete, double size, double level, Workspace workspace) {
    this.curve = curve;
    this.discrete = discrete;
    this.workspace = workspace;
    tail = (1 - level) / 2;
    point = new Rows(new double[][] {at}, new double[] {size});
    NavigableMap<Double, double[]> points = new TreeMap<>();
    List<Double> wanted = startingGrid(curve.observed(0));
    for (int round = 0; round <= ROUNDS && !wanted.isEmpty(); round++) {
      wanted.forEach(x -> points.computeIfAbsent(x, this::heights));
      points.values().removeIf(heights -> !Double.isFinite(heights[Line.CENTRE.index]));
      grid = points.keySet().stream().mapToDouble(x -> x).toArray();
      lines =
          Stream.of(Line.values())
              .map(line -> points.values().stream().mapToDouble(all -> all[line.index]).toArray())
              .toArray(double[][]::new);
      wanted = turningPoints();
    }
  }

  private List<Double> startingGrid(Range observed) {
    List<Double> grid = new ArrayList<>();
    for (int i = 0; i <= STEPS; i++) {
      grid.add(observed.point(i, STEPS + 1));
    }
    DoubleSummaryStatistics seen =
        grid.stream().mapToDouble(x -> height(Line.CENTRE, x)).summaryStatistics();
    double step = (observed.width() > 0 ? observed.width() : 1 + Math.abs(observed.to())) / STEPS;
    grid.addAll(beyond(observed.from(), -step, seen));
    grid.addAll(beyond(observed.to(), step, seen));
    return grid;
  }

  /**
   * Points past one end of the standards, for as long as the curve goes on away from the heights
   * that it has among them. Where it levels off or turns back, they say nothing of it.
   */
  private List<Double> beyond(double end, double firstStep, DoubleSummaryStatistics seen) {
    double leastSlope = LEAST_SLOPE * (seen.getMax() - seen.getMin()) / STEPS / Math.abs(firstStep);
    double middle = (seen.getMin() + seen.getMax()) / 2;
    List<Double> points = new ArrayList<>();
    double x = end;
    double height = height(Line.CENTRE, x);
    for (int i = 0; i <= DOUBLINGS; i++) {
      double next = end + Math.scalb(firstStep, i);
      double rise = height(Line.CENTRE, next) - height;
      if (rise * (height - middle) < 0 || !(Math.abs(rise) > leastSlope * Math.abs(next - x))) {
        break;
      }
      points.add(next);
      x = next;
      height += rise;
    }
    return points;
  }

  /** The vertex of the parabola through each point at which a line turns, and its neighbours. */
  private List<Double> turningPoints() {
    List<Double> vertices = new ArrayList<>();
    for (double[] line : lines) {
      for (int i = 1; i < grid.length - 1; i++) {
        double before = (line[i] - line[i - 1]) / (grid[i] - grid[i - 1]);
        double after = (line[i + 1] - line[i]) / (grid[i + 1] - grid[i]);
        if (Math.signum(before) * Math.signum(after) < 0) {
          double span = grid[i + 1] - grid[i - 1];
          vertices.add((grid[i - 1] + grid[i] + span * (before / (before - after))) / 2);
        }
      }
    }
    return vertices;
  }

  Range observed() {
    return curve.observed(0);
  }

  double typical() {
    return curve.typical(0);
  }

  double[] grid() {
    return grid;
  }

  /** A line's heights at the grid's points. Those of an edge are NaN where the noise is unknown. */
  double[] onGrid(Line line) {
    return lines[line.index];
  }

  double height(Line line, double x) {
    return height(line, forecast(x));
  }

  private double[] heights(double x) {
    Distribution forecast = forecast(x);
    return new double[] {
      height(Line.LOWER, forecast), height(Line.CENTRE, forecast), height(Line.UPPER, forecast)
    };
  }

  private Distribution forecast(double x) {
    at[0] = x;
    return curve.forecast(point, 0, 1, workspace).observation(0);
  }

  /**
   * A count's edges lie half a count outside its interval, so that no reading is level with one.
   */
  private double height(Line line, Distribution forecast) {
    if (discrete && (line == Line.CENTRE || !(forecast.mean() + forecast.sd() < 1e12))) {
      return forecast.mean();
    }
    double margin = discrete ? 0.5 : 0;
    return switch (line) {
      case LOWER -> forecast.quantile(tail) - margin;
      case UPPER -> forecast.upperQuantile(tail) + margin;
      case CENTRE -> {
        double median = forecast.quantile(0.5);
        yield Double.isNaN(median) ? forecast.mean() : median;
      }
    };
  }
}
