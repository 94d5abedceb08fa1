package org.bayesnodes.contract;

import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Range;
import org.jspecify.annotations.Nullable;

/** The posterior of a model with predictors. */
public non-sealed interface CurveFit extends Fit {
  @Override
  CurveForecasts forecast(Rows rows, int from, int count, Workspace workspace);

  @Override
  default @Nullable RowSum sum() {
    return null;
  }

  /** The range in which the predictor was observed. */
  Range observed(int predictor);

  /** A category's observed levels, sorted; else none. Its other values are positions among them. */
  default List<String> levels(int predictor) {
    return List.of();
  }

  /** Whether it forecasts a row in which predictors are missing, and are NaN. */
  default boolean takesGaps() {
    return false;
  }

  /** Whether it has learned from rows in which this predictor was missing. */
  default boolean hasGaps(int predictor) {
    return false;
  }

  /**
   * For each of a run of rows, what each predictor adds to an average row's mean, and then what
   * their interactions add. Refuses where the fit cannot be split so.
   */
  default double[][] contributions(Rows rows, int from, int count) {
    throw new InputException(
        "Contributions (--contributions) need an automatic curve of this version, and the posterior holds a polynomial or an older curve. Learn it again with the automatic shape.");
  }

  /** The value at which the predictor is held while another varies. */
  double typical(int predictor);

  /** The range in which the response was observed. */
  Range observedResponse();

  /** The mean size of the rows that it was fitted to. */
  double typicalSize();

  /** Its times, if it is a series along this predictor. */
  default @Nullable Series series(int predictor) {
    return null;
  }

  /** The range in which the predictor was observed, and for a series that of usual forecasts. */
  default Range familiar(int predictor) {
    return observed(predictor);
  }

  /** What the learner's picture shows of a fit that was just made; else none. */
  default List<Effect> effects() {
    return List.of();
  }
}
