package org.bayesnodes.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;

/**
 * Seeded rows. Sorted, they run by group and then by x and time. Shuffled, they are the same rows.
 * Each group has its own Poisson rate, and its own offset in y = sin 5x + offset + noise.
 */
public record Data(int rows, int groups, boolean sorted, List<String> columns) {
  public static final double NOISE_SD = 0.3;

  private static final long SEED = 20_260_101;

  /** One row. Its fractions have six decimals, as measured values in a file might. */
  private record Row(
      int group,
      int count,
      double exposure,
      int time,
      double x,
      double x2,
      double x3,
      double y,
      double weight) {
    Object cell(String column) {
      return switch (column) {
        case "group" -> "site-" + group;
        case "count" -> count;
        case "time" -> time;
        case "exposure" -> exposure;
        case "x" -> x;
        case "x2" -> x2;
        case "x3" -> x3;
        case "y" -> y;
        case "weight" -> weight;
        default -> throw new IllegalArgumentException("No column " + column);
      };
    }
  }

  public Schema schema() {
    return new Schema(columns.stream().map(name -> new Column(name, type(name))).toList());
  }

  /** Makes the rows one by one, as String, Integer and Double cells. */
  public Stream<List<Object>> stream() {
    int[] order = IntStream.range(0, rows).toArray();
    SplittableRandom random = new SplittableRandom(SEED);
    for (int i = sorted ? 0 : rows - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int kept = order[i];
      order[i] = order[other];
      order[other] = kept;
    }
    return Arrays.stream(order)
        .mapToObj(this::row)
        .map(row -> columns.stream().map(row::cell).toList());
  }

  private static ColumnType type(String column) {
    return switch (column) {
      case "group" -> ColumnType.TEXT;
      case "count", "time" -> ColumnType.INT;
      default -> ColumnType.DOUBLE;
    };
  }

  private Row row(int index) {
    int size = rows / groups;
    int group = index / size;
    int time = index % size;
    double level = new SplittableRandom(-SEED - group).nextGaussian();
    SplittableRandom random = new SplittableRandom(SEED + index);
    double exposure = rounded(random.nextDouble(0.5, 2));
    double x = rounded(2 * (time + random.nextDouble()) / size - 1);
    return new Row(
        group,
        poisson(3 * Math.exp(level / 2) * exposure, random),
        exposure,
        time,
        x,
        rounded(random.nextDouble()),
        rounded(random.nextDouble()),
        rounded(Math.sin(5 * x) + level + NOISE_SD * random.nextGaussian()),
        rounded(random.nextDouble(0.5, 2)));
  }

  private static int poisson(double mean, SplittableRandom random) {
    int events = 0;
    for (double wait = random.nextExponential(); wait < mean; wait += random.nextExponential()) {
      events++;
    }
    return events;
  }

  private static double rounded(double number) {
    return Math.round(number * 1e6) / 1e6;
  }
}
