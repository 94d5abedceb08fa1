package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A straight line with the mean 0 and the variance 1 over the rows.
 *
 * @param warped whether it is straight in the predictor's {@link Warp#line}, and not in its value
 */
public record Line(int variable, boolean warped, double centre, double sd, int degree, Prior prior)
    implements Term {
  static final char LETTER = 'L';

  /** Straight in the warp's line. */
  public static Line warped(int variable, Marginal spread, Warp warp, Prior prior) {
    double centre = spread.mean(warp::line);
    double variance = spread.mean(x -> Math.pow(warp.line(x) - centre, 2));
    return new Line(
        variable,
        true,
        centre,
        variance > 0 ? Math.sqrt(variance) : 1,
        warp.bent() ? CURVED : 1,
        prior);
  }

  /** Straight in the value, however the warp bends. */
  public static Line raw(int variable, Marginal spread) {
    Warp straight = Warp.straight(spread.min(), spread.max());
    Line line = warped(variable, spread, straight, Prior.LINE);
    return new Line(
        variable,
        false,
        spread.min() + straight.unit() * line.centre,
        straight.unit() * line.sd,
        1,
        Prior.LINE);
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return 1;
  }

  @Override
  public void put(Row row, Basis basis) {
    basis.put(0, ((warped ? row.line : row.value)[variable] - centre) / sd);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeBoolean(warped);
    out.writeDouble(centre);
    out.writeDouble(sd);
    out.writeByte(degree);
  }

  static Line read(DataInput in) throws IOException {
    return new Line(
        in.readShort(),
        in.readBoolean(),
        in.readDouble(),
        in.readDouble(),
        in.readByte(),
        Prior.LINE);
  }
}
