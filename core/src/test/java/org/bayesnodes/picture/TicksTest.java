package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.base.value.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicksTest {
  private static List<Ticks.Tick> ticks(Axis axis, double length) {
    return Ticks.along(axis, new Ticks.Room(length, 50, 40, label -> 7.0 * label.length()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0          | 0.35       | 0 0.1 0.2 0.3                  | ''
          1998       | 2024       | 2000 2010 2020                 | ''
          0          | 30000      | 0 10,000 20,000 30,000         | ''
          -1e-9      | 2e-9       | −1e−9 0 1e−9 2e−9              | ''
          1.6e9      | 1.75e9     | 1.60e9 1.65e9 1.70e9 1.75e9    | ''
          1699999995 | 1700000030 | 0 10 20 30                     | ' − 1.7e9'
          -1000.003  | -1000.0001 | 0.007 0.008 0.009              | ' + 1000.01'
          """)
  void ticksAreRound(double from, double to, String labels, String offset) {
    Axis axis = Axis.linear("x", new Range(from, to));
    assertThat(ticks(axis, 200)).extracting(Ticks.Tick::label).containsExactly(labels.split(" "));
    assertThat(Ticks.offsetText(axis)).isEqualTo(offset);
  }

  @Test
  void countsHaveWholeTicksAndLogarithmsHavePowersOfTen() {
    assertThat(ticks(Axis.whole("n", new Range(0, 2)), 700))
        .extracting(Ticks.Tick::label)
        .containsExactly("0", "1", "2");
    assertThat(ticks(Axis.logarithmic("rate", new Range(-2.5, 1.2)), 300))
        .containsExactly(
            new Ticks.Tick(-2, "0.01"),
            new Ticks.Tick(-1, "0.1"),
            new Ticks.Tick(0, "1"),
            new Ticks.Tick(1, "10"));
  }

  @Test
  void labelPlusOffsetIsTheTicksValueOnAnyRange() {
    SplittableRandom random = new SplittableRandom(3);
    for (int trial = 0; trial < 1000; trial++) {
      double from = random.nextGaussian() * Math.pow(10, random.nextInt(-100, 100));
      Range range =
          new Range(from, from + Math.abs(from) * Math.pow(10, random.nextDouble(-12, 3)));
      Axis axis = Axis.linear("x", range);
      String offset = Ticks.offsetText(axis);
      List<Ticks.Tick> ticks = ticks(axis, 500);
      assertThat(ticks).as("%s", range).hasSizeGreaterThan(1);
      for (Ticks.Tick tick : ticks) {
        assertThat(tick.value()).isBetween(range.from(), range.to());
        assertThat(read(tick.label()) - (offset.isEmpty() ? 0 : read(offset)))
            .isCloseTo(tick.value(), within(range.width() / 1000));
      }
    }
  }

  private static double read(String numeral) {
    return Double.parseDouble(numeral.replace('−', '-').replaceAll("[, ]", ""));
  }
}
