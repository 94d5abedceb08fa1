package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.PredictorKind;

/**
 * A predictor as a fit has seen it.
 *
 * @param typical the median, or the code of the commonest level
 * @param levels a category's levels, sorted; a code is a position among them
 * @param hasGaps whether some rows had no number in it
 */
public record Variable(
    String name,
    PredictorKind kind,
    Range range,
    double typical,
    List<String> levels,
    boolean hasGaps,
    Warp warp) {

  public boolean isCategory() {
    return kind == PredictorKind.CATEGORY;
  }

  /** A level that was not learned gets a negative code, which tells it from most others. */
  public double code(String level) {
    int position = Collections.binarySearch(levels, level);
    return position >= 0 ? position : -1.0 - Integer.toUnsignedLong(level.hashCode());
  }

  public Variable warped(Warp other) {
    return new Variable(name, kind, range, typical, levels, hasGaps, other);
  }

  public void write(DataOutput out) throws IOException {
    out.writeUTF(name);
    out.writeUTF(kind.name());
    Numbers.write(out, range.from(), range.to(), typical);
    Numbers.writeNames(out, levels);
    out.writeBoolean(hasGaps);
    warp.write(out);
  }

  public static Variable read(DataInput in) throws IOException {
    String name = in.readUTF();
    PredictorKind kind = PredictorKind.valueOf(in.readUTF());
    double[] v = Numbers.read(in);
    return new Variable(
        name,
        kind,
        new Range(v[0], v[1]),
        v[2],
        Numbers.readNames(in),
        in.readBoolean(),
        Warp.read(in));
  }
}
