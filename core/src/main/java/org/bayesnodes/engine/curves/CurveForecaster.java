package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.additive.Noise;
import org.jspecify.annotations.Nullable;

/**
 * Gives the fits that a posterior's State holds. Only a group with several rows needs its Kept
 * Rows, from which it is fitted again.
 */
public final class CurveForecaster<N extends Noise> implements Forecaster<CurveForecaster.Stored> {
  /**
   * A group's stored rows.
   *
   * @param outcome null once several have been merged
   * @param rows null where the column was removed
   */
  public record Stored(@Nullable Outcome outcome, @Nullable KeptRows rows) {}

  private final CurveMethod<N> method;
  private final CurveSettings settings;
  private final CurveLearner<N> learner;

  public CurveForecaster(CurveMethod<N> method, Recipe recipe) {
    this.method = method;
    settings = CurveSettings.of(recipe);
    learner = new CurveLearner<>(method, settings);
  }

  @Override
  public List<Output> stored() {
    return StoredCurve.OUTPUTS;
  }

  @Override
  public Stored restore(StoredRow row) {
    StoredCurve.requireIn(row);
    return new Stored(StoredCurve.read(row, settings, method.noiseReader()), usableRows(row));
  }

  /** Kept Rows that were blanked, cut or learned with other seasons do not stop a forecast. */
  private @Nullable KeptRows usableRows(StoredRow row) {
    try {
      return row.text(StoredCurve.KEPT_ROWS) == null ? null : KeptRowsText.read(row, settings);
    } catch (InputException e) {
      return null;
    }
  }

  @Override
  public void requireMergeable(Stored known, Stored next, StoredRow row) {
    if (known.rows == null || next.rows == null) {
      throw row.refusal(
          StoredCurve.KEPT_ROWS,
          "is needed to merge the rows of one group, and in this or an earlier row it is missing, damaged or of other seasons. Merge whole posteriors in the learner first.");
    }
  }

  @Override
  public Stored empty() {
    return new Stored(null, learner.empty());
  }

  @Override
  public boolean hasData(Stored stored) {
    return stored.rows == null || stored.rows.size() > 0;
  }

  @Override
  public Stored merge(Stored first, Stored second) {
    return new Stored(
        null,
        learner.merge(Objects.requireNonNull(first.rows), Objects.requireNonNull(second.rows)));
  }

  @Override
  public int groupsAtOnce() {
    return 16;
  }

  @Override
  public Outcome fit(Stored stored) {
    return stored.outcome != null
        ? stored.outcome
        : learner.fit(Objects.requireNonNull(stored.rows));
  }
}
