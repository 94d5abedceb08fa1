package org.bayesnodes.engine.curves;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.term.Numbers;
import org.jspecify.annotations.Nullable;

/** The names with which State and Kept Rows both start. */
final class StoredVariables {
  private StoredVariables() {}

  static void write(Variables variables, DataOutput out) throws IOException {
    Numbers.writeNames(out, variables.predictors());
    for (String name : variables.predictors()) {
      out.writeUTF(Objects.toString(variables.kinds().get(name), ""));
    }
    out.writeUTF(Objects.toString(variables.response(), ""));
    out.writeUTF(Objects.toString(variables.size(), ""));
  }

  static Variables read(DataInput in) throws IOException {
    List<String> predictors = Numbers.readNames(in);
    Map<String, PredictorKind> kinds = new HashMap<>();
    for (String name : predictors) {
      String kind = in.readUTF();
      if (!kind.isEmpty()) {
        kinds.put(name, PredictorKind.valueOf(kind));
      }
    }
    return new Variables(predictors, readName(in), readName(in), kinds);
  }

  private static @Nullable String readName(DataInput in) throws IOException {
    String name = in.readUTF();
    return name.isEmpty() ? null : name;
  }
}
