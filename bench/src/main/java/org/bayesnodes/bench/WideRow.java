package org.bayesnodes.bench;

import java.util.SplittableRandom;

/**
 * The columns of a {@link SimulatedRow} that make a whole table: eight numbers and two categories.
 * Their effects bend and jump, three pairs and one triple interact, and two numbers do nothing.
 */
final class WideRow {
  static final String PREDICTORS = "n1 n2 n3 n4 n5 n6 n7 n8 c1 c2";

  private static final int FEW_LEVELS = 4;
  private static final int MANY_LEVELS = 25;

  private final double[] numbers;
  private final int few;
  private final int many;
  private final double noise;
  private final double chance;

  WideRow(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double normal = random.nextGaussian();
    numbers =
        new double[] {
          normal,
          random.nextDouble(),
          Math.exp(random.nextGaussian()),
          random.nextInt(18, 80),
          0.6 * normal + 0.8 * random.nextGaussian(),
          random.nextDouble(-1, 1),
          random.nextGaussian(),
          random.nextExponential()
        };
    few = random.nextInt(FEW_LEVELS);
    many = (int) (MANY_LEVELS * Math.pow(random.nextDouble(), 2));
    noise = random.nextGaussian();
    chance = random.nextDouble();
  }

  Object cell(String column) {
    return switch (column) {
      case "c1" -> "plan-" + few;
      case "c2" -> "town-" + many;
      case "outcome" -> SimulatedRow.rounded(signal() + noise);
      case "churned" -> chance * (1 + Math.exp(1 - signal())) < 1 ? 1 : 0;
      default -> SimulatedRow.rounded(numbers[Integer.parseInt(column.substring(1)) - 1]);
    };
  }

  private double signal() {
    double wave = Math.sin(2 * Math.PI * numbers[1]);
    double size = Math.log(numbers[2]);
    double main =
        0.8 * numbers[0]
            + wave
            + 0.5 * size
            + (numbers[3] < 25 ? 0.8 : 0)
            - 0.3 * numbers[4] * numbers[4]
            + 0.3 * few
            + 0.5 * Math.sin(3 * many);
    double pairs =
        0.8 * numbers[0] * numbers[5] + 0.3 * (few - 1.5) * size + (numbers[3] - 50) / 30 * wave;
    return main + pairs + 0.7 * Math.tanh(numbers[4]) * numbers[5] * Math.tanh(size);
  }
}
