package org.bayesnodes.model.regression;

import java.util.List;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.term.Variable;

/** A predictor's column. A category's values are positions among its levels. */
@SuppressWarnings("ArrayRecordComponent")
record Input(String name, PredictorKind kind, double[] values, List<String> levels) {
  /** A row's value as a fit that has learned this column takes it. */
  double valueFor(Variable learned, int row) {
    return levels.isEmpty() ? values[row] : learned.code(levels.get((int) values[row]));
  }

  static Input number(String name, double[] values) {
    return new Input(name, PredictorKind.NUMBER, values, List.of());
  }

  static Input date(String name, double[] values) {
    return new Input(name, PredictorKind.DATE, values, List.of());
  }

  static Input category(String name, double[] codes, List<String> levels) {
    return new Input(name, PredictorKind.CATEGORY, codes, levels);
  }
}
