package org.bayesnodes.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.math.algebra.Vectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowSampleTest {
  private static final int ROWS = 6000;
  private static final int CAPACITY = 400;
  private static final List<String> LEVELS = List.of("c", "a", "b");

  private static Layout layout(boolean timed, double halfLife) {
    var kinds = Map.of("x", PredictorKind.NUMBER, "kind", PredictorKind.CATEGORY);
    return new Layout(
        new Variables(List.of("x", "kind"), "y", null, kinds), timed ? "t" : null, halfLife);
  }

  /** Rows of x, a level, y and a time. Most y are 0, the rest are skewed, and some rows repeat. */
  private static List<double[]> rows(long seed) {
    Random random = new Random(seed);
    List<double[]> rows = new ArrayList<>();
    while (rows.size() < ROWS) {
      double y = random.nextInt(10) == 0 ? Math.exp(2 * random.nextGaussian()) : 0;
      rows.add(new double[] {random.nextInt(200), random.nextInt(3), y, random.nextInt(50)});
    }
    return rows;
  }

  private static RowSample sample(Layout layout, List<double[]> rows) {
    return bounded(all(layout, rows));
  }

  private static RowSample all(Layout layout, List<double[]> rows) {
    IntFunction<double[]> column = c -> rows.stream().mapToDouble(row -> row[c]).toArray();
    Rows x =
        new Rows(
            new double[][] {column.apply(0), column.apply(1)}, null, List.of(List.of(), LEVELS));
    return RowSample.of(
        layout, new Batch(x, column.apply(2), column.apply(3), null, rows.size()), null);
  }

  private static RowSample bounded(RowSample rows) {
    return rows.within(CAPACITY, CAPACITY);
  }

  @ParameterizedTest
  @CsvSource({"false, Infinity", "true, Infinity", "true, 12"})
  void partsMergeToTheSampleOfAllRowsInAnyOrder(boolean timed, double halfLife) {
    Layout layout = layout(timed, halfLife);
    for (int seed = 0; seed < 20; seed++) {
      List<double[]> rows = rows(seed);
      Observations whole = sample(layout, rows).sorted().observations();
      assertThat(whole.length()).isBetween(CAPACITY / 3, CAPACITY);
      Random random = new Random(seed);
      if (seed % 2 == 0) {
        rows.sort(Comparator.comparingDouble(row -> row[2] > 0 ? -1 : row[3]));
      }
      List<RowSample> parts = new ArrayList<>();
      RowSample running = RowSample.none(layout);
      for (int from = 0, to; from < ROWS; from = to) {
        to = Math.min(ROWS, from + 1 + random.nextInt(3 * CAPACITY));
        parts.add(sample(layout, rows.subList(from, to)));
        running = bounded(running.plus(all(layout, rows.subList(from, to))));
      }
      while (parts.size() > 1) {
        Collections.shuffle(parts, random);
        parts.add(bounded(parts.remove(0).plus(parts.remove(0))));
      }
      for (RowSample found : List.of(parts.get(0), running)) {
        Observations merged = found.sorted().observations();
        assertThat(merged.x()).as("seed %d", seed).isDeepEqualTo(whole.x());
        assertThat(merged.y()).isEqualTo(whole.y());
        assertThat(merged.count()).containsExactly(whole.count(), within(1e-8));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"false, Infinity", "true, Infinity", "true, 12"})
  void aSampleGivesTheTotalOfARareSkewedResponse(boolean timed, double halfLife) {
    Layout layout = layout(timed, halfLife);
    double[] ratios = new double[40];
    for (int seed = 0; seed < ratios.length; seed++) {
      List<double[]> rows = rows(seed);
      Observations kept = sample(layout, rows).observations();
      double total = rows.stream().mapToDouble(row -> row[2] * layout.faded(row[3], 49)).sum();
      ratios[seed] = Vectors.dot(kept.count(), kept.y(), kept.length()) / total;
    }
    assertThat(Arrays.stream(ratios).average().orElseThrow()).isCloseTo(1, within(0.01));
    assertThat(Arrays.stream(ratios))
        .allSatisfy(ratio -> assertThat(ratio).isCloseTo(1, within(0.1)));
  }
}
