package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.contract.PredictorKind;

/**
 * The values of one predictor that a fit has seen.
 *
 * @param typical a value that occurs: the lower median, or the code of the commonest level
 * @param levels a category's levels that occur, sorted; a code is a position in this list
 */
public record Domain(
    String name, PredictorKind kind, double min, double max, double typical, List<String> levels) {
  /** The code of a level that the fit has not seen. */
  public static final int UNSEEN = -1;

  public Domain {
    levels = List.copyOf(levels);
  }

  /** The level's code, or {@link #UNSEEN}. */
  public int code(String level) {
    return Math.max(UNSEEN, Collections.binarySearch(levels, level));
  }

  public double width() {
    return max - min;
  }

  public void write(DataOutput out) throws IOException {
    out.writeUTF(name);
    out.writeUTF(kind.name());
    StoredNumbers.write(out, min, max, typical);
    out.writeShort(levels.size());
    for (String level : levels) {
      out.writeUTF(level);
    }
  }

  public static Domain read(DataInput in) throws IOException {
    String name = in.readUTF();
    PredictorKind kind = PredictorKind.valueOf(in.readUTF());
    double[] range = StoredNumbers.read(in);
    List<String> levels = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      levels.add(in.readUTF());
    }
    return new Domain(name, kind, range[0], range[1], range[2], levels);
  }
}
