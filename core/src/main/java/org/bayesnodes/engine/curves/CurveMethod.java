package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Responses;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.sample.RowSample;
import org.jspecify.annotations.Nullable;

/** All that tells one regression from another. Several threads may call it. */
public interface CurveMethod {
  Recipe recipe(CurveSettings settings);

  /** The posterior's columns. The last two are those of {@link StoredCurve#OUTPUTS}. */
  List<Output> outputs();

  List<Output> coefficientOutputs(CurveSettings settings);

  /** The likelihoods to choose among, the plainest first. */
  List<Likelihood> likelihoods(Responses rows);

  /** Why these rows, of which there is at least one, cannot be fitted; else null. */
  default @Nullable String objection(RowSample rows) {
    return null;
  }

  /** The rows to fit in the place of these, where their own y would give no finite estimate. */
  default Observations usable(Observations rows) {
    return rows;
  }

  /** Remarks that continue "In group 'A', ". */
  List<String> remarks(RowSample rows);

  /** What the learner's picture shows. */
  default List<Effect> effects(Findings found) {
    return new Effects(found);
  }

  /**
   * Writes the posterior's cells before State, and the coefficients; without findings, as missing.
   */
  void write(
      CurveSettings settings,
      double rows,
      @Nullable Findings found,
      double level,
      Cells posterior,
      Supplier<Cells> coefficients);
}
