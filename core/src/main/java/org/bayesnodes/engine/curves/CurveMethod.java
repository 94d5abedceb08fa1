package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.engine.additive.AdditiveFit;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.Noise;
import org.jspecify.annotations.Nullable;

/** All that tells one model of automatic curves from another. Several threads may call it. */
public interface CurveMethod<N extends Noise> {
  /** One group's fit. */
  interface Result<N extends Noise> {
    AdditiveFit<N> fit();

    /** Remarks that continue "In group 'A', ". */
    default List<String> remarks() {
      return List.of();
    }

    /** What the learner's picture shows in place of the rows; else none. */
    default List<Effect> effects() {
      return List.of();
    }

    /** Writes the posterior's cells before State, and the group's coefficients. */
    void write(double level, Cells posterior, Supplier<Cells> coefficients);
  }

  Recipe recipe(CurveSettings settings);

  /** The posterior's columns. The last two are those of {@link StoredCurve#OUTPUTS}. */
  List<Output> outputs();

  List<Output> coefficientOutputs(CurveSettings settings);

  Noise.Reader<N> noiseReader();

  /** A summary holds up to this many rows as they are. */
  default int rowsHeld() {
    return 10_000;
  }

  /** Why these rows, of which there is at least one, cannot be fitted; else null. */
  @Nullable String objection(KeptRows rows);

  /** It must heed the multiplicities and the second y. */
  Result<N> fit(KeptRows rows);

  /** Writes what {@link Result#write} does, for a group without an estimate. */
  void writeMissing(KeptRows rows, Cells posterior, Supplier<Cells> coefficients);

  Guide guide(AdditiveModel<N> model);
}
