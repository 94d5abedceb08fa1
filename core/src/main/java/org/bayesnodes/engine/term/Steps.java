package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;

/**
 * One coefficient for each step of a series, of which a row takes the nearest. Their prior is not a
 * term's own, but that of some {@link Dynamics}. A posterior stores a {@link Trend} in its place.
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Steps(int variable, double[] times) implements Term {
  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return times.length;
  }

  @Override
  public void put(Row row, Basis basis) {
    if (!row.missing[variable]) {
      double time = row.value[variable];
      int k = Trend.cell(times, time);
      basis.put(time - times[k] > times[k + 1] - time ? k + 1 : k, 1);
    }
  }

  @Override
  public Prior prior() {
    return Prior.FLAT;
  }

  @Override
  public double[] levels() {
    return times;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    throw new IOException("A series' steps would give away its rows");
  }
}
