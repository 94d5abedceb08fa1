package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.sample.Layout;
import org.jspecify.annotations.Nullable;

/**
 * Gives the fits that a posterior's State holds. Only a group with several rows needs its Kept
 * Rows, from which it is fitted again.
 */
public final class CurveForecaster implements Forecaster<CurveForecaster.Stored> {
  /**
   * A group's stored rows.
   *
   * @param outcome null once several have been merged
   * @param rows null where there are none that can be used
   */
  public record Stored(
      @Nullable Outcome outcome, @Nullable CurveLearner learner, @Nullable GroupRows rows) {}

  private final CurveMethod method;
  private final CurveSettings settings;
  private final boolean counts;

  public CurveForecaster(CurveMethod method, Recipe recipe) {
    this.method = method;
    settings = CurveSettings.of(recipe);
    counts = recipe.kind().traits().isDiscrete();
  }

  @Override
  public List<Output> stored() {
    return StoredCurve.OUTPUTS;
  }

  /** Kept Rows that were blanked or cut do not stop a forecast. */
  @Override
  public Stored restore(StoredRow row) {
    StoredCurve.requireIn(row);
    Outcome outcome = StoredCurve.read(row, settings.variables(), counts);
    if (row.text(StoredCurve.KEPT_ROWS) == null) {
      return new Stored(outcome, null, null);
    }
    try {
      Layout layout = StoredCurve.layout(row, settings.variables());
      Double halfLife = layout.halfLife() < Double.POSITIVE_INFINITY ? layout.halfLife() : null;
      CurveLearner learner =
          new CurveLearner(method, settings, new Schedule(true, layout.time(), halfLife));
      return new Stored(outcome, learner, learner.restore(row));
    } catch (InputException e) {
      return new Stored(outcome, null, null);
    }
  }

  @Override
  public void requireMergeable(Stored known, Stored next, StoredRow row) {
    if (known.rows == null
        || next.rows == null
        || !known.rows.history().layout().equals(next.rows.history().layout())) {
      throw row.refusal(
          StoredCurve.KEPT_ROWS,
          "is needed to merge the rows of one group, and in this or an earlier row it is missing, damaged or of another time column. Learn each part with a number of rows to keep, and merge them in the learner.");
    }
  }

  @Override
  public Stored empty() {
    CurveLearner learner = new CurveLearner(method, settings);
    return new Stored(null, learner, learner.empty());
  }

  @Override
  public boolean hasData(Stored stored) {
    return stored.rows == null || stored.rows.rows() > 0;
  }

  @Override
  public Stored merge(Stored first, Stored second) {
    CurveLearner learner = Objects.requireNonNull(first.learner);
    return new Stored(
        null,
        learner,
        learner.merge(Objects.requireNonNull(first.rows), Objects.requireNonNull(second.rows)));
  }

  /** Rows carry their own times, so merging them fades the older ones. */
  @Override
  public Fading<Stored> fading() {
    return (stored, share) -> stored;
  }

  @Override
  public int groupsAtOnce() {
    return 16;
  }

  @Override
  public Outcome fit(Stored stored) {
    return stored.outcome != null
        ? stored.outcome
        : Objects.requireNonNull(stored.learner)
            .result(Objects.requireNonNull(stored.rows))
            .outcome();
  }
}
