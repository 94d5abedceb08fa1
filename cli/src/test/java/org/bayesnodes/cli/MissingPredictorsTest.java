package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows that lack a predictor are learned from and predicted, where the model can take them. */
class MissingPredictorsTest {
  private static final String FIT = "regression @/d.csv --x x --x z --x kind --y y --out @/fit";
  private static final String PREDICT = "predict @/fit/posterior.csv @/new.csv --out @/new";
  private static final String PREDICTIONS = "new/predictions.csv";

  private final Random random = new Random(1);
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  /** y = x + z, less 5 where the kind is blank. With gaps, a third lack z and a fourth the kind. */
  private void rows(boolean gaps) throws IOException {
    work.write(
        "d.csv",
        "x,z,kind,y",
        300,
        i -> {
          double x = 10 * random.nextDouble();
          double z = 10 * random.nextDouble();
          boolean blank = gaps && i % 4 == 0;
          double y = x + z - (blank ? 5 : 0) - 10 + 0.3 * random.nextGaussian();
          return x
              + ","
              + (gaps && i % 3 == 0 ? "" : z)
              + ","
              + (blank ? "" : i % 5 < 2 ? "a" : "b")
              + ","
              + y;
        });
    work.write("new.csv", "x,z,kind\n5,5,a\n5,,a\n5,5,\n");
  }

  @Test
  void learnedGapsArePredictedWithoutAFlag() throws IOException {
    rows(true);
    assertThat(work.succeed(FIT).err()).doesNotContain("Skipped");
    assertThat(work.number("fit/posterior.csv", "Rows")).isEqualTo(300);
    assertThat(work.entries()).contains("fit/plot.png");
    work.succeed(PREDICT);
    assertThat(work.numbers(PREDICTIONS, "Prediction"))
        .containsExactly(new double[] {0, 0, -5}, within(0.8));
    assertThat(work.column(PREDICTIONS, "Extrapolated")).containsOnly("false");
    double[] sds = work.numbers(PREDICTIONS, "Prediction SD");
    assertThat(sds[1]).isGreaterThan(2 * sds[0]);
    work.succeed("check @/fit/posterior.csv @/d.csv --out @/check");
    assertThat(work.number("check/check.csv", "Rows")).isEqualTo(300);
  }

  @Test
  void gapsThatWereNeverLearnedAreFlaggedAndWidenTheInterval() throws IOException {
    rows(false);
    work.succeed(FIT + " --no-plot");
    work.succeed(PREDICT);
    assertThat(work.column(PREDICTIONS, "Extrapolated")).containsExactly("false", "true", "true");
    assertThat(work.numbers(PREDICTIONS, "Prediction SD")[1])
        .isCloseTo(10 / Math.sqrt(12), within(0.5));
  }

  @Test
  void skipAndFailRemain() throws IOException {
    rows(true);
    assertThat(work.run(FIT + " --missing fail").err()).contains("a missing value", "line 2");
    assertThat(work.succeed(FIT + " --no-plot --missing skip").err()).contains("Skipped 150 rows");
    work.succeed(PREDICT + " --missing skip");
    assertThat(work.column(PREDICTIONS, "Prediction").subList(1, 3)).containsOnly("");
  }

  @Test
  void aPolynomialSkipsThem() throws IOException {
    rows(true);
    assertThat(
            work.succeed("regression @/d.csv --x x --x z --y y --degree 1 --no-plot --out @/fit")
                .err())
        .contains("Skipped 100 rows");
    assertThat(work.succeed(PREDICT).err()).contains("Results are missing for 1 row");
  }

  @Test
  void aPredictorThatIsAlsoTheExposureIsStillNeeded() throws IOException {
    work.write("d.csv", "e,n", 20, i -> (i == 0 ? "" : i) + "," + i);
    assertThat(
            work.succeed(
                    "rate-regression @/d.csv --x e --exposure e --count n --no-plot --out @/fit")
                .err())
        .contains("Skipped 1 row");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"regression --y", "rate-regression --count", "logistic-regression --successes"})
  void aColumnWithoutAnyValueAndADateWithGapsAreLearnedAndDrawn(String command) throws IOException {
    work.write(
        "d.csv",
        "day,none,y",
        28,
        i -> (i % 7 == 3 ? "" : "2025-02-%02d".formatted(i + 1)) + ",," + random.nextInt(2));
    work.succeed(command + " y @/d.csv --x day --x none --out @/fit");
    assertThat(work.number("fit/posterior.csv", "Rows")).isEqualTo(28);
    assertThat(work.entries()).contains("fit/plot.png");
    work.write("new.csv", "id,day,none\n1,,\n2,2025-02-10,3\n");
    work.succeed(PREDICT);
    assertThat(work.numbers(PREDICTIONS, "Prediction"))
        .containsExactly(new double[] {0.5, 0.5}, within(0.4));
    assertThat(work.column(PREDICTIONS, "Extrapolated")).containsExactly("false", "true");
  }
}
