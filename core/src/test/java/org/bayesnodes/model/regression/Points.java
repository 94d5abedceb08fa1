package org.bayesnodes.model.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.MemoryTable;

/** Seeded noisy points of a smooth curve, with predictors x and perhaps v, and weights w. */
record Points(List<double[]> rows, int predictors) {
  static Points of(long seed, int count, int predictors, double origin, double width) {
    var random = new Random(seed);
    List<double[]> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double u = (i + random.nextDouble()) / count;
      double v = random.nextDouble();
      double y = 2 + Math.sin(5 * u) + (predictors > 1 ? v * v : 0) + 0.1 * random.nextGaussian();
      rows.add(new double[] {origin + width * u, 3 * v, y, 0.25 + 4 * random.nextDouble()});
    }
    return new Points(rows, predictors);
  }

  PolynomialSettings model(Degree degree, CoefficientPrior prior) {
    return new PolynomialSettings(
        List.of("x", "v").subList(0, predictors), "y", "w", degree, prior);
  }

  MemoryTable table() {
    var table = MemoryTable.of("x", "v", "y", "w");
    rows.forEach(row -> table.row(Arrays.stream(row).boxed().toArray()));
    return table;
  }

  double[] x(int row) {
    return Arrays.copyOf(rows.get(row), predictors);
  }

  ExactRidge exact(int degree, double noiseVariance, double ridge) {
    return new ExactRidge(
        IntStream.range(0, rows.size()).mapToObj(this::x).toArray(double[][]::new),
        table().numbers("y"),
        table().numbers("w"),
        degree,
        noiseVariance,
        ridge);
  }
}
