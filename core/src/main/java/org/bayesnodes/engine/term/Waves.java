package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.bayesnodes.math.algebra.Vectors;

/**
 * A number's line, and then cos(kπ × place) from k = 2 on, which are close to the leading
 * eigenfunctions of a {@link Smooth}.
 *
 * @param sd that of the line over the rows
 * @param means those of the line and of each cosine
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Waves(int variable, double sd, double[] means) implements Margin {
  /** The waves' size against the line's. It falls with the frequency, as a smooth curve's does. */
  private static final double SIZE = 2.8;

  static final char LETTER = 'W';

  public static Waves of(int variable, Marginal spread, Warp warp, int most) {
    Line line = Line.warped(variable, spread, warp, Prior.PAIR);
    double[] means = new double[Math.min(most, spread.distinct() - 1)];
    double[] cosines = new double[means.length];
    for (int rank = 0; rank < spread.distinct(); rank++) {
      cosines(first(warp.place(warp.line(spread.values()[rank]))), cosines, 0, means.length);
      Vectors.addScaled(means, spread.share(rank), cosines, means.length);
    }
    means[0] = line.centre();
    return new Waves(variable, line.sd(), means);
  }

  static double first(double place) {
    return Math.cos(Math.PI * Math.max(0, Math.min(1, place)));
  }

  private static void cosines(double first, double[] into, int at, int count) {
    double before = 1;
    double current = first;
    for (int k = 0; k < count; k++) {
      into[at + k] = current;
      current = 2 * first * current - before;
      before = into[at + k];
    }
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return means.length;
  }

  @Override
  public void values(Row row, double[] into, int at) {
    cosines(row.wave(variable), into, at, means.length);
    into[at] = (row.line[variable] - means[0]) / sd;
    for (int k = 1; k < means.length; k++) {
      into[at + k] = (into[at + k] - means[k]) * SIZE / ((k + 1) * Math.sqrt(k + 1));
    }
  }

  @Override
  public Waves leading(int count) {
    return new Waves(variable, sd, Arrays.copyOf(means, Math.min(count, size())));
  }

  @Override
  public Prior prior() {
    return Prior.PAIR;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeDouble(sd);
    Numbers.write(out, means);
  }
}
