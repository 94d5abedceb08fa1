package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.engine.term.Joint;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link Joint} term. The predictors that matter most span it, each with the same weight.
 * The knots are the centres of clusters of several rows, so none of them is a row.
 */
final class JointKnots {
  private static final int MOST_KNOTS = 300;
  private static final int ROWS_A_KNOT = 3;
  private static final int FEWEST_KNOTS = 16;
  private static final int MOST_COORDINATES = 12;

  /** The mean squared distance between two rows, in lengths of the kernel. */
  private static final double SPREAD = 12;

  private JointKnots() {}

  /** Null where the rows are too few, or only one predictor is left for it. */
  static @Nullable Term term(Fitting fitting) {
    Frame frame = fitting.frame;
    int[] rows = frame.some(10 * MOST_KNOTS);
    double[] strengths = Contributions.of(fitting).byVariable();
    Points.Source source = frame.source();
    List<Joint.Coordinate> coordinates =
        Arrays.stream(frame.varying)
            .filter(j -> j != frame.axis && strengths[j] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -strengths[j]))
            .limit(MOST_COORDINATES)
            .map(j -> new Joint.Coordinate(j, 1, ofLevels(fitting, j)))
            .toList();
    int count = Math.min(MOST_KNOTS, rows.length / ROWS_A_KNOT);
    if (coordinates.size() < 2 || count < FEWEST_KNOTS) {
      return null;
    }
    double[][] points = Vectors.matrix(coordinates.size(), rows.length);
    for (int k = 0; k < rows.length; k++) {
      Row row = source.row(rows[k]);
      for (int c = 0; c < points.length; c++) {
        points[c][k] = coordinates.get(c).at(row);
      }
    }

    List<Joint.Coordinate> scaled = new ArrayList<>();
    for (int c = 0; c < points.length; c++) {
      Joint.Coordinate coordinate = coordinates.get(c);
      double mean = Arrays.stream(points[c]).average().orElseThrow();
      // A value that is even from 0 to 1 has the variance 1/12, and a rare one must not be
      // stretched.
      double variance =
          Math.max(
              1.0 / 24,
              Arrays.stream(points[c]).map(x -> (x - mean) * (x - mean)).average().orElseThrow());
      double scale = Math.sqrt(SPREAD / 2 / coordinates.size() / variance);
      Vectors.scale(points[c], scale, rows.length);
      scaled.add(new Joint.Coordinate(coordinate.variable(), scale, coordinate.ofLevels()));
    }
    double[][] knots = centres(points, count);
    return knots[0].length < FEWEST_KNOTS ? null : new Joint(scaled, knots);
  }

  /** A category's levels lie as their effects do, over a range of 1; none for a number. */
  private static double[] ofLevels(Fitting fitting, int j) {
    Design design = fitting.fit.design();
    for (int t = 0; fitting.frame.variables.get(j).levels().size() > 2 && t < design.count(); t++) {
      if (design.term(t).part().equals(Part.of(j))) {
        double[] effects =
            Arrays.copyOfRange(fitting.fit.mean(), design.offset(t), design.offset(t + 1));
        double width =
            Arrays.stream(effects).max().orElseThrow() - Arrays.stream(effects).min().orElseThrow();
        return Arrays.stream(effects).map(effect -> width > 0 ? effect / width : 0).toArray();
      }
    }
    return new double[0];
  }

  /** Two steps of Lloyd's method, from evenly spread rows. A row that stays alone gets no knot. */
  private static double[][] centres(double[][] points, int count) {
    int rows = points[0].length;
    int[] seeds = IntStream.range(0, count).map(k -> (int) ((k + 0.5) * rows / count)).toArray();
    double[][] knots =
        Arrays.stream(points).map(values -> RowOrder.pick(values, seeds)).toArray(double[][]::new);
    for (int step = 0; step < 2; step++) {
      double[][] sums = Vectors.matrix(points.length, knots[0].length);
      double[] members = new double[knots[0].length];
      double[] squares = new double[members.length];
      for (int i = 0; i < rows && members.length > 0; i++) {
        Arrays.fill(squares, 0);
        for (int c = 0; c < points.length; c++) {
          Joint.addSquares(squares, knots[c], points[c][i]);
        }
        int nearest = 0;
        for (int k = 1; k < squares.length; k++) {
          // The margin keeps rounding from deciding between knots that are equally far.
          nearest = squares[k] < squares[nearest] - 1e-9 ? k : nearest;
        }
        members[nearest]++;
        for (int c = 0; c < points.length; c++) {
          sums[c][nearest] += points[c][i];
        }
      }
      int[] kept = IntStream.range(0, members.length).filter(k -> members[k] > 1).toArray();
      knots =
          Arrays.stream(sums)
              .map(own -> Arrays.stream(kept).mapToDouble(k -> own[k] / members[k]).toArray())
              .toArray(double[][]::new);
    }
    return knots;
  }
}
