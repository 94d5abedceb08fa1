package org.bayesnodes.engine.additive;

import java.util.List;
import org.bayesnodes.contract.PredictorKind;

/**
 * One predictor's finite values, a row each. A category's values are positions in its levels, which
 * may be in any order and need not all occur.
 */
@SuppressWarnings("ArrayRecordComponent") // A column is only read, and too long to copy.
public record Variable(String name, PredictorKind kind, double[] values, List<String> levels) {
  public static Variable number(String name, double... values) {
    return new Variable(name, PredictorKind.NUMBER, values, List.of());
  }

  public static Variable date(String name, double... days) {
    return new Variable(name, PredictorKind.DATE, days, List.of());
  }

  public static Variable category(String name, double[] codes, List<String> levels) {
    return new Variable(name, PredictorKind.CATEGORY, codes, levels);
  }
}
