package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * A series' path, straight between knots, and then its last level, slope and swing, from which it
 * goes on by its {@link Dynamics}. Last comes the part of the level that is only an episode, and
 * will pass. Its variances are absolute, so v is 1.
 *
 * @param step the usual distance between its times
 * @param leftovers the variance of the path about each of those straight pieces
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Trend(
    int variable, double[] knots, double step, Dynamics dynamics, double[] leftovers)
    implements Term {
  /** How many steps a passing episode lasts, on average. */
  public static final double EPISODE = 8;

  static final char LETTER = 'T';

  /** The k for which the value lies from edge k to k + 1, or the nearest such. */
  public static int cell(double[] edges, double value) {
    int found = Arrays.binarySearch(edges, value);
    return Math.max(0, Math.min(edges.length - 2, found < 0 ? -found - 2 : found));
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return knots.length + 4;
  }

  private double ahead(double time) {
    return (time - knots[knots.length - 1]) / step;
  }

  @Override
  public void put(Row row, Basis basis) {
    double time = row.value[variable];
    double ahead = ahead(time);
    if (ahead > 0) {
      // The slope is damped as the line is, and by its own memory too.
      double damped = (row.line[variable] - 1) * -ahead(knots[0]);
      basis.put(knots.length, 1);
      basis.put(knots.length + 1, Wandering.carried(damped, dynamics.slopeMemory()));
      basis.put(knots.length + 2, Math.exp(-ahead / dynamics.swingMemory()));
      basis.put(knots.length + 3, Math.expm1(-ahead / EPISODE));
      return;
    }
    int k = cell(knots, time);
    double along = Math.max(0, (time - knots[k]) / (knots[k + 1] - knots[k]));
    basis.put(k, 1 - along);
    basis.put(k + 1, along);
  }

  @Override
  public Prior prior() {
    return Prior.FLAT;
  }

  @Override
  public double unknown(Row row) {
    return unknown(row.value[variable]);
  }

  private double unknown(double time) {
    double outside = Math.max(ahead(time), (knots[0] - time) / step);
    if (outside <= 0) {
      return leftovers[cell(knots, time)];
    }
    Dynamics.Move move = dynamics.over(outside);
    return move.level() + move.swing();
  }

  /** The steps ahead are counted, and the rest gathered into fewer places the further they lie. */
  @Override
  public double place(Row row) {
    double ahead = ahead(row.value[variable]);
    double width = Math.max(1, Math.scalb(1.0, Math.getExponent(ahead) - 10));
    return knots[knots.length - 1]
        + step * width * Math.signum(ahead) * Math.max(1, Math.rint(Math.abs(ahead) / width));
  }

  /** From the last place back, each move's new variance counts by all that it still reaches. */
  @Override
  public double unknownSum(double[] places, double[] sums) {
    double variance = 0;
    double level = 0;
    double slope = 0;
    double swing = 0;
    for (int k = places.length - 1; k >= 0; k--) {
      double sd = Math.sqrt(unknown(places[k]));
      if (ahead(places[k]) <= 0 || sd == 0) {
        variance += sums[k] * sums[k];
        continue;
      }
      level += sums[k] / sd;
      swing += sums[k] / sd;
      Dynamics.Move move =
          dynamics.over(ahead(places[k]) - (k == 0 ? 0 : Math.max(0, ahead(places[k - 1]))));
      variance += level * (level * move.level() + 2 * slope * move.levelWithSlope());
      variance += slope * slope * move.slope() + swing * swing * move.swing();
      slope = slope * move.slopeLeft() + level * move.carried();
      swing *= move.swingLeft();
    }
    return variance;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    Numbers.write(out, knots);
    Dynamics d = dynamics;
    Numbers.write(out, step, d.level(), d.slope(), d.slopeMemory(), d.swing(), d.swingMemory());
    Numbers.write(out, leftovers);
  }

  static Trend read(DataInput in) throws IOException {
    int variable = in.readShort();
    double[] knots = Numbers.read(in);
    double[] v = Numbers.read(in);
    return new Trend(
        variable, knots, v[0], new Dynamics(v[1], v[2], v[3], v[4], v[5]), Numbers.read(in));
  }
}
