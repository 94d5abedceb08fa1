package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.time.MonthDay;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.Seasons;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the automatic shape finds unasked, and what it does not invent. */
class FindingsTest {
  private static final LocalDate START = LocalDate.of(2021, 1, 4);

  private final Automatic dated =
      new Automatic(new Runs(), Seasons.parse("automatic"), List.of("day"));

  private static MemoryTable days(int from, int to, IntToDoubleFunction y) {
    var rows = MemoryTable.of("day:DATE", "y");
    for (int i = from; i < to; i++) {
      rows.row(START.plusDays(i), y.applyAsDouble(i));
    }
    return rows;
  }

  private static double[] errors(Automatic model, MemoryTable posterior, MemoryTable truth) {
    MemoryTable scored = model.score(posterior, truth);
    double[] errors = scored.numbers("Prediction");
    double[] y = truth.numbers("y");
    Arrays.setAll(errors, i -> Math.abs(errors[i] - y[i]));
    return errors;
  }

  private static double worst(Automatic model, MemoryTable posterior, MemoryTable truth) {
    return Arrays.stream(errors(model, posterior, truth)).max().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aRealPairIsNamedAndNoOther(int seed) {
    Random random = new Random(seed);
    var rows = MemoryTable.of("a", "b", "c", "y");
    for (int i = 0; i < 600; i++) {
      double[] x = random.doubles(3, -1, 1).toArray();
      rows.row(x[0], x[1], x[2], 4 * x[0] * x[1] + x[2] + random.nextGaussian() / 2);
    }
    Automatic model = Automatic.on("a", "b", "c");
    MemoryTable posterior = model.fit(rows);
    assertThat((String) posterior.cell(0, "Shape")).containsOnlyOnce("×").contains("a × b");
    var truth =
        MemoryTable.of("a", "b", "c", "y").row(0.7, 0.7, 0.0, 1.96).row(-0.7, 0.7, 0.5, -1.46);
    assertThat(worst(model, posterior, truth)).isLessThan(0.2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void numbersThatAreLabelsGetAnOffsetEach(int seed) {
    Random random = new Random(seed);
    double[] offsets = random.doubles(60, -10, 10).toArray();
    var rows = MemoryTable.of("store", "y");
    var truth = MemoryTable.of("store", "y");
    for (int store = 0; store < offsets.length; store++) {
      truth.row(101.0 + store, offsets[store]);
      for (int i = 0; i < 16; i++) {
        rows.row(101.0 + store, offsets[store] + random.nextGaussian());
      }
    }
    Automatic model = Automatic.on("store");
    assertThat(worst(model, model.fit(rows), truth)).isLessThan(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aHolidayComesBack(int seed) {
    Random random = new Random(seed);
    IntToDoubleFunction mean =
        i ->
            (MonthDay.from(START.plusDays(i)).equals(MonthDay.of(5, 1)) ? 60 : 100)
                + (i % 7 > 4 ? 20 : 0);
    MemoryTable posterior =
        dated.fit(days(0, 1200, i -> mean.applyAsDouble(i) + 2 * random.nextGaussian()));
    assertThat((String) posterior.cell(0, "Shape")).contains("week");
    assertThat(worst(dated, posterior, days(1200, 1230, mean))).isLessThan(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aLastingStepIsFollowedAndOneOddDayIsNot(int seed) {
    double[] noise = new Random(seed).doubles(200, -3, 3).toArray();
    MemoryTable step = dated.fit(days(0, 200, i -> (i < 193 ? 100 : 110) + noise[i]));
    assertThat(worst(dated, step, days(200, 203, i -> 110))).isLessThan(3);
    MemoryTable odd = dated.fit(days(0, 200, i -> (i < 199 ? 100 : 400) + noise[i]));
    assertThat(worst(dated, odd, days(200, 230, i -> 100))).isLessThan(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aForecastsIntervalHoldsAFadingProductAboveZero(int seed) {
    Random random = new Random(seed);
    MemoryTable posterior =
        dated.fit(days(0, 120, i -> 500 * Math.exp(-i / 30.0 + random.nextGaussian() / 10)));
    MemoryTable ahead = dated.score(posterior, days(120, 400, i -> 1));
    assertThat(Arrays.stream(ahead.numbers("Lower")).min().orElseThrow())
        .isFinite()
        .isNotNegative();
    assertThat(ahead.numbers("Prediction")[0]).isCloseTo(500 * Math.exp(-4), within(1.5));
  }
}
