package org.bayesnodes.model.rateregression;

import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.Draws;

/** Simulated counts with a straight line in a number, a step, and three levels, as a design too. */
@SuppressWarnings("ArrayRecordComponent") // The arrays are only read.
record Policies(MemoryTable table, double[][] design) {
  static final List<String> TERMS = List.of("Intercept", "x", "urban", "kind = a", "kind = c");

  /** The true coefficients of the terms. */
  static final List<Double> TRUTH = List.of(-0.3, 0.02, 0.4, 0.3, -0.5);

  static Rates rates() {
    return Rates.on("x", "urban", "kind");
  }

  /** The level b is the commonest. */
  static Policies of(int rows, double size, long seed) {
    var random = new SplittableRandom(seed);
    var draws = new Draws(~seed);
    var table = MemoryTable.of("x", "urban:BOOLEAN", "kind:TEXT", "e", "n");
    double[][] design = new double[rows][];
    for (int i = 0; i < rows; i++) {
      double x = random.nextDouble(-30, 30);
      boolean urban = random.nextBoolean();
      String kind = List.of("a", "b", "c", "b").get(i % 4);
      design[i] = new double[] {1, x, urban ? 1 : 0, i % 4 == 0 ? 1 : 0, i % 4 == 2 ? 1 : 0};
      double log = 0;
      for (int j = 0; j < TRUTH.size(); j++) {
        log += TRUTH.get(j) * design[i][j];
      }
      double exposure = random.nextDouble(0.2, 3);
      table.row(x, urban, kind, exposure, Rates.count(draws, exposure * Math.exp(log), size));
    }
    return new Policies(table, design);
  }
}
