package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.math.algebra.Combinations;

/**
 * A Matérn 3/2 process over many predictors at once, carried by its kernel at some knots. It takes
 * the interactions that belong to no pair.
 *
 * @param knots for each coordinate, its value at every knot
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Joint(List<Coordinate> coordinates, double[][] knots) implements Term {
  static final char LETTER = 'J';

  /** Keeps the prior proper where knots lie close together. */
  private static final double NUGGET = 1e-6;

  /** A number's place, or else a value for each level, times a scale. */
  public record Coordinate(int variable, double scale, double[] ofLevels) {
    public double at(Row row) {
      double code = row.value[variable];
      return scale
          * (ofLevels.length == 0 ? row.place[variable] : code < 0 ? 0 : ofLevels[(int) code]);
    }
  }

  private static double kernel(double squaredDistance) {
    double distance = Math.sqrt(squaredDistance);
    return (1 + distance) * Math.exp(-distance);
  }

  /** Adds each knot's squared distance from this value in one coordinate. */
  public static void addSquares(double[] squares, double[] knots, double value) {
    for (int k = 0; k < squares.length; k++) {
      double step = knots[k] - value;
      squares[k] += step * step;
    }
  }

  @Override
  public Part part() {
    return Part.REST;
  }

  @Override
  public int size() {
    return knots[0].length;
  }

  @Override
  public void put(Row row, Basis basis) {
    double[] squares = new double[size()];
    for (int c = 0; c < knots.length; c++) {
      addSquares(squares, knots[c], coordinates.get(c).at(row));
    }
    for (int k = 0; k < squares.length; k++) {
      basis.put(k, kernel(squares[k]));
    }
  }

  @Override
  public Prior prior() {
    return Prior.JOINT;
  }

  @Override
  public double[][] precision() {
    double[][] lower = Combinations.triangle(size());
    for (int k = 0; k < lower.length; k++) {
      double[] row = lower[k];
      for (double[] coordinate : knots) {
        addSquares(row, coordinate, coordinate[k]);
      }
      Arrays.setAll(row, j -> kernel(row[j]));
      row[k] += NUGGET;
    }
    return lower;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, knots.length);
    for (int c = 0; c < knots.length; c++) {
      out.writeShort(coordinates.get(c).variable);
      out.writeDouble(coordinates.get(c).scale);
      Numbers.write(out, coordinates.get(c).ofLevels);
      Numbers.write(out, knots[c]);
    }
  }

  static Joint read(DataInput in) throws IOException {
    double[][] knots = new double[in.readUnsignedShort()][];
    List<Coordinate> coordinates = new ArrayList<>();
    for (int c = 0; c < knots.length; c++) {
      coordinates.add(new Coordinate(in.readShort(), in.readDouble(), Numbers.read(in)));
      knots[c] = Numbers.read(in);
    }
    return new Joint(coordinates, knots);
  }
}
