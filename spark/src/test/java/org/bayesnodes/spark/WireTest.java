package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.bayesnodes.spark.ship.Wire;
import org.junit.jupiter.api.Test;

class WireTest {
  private static final double[] ODD = {
    Double.NaN,
    -0.0,
    Double.POSITIVE_INFINITY,
    Double.MAX_VALUE,
    Double.MIN_VALUE,
    0.1 + 0.2,
    3e9,
    40_000
  };

  private static double[] decimals(SplittableRandom random, int count, double scale, double most) {
    return random.doubles(count, -most, most).map(x -> Math.round(x * scale) / scale).toArray();
  }

  @Test
  void numbersComeBackBitForBit() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 3000; trial++) {
      double scale = Math.pow(10, random.nextInt(12));
      double[] numbers =
          decimals(random, random.nextInt(100), scale, Math.pow(10, random.nextInt(12)) / scale);
      if (trial % 2 == 0 && numbers.length > 0) {
        numbers[trial % 4 == 0 ? 0 : random.nextInt(numbers.length)] =
            ODD[random.nextInt(ODD.length)];
      }
      assertThat(Wire.<double[]>read(Wire.write(numbers))).isEqualTo(numbers);
    }
  }

  @Test
  void fewDecimalsTakeTwoBytes() {
    assertThat(Wire.write(decimals(new SplittableRandom(1), 1000, 100, 100))).hasSizeLessThan(2050);
  }
}
