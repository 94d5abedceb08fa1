package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Continuing and merging the automatic shape. */
class KeptRowsTest {
  private static final int SPREADSHEET_CELL = 32_767;

  /** Simulated rows, whose column f is the mean of y. */
  enum Truth {
    CHANGING_NOISE,
    GROWTH,
    THREE_PREDICTORS;

    Automatic model() {
      return this == THREE_PREDICTORS ? Automatic.on("x", "v", "c") : Automatic.on("x");
    }

    MemoryTable rows(int count, long seed, boolean sorted) {
      var random = new Random(seed);
      var table = MemoryTable.of("x", "v", "c:TEXT", "w", "y", "f");
      for (int i = 0; i < count; i++) {
        double x = 10 * (sorted ? (i + random.nextDouble()) / count : random.nextDouble());
        double v = x / 5 + random.nextGaussian();
        int c = (int) (12 * Math.pow(random.nextDouble(), 3));
        double w = this == GROWTH ? 1 : 0.5 + random.nextDouble();
        double noise = random.nextGaussian() / Math.sqrt(w);
        double f =
            switch (this) {
              case CHANGING_NOISE -> 3 * x + 2 * Math.sin(2 * x);
              case GROWTH -> Math.exp(0.4 * x + 0.5 * Math.sin(x));
              case THREE_PREDICTORS -> Math.sin(x) + Math.abs(v - 1) + Math.sin(7 * c);
            };
        double y =
            switch (this) {
              case CHANGING_NOISE -> f + (0.1 + 0.4 * x) * noise;
              case GROWTH -> f * Math.exp(0.3 * noise - 0.045);
              case THREE_PREDICTORS -> f + 0.5 * noise;
            };
        table.row(x, v, "level " + c, w, y, f);
      }
      return table;
    }
  }

  private record Quality(double density, double error) {
    static Quality of(Truth truth, MemoryTable posterior) {
      MemoryTable rows = truth.rows(3000, 99, false);
      MemoryTable scored = truth.model().score(posterior, rows);
      double squares =
          IntStream.range(0, rows.size())
              .mapToDouble(i -> Math.pow(scored.number(i, "Prediction") - rows.number(i, "f"), 2))
              .sum();
      return new Quality(
          Arrays.stream(scored.numbers("Log Density")).average().orElseThrow(),
          Math.sqrt(squares / rows.size()));
    }
  }

  @ParameterizedTest
  @EnumSource
  void upTo400RowsAnySplitGivesOneBatch(Truth truth) {
    Automatic model = truth.model();
    MemoryTable rows = truth.rows(400, 1, true);
    MemoryTable whole = model.fit(rows.shuffled(1));
    MemoryTable continued = MemoryTable.of();
    MemoryTable parts = new MemoryTable(whole.schema());
    int[] cuts = {0, 1, 3, 3, 90, 400};
    for (int k = 1; k < cuts.length; k++) {
      continued = model.fit(rows.slice(cuts[k - 1], cuts[k]), continued);
      parts = parts.plus(model.fit(rows.slice(cuts[k - 1], cuts[k]), MemoryTable.of()));
    }
    continued.assertSameAs(whole, 0, "Model");
    model.fit(rows.slice(0, 0), parts).assertSameAs(whole, 0, "Model");
    model.score(parts, rows).assertSameAs(model.score(whole, rows), 0);
  }

  @ParameterizedTest
  @EnumSource
  void aHundredNightsOrPartitionsLoseLittle(Truth truth) {
    Automatic model = truth.model();
    for (boolean sorted : new boolean[] {false, true}) {
      MemoryTable rows = truth.rows(10_000, 2, sorted);
      MemoryTable whole = model.fit(rows);
      Quality best = Quality.of(truth, whole);
      MemoryTable continued = null;
      MemoryTable parts = new MemoryTable(whole.schema());
      double early = 0;
      for (int night = 0; night < 100; night++) {
        MemoryTable batch = rows.slice(100 * night, 100 * night + 100);
        continued = model.fit(batch, continued);
        parts = sorted ? parts.plus(model.fit(batch)) : parts;
        early = night == 7 ? Quality.of(truth, continued).error() : early;
      }
      for (MemoryTable posterior : sorted ? List.of(continued, parts) : List.of(continued)) {
        Quality quality = Quality.of(truth, posterior);
        assertThat(quality.density()).isGreaterThan(best.density() - 0.02);
        assertThat(quality.error()).isLessThan(early * 0.7).isLessThan(2.5 * best.error());
      }
      assertThat(continued.number(0, "Rows")).isEqualTo(10_000);
      for (String column : List.of("State", "Kept Rows")) {
        assertThat((String) continued.cell(0, column)).hasSizeLessThan(SPREADSHEET_CELL);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLargeBatchGoesOnGainingAndIgnoresAWildValue(Truth truth) {
    MemoryTable rows = truth.rows(150_000, 3, true).row(9.5, 1.0, "rare", 1.0, 1e9, 0.0);
    Quality some = Quality.of(truth, truth.model().fit(truth.rows(5000, 4, false)));
    var fit = truth.model().both(rows, null);
    Quality all = Quality.of(truth, fit.first());
    assertThat(all.error()).isLessThan(0.6 * some.error());
    assertThat(all.density()).isGreaterThan(some.density() - 0.01);
    assertThat(fit.first().number(0, "Rows")).isEqualTo(150_001);
  }

  @Test
  void aWildValueAtTheEndOfXDoesNotChooseTheScale() {
    var random = new Random(9);
    var rows = MemoryTable.of("x", "y").row(1.0, 1e6);
    random
        .doubles(30_000)
        .forEach(x -> rows.row(x, 3 + Math.sin(5 * x) + 0.3 * random.nextGaussian()));
    assertThat((String) Automatic.on("x").fit(rows).cell(0, "Shape")).doesNotContain("log scale");
  }

  @Test
  void rareLargeValuesAmongZerosKeepTheirMeanThroughThinning() {
    var random = new Random(10);
    var rows = MemoryTable.of("x", "y");
    random
        .doubles(100_000)
        .forEach(x -> rows.row(x, random.nextInt(20) == 0 ? Math.exp(random.nextGaussian()) : 0));
    Automatic model = Automatic.on("x");
    MemoryTable scored = model.score(model.fit(rows), rows.slice(0, 2000));
    Runs.assertClose(
        Arrays.stream(scored.numbers("Prediction")).average().orElseThrow(),
        Arrays.stream(rows.numbers("y")).average().orElseThrow(),
        0.02);
  }

  @Test
  void thinningKeepsTheRangeAndEveryLevel() {
    Automatic model = Automatic.on("x", "c");
    MemoryTable rows = Truth.THREE_PREDICTORS.rows(3000, 5, false);
    for (int k = 0; k < 450; k++) {
      rows.row(5.0, 0.0, "rare " + k, 1.0, k / 100.0, 0.0);
    }
    MemoryTable again = model.fit(rows.slice(0, 0), model.fit(rows));
    assertThat(model.score(again, rows).numbers("Extrapolated")).containsOnly(0);
  }

  @Test
  void onlyContinuingAndMergingNeedKeptRows() {
    Automatic model = Truth.THREE_PREDICTORS.model();
    MemoryTable rows = Truth.THREE_PREDICTORS.rows(100, 6, false);
    MemoryTable posterior = model.fit(rows);
    MemoryTable shared = posterior.without("Kept Rows");
    model.score(shared, rows).assertSameAs(model.score(posterior, rows), 0);
    model
        .score(posterior.select(List.of("State")), rows)
        .assertSameAs(model.score(posterior, rows), 0);
    assertRefused(() -> model.fit(rows, shared), "'Kept Rows'");
    assertRefused(
        () -> model.score(shared.plus(model.fit(rows.slice(0, 50)).without("Kept Rows")), rows),
        "'Kept Rows'",
        "merge");
    assertRefused(
        () ->
            model.fit(
                rows,
                posterior.with(
                    "Kept Rows", ColumnType.TEXT, text -> ((String) text).substring(0, 255))),
        "'Kept Rows'",
        "truncated");
  }

  @Test
  void predictorsMayChangePlacesButThinnedRowsKeepTheirSeasons() {
    MemoryTable rows = Truth.THREE_PREDICTORS.rows(500, 7, false);
    Automatic swapped = Automatic.on("c", "x");
    MemoryTable first = Automatic.on("x", "c").fit(rows.slice(0, 100));
    swapped
        .fit(rows.slice(100, 200), first)
        .assertSameAs(swapped.fit(rows.slice(0, 200)), 0, "Model");
    Automatic seasonal = Automatic.on("x", "c").with("3");
    assertThat((String) seasonal.fit(rows.slice(100, 200), first).cell(0, "Shape"))
        .contains("season");
    assertRefused(
        () -> seasonal.fit(rows.slice(0, 0), Automatic.on("x", "c").fit(rows)), "seasons");
  }

  @Test
  void aStoredPolynomialContinuesAsOne() {
    Automatic model = Automatic.on("x");
    MemoryTable rows = Truth.CHANGING_NOISE.rows(60, 8, false);
    var cubic =
        new PolynomialSettings(
            List.of("x"), "y", "w", Degree.exactly(3), new CoefficientPrior.Flat());
    MemoryTable stored = model.runs().regression(cubic, rows.slice(0, 30)).first();
    var whole = model.runs().regression(cubic, rows);
    for (MemoryTable previous :
        List.of(stored, stored.without("Shape", "Formula", "Kept Rows", "Model"))) {
      var continued = model.both(rows.slice(30, 60), previous);
      continued.first().assertSameAs(whole.first(), 1e-9, "State", "Model");
      continued.second().assertSameAs(whole.second(), 1e-9);
    }
    MemoryTable curve = model.fit(rows);
    assertRefused(
        () -> model.runs().regression(cubic, LearnerSettings.DEFAULT, rows, curve),
        "automatic curve");
    assertRefused(() -> model.score(curve.plus(stored), rows), "polynomial");
    assertRefused(() -> model.score(stored.plus(curve), rows), "polynomial");
  }

  enum Awkward {
    CONSTANT_Y,
    EXACT_LINE,
    THREE_VALUES_OF_X,
    MOSTLY_ZERO,
    HUGE,
    TINY,
    WILD_WEIGHTS,
    LEVELS_ALONE
  }

  @ParameterizedTest
  @EnumSource
  void awkwardRowsSurviveThinning(Awkward kind) {
    var random = new Random(1);
    var rows = MemoryTable.of("x", "c:TEXT", "w", "y");
    for (int i = 0; i < 12_000; i++) {
      double x =
          kind == Awkward.THREE_VALUES_OF_X || kind == Awkward.LEVELS_ALONE
              ? Math.floor(i / 4000.0)
              : 3 * random.nextDouble();
      double w = kind == Awkward.WILD_WEIGHTS ? Math.exp(4 * random.nextGaussian()) : 1;
      double y =
          switch (kind) {
            case CONSTANT_Y -> 7;
            case EXACT_LINE -> 2 * x;
            case MOSTLY_ZERO -> random.nextInt(20) == 0 ? x : 0;
            default -> x + random.nextGaussian() / Math.sqrt(w);
          };
      double unit = kind == Awkward.HUGE ? 1e140 : kind == Awkward.TINY ? 1e-140 : 1;
      rows.row(x * unit, "c" + (int) x, w, y * unit);
    }
    Automatic model = Automatic.on(kind == Awkward.LEVELS_ALONE ? "c" : "x");
    MemoryTable first = model.fit(rows);
    MemoryTable again = model.fit(rows.slice(0, 0), first);
    assertThat(again.number(0, "Rows")).isEqualTo(12_000);
    MemoryTable some = rows.shuffled(2).slice(0, 50).with("w", w -> 1);
    MemoryTable before = model.score(first, some);
    MemoryTable after = model.score(again, some);
    double size =
        Arrays.stream(some.numbers("y"))
            .map(Math::abs)
            .sorted()
            .skip(kind == Awkward.MOSTLY_ZERO ? 49 : 25)
            .findFirst()
            .orElseThrow();
    assertThat(after.numbers("Prediction"))
        .doesNotContain(Double.NaN)
        .containsExactly(before.numbers("Prediction"), within(0.05 * size));
    assertThat(after.numbers("Upper"))
        .doesNotContain(Double.NaN)
        .containsExactly(before.numbers("Upper"), within(0.3 * size));
  }
}
