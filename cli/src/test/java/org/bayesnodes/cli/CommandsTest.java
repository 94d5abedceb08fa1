package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Command;

class CommandsTest {
  private static final String RATES = "gamma-poisson @/d.csv --count n --no-plot ";
  private static final String CURVE = "regression @/d.csv --x x --y n --no-plot ";

  private Workspace work;

  @BeforeEach
  void writeData(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("d.csv", "x,n,e\n1,2,2\n2,3,2\n3,0,2\n4,4,2\n5,1,2\n");
    work.write("rates.csv", "Alpha,Beta\n1,1\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--prior jeffreys, 10.5, 5",
    "--exposure e, 10.5, 10",
    "--prior-shape 15 --prior-rate 2, 25, 7",
    "--prior-shape 15 --prior-scale 0.5, 25, 7",
    "--prior-mean 8 --prior-sd 2, 26, 7",
    // The 2.5% and 97.5% points of Gamma(1, 1) are -ln 0.975 and -ln 0.025.
    "--prior-interval 0.025317807984289876:3.6888794541139363, 11, 6",
    "--time x --half-life 1, 4, 1.9375"
  })
  void flagsShapeTheRate(String flags, double alpha, double beta) throws IOException {
    work.succeed(RATES + flags + " --out @/a");
    assertThat(work.number("a/posterior.csv", "Alpha")).isCloseTo(alpha, within(1e-9));
    assertThat(work.number("a/posterior.csv", "Beta")).isCloseTo(beta, within(1e-9));
  }

  @Test
  void aLogOfLumpsGetsItsQuietDaysAndItsDispersion() throws IOException {
    work.write("log.csv", "day\n" + "2026-03-01\n".repeat(9) + "2026-03-30\n".repeat(6));
    String learn = "gamma-poisson @/log.csv --time day --no-plot --out @/a";
    assertThat(work.run(learn).err()).contains("--count is required");
    work.succeed(learn + " --fill-days");
    assertThat(work.number("a/posterior.csv", "Dispersion Used")).isGreaterThan(7);
    work.succeed(learn + " --fill-days --dispersion none");
    assertThat(work.number("a/posterior.csv", "Alpha")).isEqualTo(15.5);
    assertThat(work.number("a/posterior.csv", "Beta")).isEqualTo(30);
  }

  @Test
  void levelAndThresholdReachThePosterior() throws IOException {
    work.write("d.csv", "n\n0\n");
    work.succeed(RATES + "--prior-shape 1 --prior-rate 0 --level 0.5 --threshold 2 --out @/a");
    assertThat(work.number("a/posterior.csv", "Upper")).isCloseTo(Math.log(4), within(1e-12));
    assertThat(work.number("a/posterior.csv", "P(Above Threshold)"))
        .isCloseTo(Math.exp(-2), within(1e-12));
  }

  @Test
  void repeatsAreRefusedSkippedOrAccepted() throws IOException {
    work.succeed(RATES + "--time x --out @/a");
    String again = RATES + "--time x --previous @/a/posterior.csv --out @/b";
    assertThat(work.run(again).err()).contains("already", "line 2 of");
    work.succeed(again + " --repeats skip");
    assertThat(work.number("b/posterior.csv", "Events")).isEqualTo(10);
    work.succeed(again + " --repeats accept");
    assertThat(work.number("b/posterior.csv", "Events")).isEqualTo(20);
  }

  @Test
  void theSummaryShowsWhatWasAskedFor() throws IOException {
    assertThat(work.succeed(RATES + "--threshold 2 --out @/a").out())
        .contains("Dispersion Used", "P(Above Threshold)")
        .doesNotContain("Alpha", "Variance");
    work.succeed(CURVE + "--out @/b");
    work.write("new.csv", "x,n,Quantile\n3,2,a\n9,2,b\n");
    assertThat(
            work.succeed(
                    "predict @/b/posterior.csv @/new.csv --quantile 0.9 --observed n --out @/c")
                .out())
        .containsPattern("Upper +Extrapolated +Quantile \\(#1\\) +P\\(At Most\\) +P\\(At Least\\)")
        .containsSubsequence(" false ", " true ");
  }

  @Test
  void aMissingValueWarnsOrFails() throws IOException {
    work.write("d.csv", "x,n\n1,NA\n2,3\n");
    assertThat(work.succeed(RATES + "--out @/a").err()).startsWith("Warning: ").contains("missing");
    assertThat(work.run(RATES + "--missing fail --out @/a").code()).isEqualTo(Main.REFUSED);
  }

  @Test
  void digitsThatMayBeDatesDoNotFadeAsNumbers() throws IOException {
    work.write("d.csv", "x,n\n20260331,4\n20260401,1\n");
    String fading = RATES + "--time x --half-life 1 --out @/a";
    for (String order : new String[] {"", " --date-order ymd"}) {
      work.succeed(fading + order);
      assertThat(work.number("a/posterior.csv", "Events")).isEqualTo(3);
    }
    work.write("d.csv", "x,n\n20260331.0,4\n20260332.0,1\n");
    work.succeed(fading);
    assertThat(work.number("a/posterior.csv", "Events")).isEqualTo(3);
  }

  @Test
  void aLineIsFittedGriddedAndScored() throws IOException {
    work.succeed(CURVE + "--prior flat --degree 1 --out @/a");
    assertThat(work.number("a/coefficients.csv", "Mean")).isCloseTo(2.3, within(1e-12));

    work.succeed(
        "grid @/a/posterior.csv --x-range=-1:1 --y-range 0:3 --x-steps 3 --y-steps 2 --width 300 --height 200 --pixel-density 2 --out @/a");
    assertThat(work.column("a/grid.csv", "X"))
        .containsExactlyInAnyOrder("-1", "-1", "0", "0", "1", "1");
    assertThat(ImageIO.read(work.folder().resolve("a/plot.png").toFile()).getWidth())
        .isEqualTo(600);

    work.succeed("predict @/a/posterior.csv @/d.csv --out @/b");
    work.succeed(
        "predict @/a/posterior.csv @/d.csv --weight e --quantile 0.5 --observed n --out @/c");
    assertThat(work.column("c/predictions.csv", "n")).containsExactly("2", "3", "0", "4", "1");
    assertThat(work.number("c/predictions.csv", "Quantile")).isCloseTo(2.2, within(1e-12));
    assertThat(work.number("c/predictions.csv", "Upper"))
        .isLessThan(work.number("b/predictions.csv", "Upper"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        RATES + "--prior learned --prior-shape 1 --prior-rate 1 | contradict",
        RATES + "--prior-shape 1 --prior-rate 1 --prior-scale 1 | contradict",
        RATES + "--prior-shape 1 | --prior-shape applies only",
        RATES + "--prior-rate 1 | --prior-rate applies only",
        RATES + "--prior-mean 1 | --prior-mean applies only",
        RATES + "--half-life 1 | with --time",
        RATES + "--accept-time-jumps | with --time",
        RATES + "--title T | without --no-plot",
        RATES + "--posterior-decimal comma | with --previous",
        RATES + "--count x | only once",
        RATES + "--missing zero | 'zero' is none of",
        CURVE + "--degree 1 --max-degree 2 | contradict",
        CURVE + "--noise-variance 1 | with --prior manual",
        "grid @/rates.csv --weight 2 | to a regression posterior",
        "grid @/rates.csv --steps 5 | --x-range",
        "grid @/rates.csv --decimal comma | with --data",
        "grid @/rates.csv --x-range 1-2 | not a range"
      })
  void flagsThatWouldBeIgnoredAreRefused(String line, String message) throws IOException {
    Workspace.Result result = work.run(line + " --out @/a");
    assertThat(result.code()).isEqualTo(Main.MISUSED);
    assertThat(result.err()).contains(message);
    assertThat(work.entries()).containsExactlyInAnyOrder("d.csv", "rates.csv");
  }

  static Stream<String> commands() {
    return Main.COMMANDS.stream().map(type -> type.getAnnotation(Command.class).name());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelp(String command) {
    assertThat(work.succeed(command + " --help").out()).contains("bayes-nodes " + command, "--out");
    assertThat(work.succeed("--help").out()).contains(command);
  }

  @Test
  void theDemoGivesTheTextbookResultsAndSixHeatMaps() throws IOException {
    Workspace.Result result = work.succeed("demo --out @/demo");
    assertThat(result.out()).contains("3.5714", "x^9");
    assertThat(work.number("demo/counts/posterior.csv", "Variance"))
        .isCloseTo(25.0 / 49, within(1e-15));
    assertThat(result.err())
        .hasLineCount(1)
        .contains("Set aside 3 rows", "line 42 ", "line 122 ", "line 202 ");
    assertThat(work.number("demo/counts/posterior.csv", "Alpha")).isEqualTo(25);
    // The bills have a step, and the demand's variance is 7 times its mean.
    assertThat(work.column("demo/bills/posterior.csv", "Shape").get(0)).startsWith("Smooth curve");
    assertThat(work.number("demo/demand/posterior.csv", "Dispersion Used")).isBetween(5.0, 9.0);
    assertThat(work.entries())
        .filteredOn(name -> name.matches("demo/heat-maps/.*/plot.png"))
        .hasSize(6);
  }
}
