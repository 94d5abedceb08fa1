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

/** Predictor splits a prediction into what each predictor adds. */
class ContributionsTest {
  private static final String PREDICT =
      "predict @/fit/posterior.csv @/new.csv --contributions --out @/new";

  private final Random random = new Random(1);
  private Workspace work;

  /** y = 3a − 2b, and the outcome and the count follow it. */
  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write(
        "d.csv",
        "a,b,y,yes,n",
        400,
        i -> {
          double a = 2 * random.nextDouble() - 1;
          double b = 2 * random.nextDouble() - 1;
          double y = 3 * a - 2 * b + random.nextGaussian();
          return a + "," + b + "," + y + "," + (y > 0) + "," + Math.round(Math.exp(1 + y / 3));
        });
    work.write("new.csv", "b,a\n0.5,0.8\n-0.5,\n0,-0.4\n");
  }

  private double[] column(String name) throws IOException {
    return work.numbers("new/predictions.csv", name);
  }

  @Test
  void eachPredictorGetsItsOwnEffect() throws IOException {
    work.succeed("regression @/d.csv --x a --x b --y y --no-plot --out @/fit");
    work.succeed(PREDICT);
    assertThat(column("Contribution (a)"))
        .containsExactly(new double[] {2.4, 0, -1.2}, within(0.3));
    assertThat(column("Contribution (b)")).containsExactly(new double[] {-1, 1, 0}, within(0.3));
    assertThat(column("Contribution of Interactions")).containsOnly(new double[] {0}, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "regression --y y",
        "rate-regression --count n",
        "logistic-regression --successes yes"
      })
  void theyAddUpToThePredictionFromOneBase(String command) throws IOException {
    work.succeed(command + " @/d.csv --x a --x b --no-plot --out @/fit");
    work.succeed(PREDICT);
    double[] base = column("Contribution of Base");
    assertThat(base[2]).isCloseTo(base[0], within(1e-6));
    assertThat(
            base[0]
                + column("Contribution (a)")[0]
                + column("Contribution (b)")[0]
                + column("Contribution of Interactions")[0])
        .isCloseTo(column("Prediction")[0], within(1e-9));
    assertThat(column("Contribution (a)")[0]).isPositive();
    assertThat(column("Contribution (b)")[0]).isNegative();
  }

  @ParameterizedTest
  @ValueSource(strings = {"regression --y y --x a --degree 1", "gamma-poisson --count n"})
  void otherPosteriorsAreRefused(String command) throws IOException {
    work.succeed(command + " @/d.csv --no-plot --out @/fit");
    Workspace.Result result = work.run(PREDICT);
    assertThat(result.code()).isEqualTo(Main.REFUSED);
    assertThat(result.err()).contains("--contributions");
  }
}
