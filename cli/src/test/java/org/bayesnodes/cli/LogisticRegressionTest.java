package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bayesian Logistic Regression, and what the other commands make of its posterior. */
class LogisticRegressionTest {
  private static final String FIT =
      "logistic-regression @/d.csv --successes y --x x --no-plot --out @/fit";
  private static final String PREDICT = "predict @/fit/posterior.csv @/new.csv --out @/new";
  private static final String PREDICTIONS = "new/predictions.csv";

  private final Random random = new Random(1);
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private static double share(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** The log odds of {@code yes} are x − 1. */
  private void outcomes(String yes, String no) throws IOException {
    work.write(
        "d.csv",
        "x,y",
        1000,
        i -> {
          double x = 8 * random.nextDouble() - 4;
          return x + "," + (random.nextDouble() < share(x - 1) ? yes : no);
        });
    work.write("new.csv", "x\n-2\n3\n");
  }

  @Test
  void findsTheOddsRatioAndPredictionsAddUp() throws IOException {
    outcomes("Yes", "No");
    work.succeed(FIT);
    assertThat(work.numbers("fit/coefficients.csv", "Odds Ratio Lower")[1]).isLessThan(Math.E);
    assertThat(work.numbers("fit/coefficients.csv", "Odds Ratio Upper")[1]).isGreaterThan(Math.E);
    assertThat(work.numbers("fit/coefficients.csv", "Mean")[1]).isCloseTo(1, within(0.2));
    work.succeed("check @/fit/posterior.csv @/d.csv --out @/check");
    assertThat(work.number("check/check.csv", "Observed / Predicted")).isCloseTo(1, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({
    "Yes,No,''",
    "TRUE,FALSE,''",
    "1,0,''",
    "Left,Stayed,' --success left'",
    "no,yes,' --success no'",
    "2,1,' --success 2'"
  })
  void predictorGivesTheProbabilityAndTheLikelierWord(String yes, String no, String flags)
      throws IOException {
    outcomes(yes, no);
    work.succeed(FIT + flags);
    work.succeed(PREDICT);
    assertThat(work.column(PREDICTIONS, "Predicted Outcome")).containsExactly(no, yes);
    assertThat(work.numbers(PREDICTIONS, "Probability"))
        .containsExactly(new double[] {share(-3), share(2)}, within(0.06));
  }

  @Test
  void aWordIsRememberedThroughABatchThatLacksIt() throws IOException {
    outcomes("Yes", "No");
    work.succeed(FIT + " --keep-rows 2000");
    work.write("d.csv", "x,y\n3,Yes\n");
    work.succeed(FIT + " --previous @/fit/posterior.csv");
    work.succeed(PREDICT);
    assertThat(work.column(PREDICTIONS, "Predicted Outcome")).containsExactly("No", "Yes");
  }

  @Test
  void withTrialsTheProbabilityIsThatOfOne() throws IOException {
    work.write("d.csv", "x,n,y\n1,100,20\n2,100,20\n3,100,20\n");
    work.succeed(FIT + " --trials n");
    work.write("new.csv", "x,n\n2,50\n2,0\n");
    work.succeed(PREDICT);
    assertThat(work.number(PREDICTIONS, "Prediction")).isCloseTo(10, within(0.5));
    assertThat(work.number(PREDICTIONS, "Probability")).isCloseTo(0.2, within(0.01));
    assertThat(work.read(PREDICTIONS)).doesNotContain("Predicted Outcome");
  }

  @Test
  void checkReportsLogLossAndDrawsCalibration() throws IOException {
    outcomes("Yes", "No");
    work.succeed(FIT);
    outcomes("Yes", "No");
    String check = "check @/fit/posterior.csv @/d.csv --format svg --out @/check";
    assertThat(work.succeed(check).err()).isEmpty();
    assertThat(work.number("check/check.csv", "Log Loss"))
        .isCloseTo(-work.number("check/check.csv", "Mean Log Density"), within(1e-9))
        .isBetween(0.3, 0.45);
    assertThat(work.read("check/plot.svg")).contains("Calibration of y");
    work.succeed(check + " --along x");
    assertThat(work.read("check/plot.svg")).contains("Check of y");
  }

  @Test
  void gridAndInverseTakeItsPosterior() throws IOException {
    outcomes("1", "0");
    work.succeed(FIT);
    work.succeed("grid @/fit/posterior.csv --x-range 1:3 --out @/grid");
    assertThat(work.number("grid/bands.csv", "Prediction")).isCloseTo(0.5, within(0.08));
    work.write("half.csv", "y,n\n50,100\n");
    work.succeed("invert @/fit/posterior.csv @/half.csv --trials n --out @/inverse");
    assertThat(work.number("inverse/predictions.csv", "Lower")).isBetween(0.2, 1.0);
    assertThat(work.number("inverse/predictions.csv", "Upper")).isBetween(1.0, 1.8);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void outcomesThatAreAllAlikeGiveAFiniteProbability(int outcome) throws IOException {
    work.write("d.csv", "x,y", 50, i -> i + "," + outcome);
    work.write("new.csv", "x\n25\n");
    assertThat(work.succeed(FIT).err()).contains(outcome == 0 ? "no successes" : "no failures");
    work.succeed(PREDICT);
    assertThat(Math.abs(work.number(PREDICTIONS, "Prediction") - outcome)).isBetween(0.002, 0.04);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void tellsLumpySharesFromChance(int lumps) throws IOException {
    work.write(
        "d.csv",
        "x,n,y",
        400,
        i -> {
          double x = 2 * random.nextDouble() - 1;
          double share = share(x + lumps * 0.5 * random.nextGaussian());
          return x + ",100," + random.doubles(100).filter(draw -> draw < share).count();
        });
    work.succeed(FIT + " --trials n");
    assertThat(work.number("fit/posterior.csv", "Correlation"))
        .isCloseTo(0.055 * lumps, within(0.02));
  }

  /** Each of 200 shops is learned from 120 rows, and gets the total of 100 new ones. */
  @ParameterizedTest
  @ValueSource(ints = {1, 20})
  void totalsOfSuccessesHoldAndAddUp(int trials) throws IOException {
    IntFunction<String> row =
        i -> {
          double x = 4 * random.nextDouble() - 2;
          long successes = random.doubles(trials).filter(draw -> draw < share(x - 1)).count();
          return "%d,%s,%d,%d".formatted(i % 200, x, trials, successes);
        };
    work.write("d.csv", "shop,x,n,y", 200 * 120, row);
    work.write("new.csv", "shop,x,n,y", 200 * 100, row);
    work.succeed(FIT + " --group shop" + (trials > 1 ? " --trials n" : ""));
    work.succeed(PREDICT);

    work.succeed("totals @/fit/posterior.csv @/new.csv --by shop --observed y --no-plot --out @/t");

    double[] sums = new double[200];
    double[] predictions = work.numbers(PREDICTIONS, "Prediction");
    for (int i = 0; i < predictions.length; i++) {
      sums[i % 200] += predictions[i];
    }
    assertThat(work.numbers("t/totals.csv", "Prediction")).containsExactly(sums, within(1e-6));
    double[] observed = work.numbers("t/totals.csv", "Observed");
    double[] lower = work.numbers("t/totals.csv", "Lower");
    double[] upper = work.numbers("t/totals.csv", "Upper");
    assertThat(IntStream.range(0, 200))
        .filteredOn(shop -> lower[shop] <= observed[shop] && observed[shop] <= upper[shop])
        .hasSizeBetween(182, 198);
  }

  @Test
  void aTotalOfLikelyOutcomesEndsAtTheirNumber() throws IOException {
    outcomes("Yes", "No");
    work.succeed(FIT);
    work.write("new.csv", "x,y\n" + "4,Yes\n".repeat(9) + "4,No\n");

    work.succeed("totals @/fit/posterior.csv @/new.csv --observed y --level 0.999 --out @/t");

    assertThat(work.number("t/totals.csv", "Observed")).isEqualTo(9);
    assertThat(work.number("t/totals.csv", "Upper")).isEqualTo(10);
    // All ten succeed with the chance E p¹⁰, which is about p¹⁰ + 45 p⁸ Var p.
    work.succeed(PREDICT);
    double p = work.number(PREDICTIONS, "Probability");
    double sd =
        (work.number(PREDICTIONS, "Curve Upper") - work.number(PREDICTIONS, "Curve Lower")) / 3.92;
    assertThat(1 - work.number("t/totals.csv", "P(At Most)"))
        .isCloseTo(Math.pow(p, 10) + 45 * Math.pow(p, 8) * sd * sd, within(0.005));
  }

  @Test
  void refusesWhatIsNoOutcome() throws IOException {
    work.write("d.csv", "x,y,n\n1,3,2\n2,0,2\n");
    assertThat(work.run(FIT).err()).contains("line 2", "--success");
    assertThat(work.run(FIT + " --trials n").err()).contains("more successes (3) than trials (2)");
  }

  @Test
  void continuesOnlyWithTheSameSuccess() throws IOException {
    outcomes("left", "stayed");
    work.write("none.csv", "");
    work.succeed(FIT + " --success left --previous @/none.csv");
    outcomes("left", "stayed");
    String next = FIT + " --previous @/fit/posterior.csv --success ";
    assertThat(work.run(next + "stayed").err()).contains("Choose the same outcome");
    work.succeed(next + "left");
    assertThat(work.number("fit/posterior.csv", "Rows")).isEqualTo(2000);
  }
}
