package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Posteriors of every format version open and continue. The files stand for those that users hold,
 * so they are never written again.
 */
class StoredFormatTest {
  private static final String CURVES = "src/test/resources/format-2/curves/";

  @TempDir Path folder;

  /** The stored posterior, and the data that it came from with later rows. */
  private Workspace prepare(int format, String posterior, String data, String later)
      throws IOException {
    Path fixtures = Path.of("src/test/resources");
    Workspace workspace = new Workspace(folder);
    String earlier = Files.readString(fixtures.resolve("format-1").resolve(data));
    workspace.write(
        "stored.csv", Files.readString(fixtures.resolve("format-" + format).resolve(posterior)));
    workspace.write("later.csv", earlier.lines().findFirst().orElseThrow() + "\n" + later);
    workspace.write("earlier.csv", earlier);
    workspace.write("all.csv", earlier + later);
    return workspace;
  }

  private static void assertSame(Workspace workspace, String file, String... columns)
      throws IOException {
    for (String column : columns) {
      List<String> expected = workspace.column("expected/" + file, column);
      List<String> actual = workspace.column("actual/" + file, column);
      assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
      for (int i = 0; i < actual.size(); i++) {
        assertThat(Double.parseDouble(actual.get(i)))
            .isCloseTo(Double.parseDouble(expected.get(i)), withinPercentage(1e-7));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void counts(int format) throws IOException {
    Workspace workspace =
        prepare(
            format,
            "counts-posterior.csv",
            "counts.csv",
            "A,2026-03-03,1,1\nB,2026-03-03,3,2\n,2026-03-03,2,2\n");
    String update = "gamma-poisson --count n --exposure hours --group site --time day --no-plot ";
    workspace.succeed(update + "@/later.csv --previous @/stored.csv --out @/actual");
    workspace.succeed(update + "@/all.csv --prior-shape 2 --prior-rate 1 --out @/expected");
    assertThat(workspace.number("actual/posterior.csv", "Alpha")).isEqualTo(10);
    assertSame(workspace, "posterior.csv", "Alpha", "Beta", "Rows", "Log Evidence", "Dispersion");
    assertThat(workspace.run(update + "@/earlier.csv --previous @/stored.csv --out @/x").err())
        .contains("already");
  }

  @Test
  void rateCurves() throws IOException {
    Workspace workspace =
        prepare(
            2,
            "rate-regression-posterior.csv",
            "counts.csv",
            "A,2026-03-03,1,1\nB,2026-03-03,3,2\n");
    workspace.succeed("predict @/stored.csv @/later.csv --out @/actual");
    assertThat(workspace.number("actual/predictions.csv", "Prediction"))
        .isCloseTo(4.180040850306918, withinPercentage(1e-7));

    // Format 2 has left out the row without a site.
    workspace.write("all.csv", workspace.read("all.csv").replaceAll("(?m)^,.*\n", ""));
    String fit =
        "rate-regression --count n --exposure hours --x day --x site --time day --no-plot ";
    workspace.succeed(fit + "@/later.csv --previous @/stored.csv --out @/actual");
    workspace.succeed(fit + "@/all.csv --out @/expected");
    assertSame(workspace, "posterior.csv", "Rows", "Dispersion");
    assertSame(workspace, "coefficients.csv", "Mean", "SD");
  }

  @Test
  void shares() throws IOException {
    Workspace workspace = new Workspace(folder);
    Path fixtures = Path.of("src/test/resources/format-2");
    String later = "A,2026-03-03,1,30\nB,2026-03-03,2,20\n";
    workspace.write("stored.csv", Files.readString(fixtures.resolve("shares-posterior.csv")));
    workspace.write("later.csv", "site,day,k,n\n" + later);
    workspace.write("all.csv", Files.readString(fixtures.resolve("shares.csv")) + later);
    String update = "beta-binomial --successes k --trials n --group site --time day --no-plot ";
    workspace.succeed(update + "@/later.csv --previous @/stored.csv --out @/actual");
    workspace.succeed(update + "@/all.csv --prior-alpha 1 --prior-beta 9 --out @/expected");
    assertThat(workspace.number("actual/posterior.csv", "Alpha")).isEqualTo(10);
    assertSame(workspace, "posterior.csv", "Alpha", "Beta", "Rows", "Log Evidence", "Dispersion");
  }

  @ParameterizedTest
  @CsvSource({
    "1,automatic,''",
    "1,manual,' --noise-variance 0.01'",
    "1,flat,''",
    "2,automatic,''",
    "2,manual,' --noise-variance 0.01'",
    "2,flat,''"
  })
  void curves(int format, String prior, String flags) throws IOException {
    Workspace workspace =
        prepare(
            format,
            prior + "-posterior.csv",
            "curves.csv",
            "a,30,2030,0.2,2.9,1\nb,31,2031,1.4,3.6,2\n");
    String fit =
        "regression --x u --x v --y y --weight w --group g --time day --degree 2 --no-plot --prior "
            + prior
            + flags;
    workspace.succeed(fit + " @/earlier.csv --out @/again");
    workspace.succeed("predict @/stored.csv @/all.csv --out @/actual");
    workspace.succeed("predict @/again/posterior.csv @/all.csv --out @/expected");
    assertSame(workspace, "predictions.csv", "Prediction", "Upper");

    workspace.succeed(fit + " @/later.csv --previous @/stored.csv --out @/actual");
    workspace.succeed(fit + " @/all.csv --out @/expected");
    assertSame(workspace, "posterior.csv", "Rows", "Noise SD", "R2");
    assertSame(workspace, "coefficients.csv", "Mean", "SD");
  }

  /** The predictions are those that release 1.1 gave. The skewed curve has no Kept Rows. */
  @ParameterizedTest
  @CsvSource({
    "plain,plain",
    "log,amount",
    "zeros,claim",
    "skewed,wait",
    "seasons,series",
    "thinned,plain",
    "rate,n",
    "thinned-rate,n"
  })
  void curvesOfFormat2PredictWhatTheyDid(String name, String observed) throws IOException {
    Workspace workspace = new Workspace(folder);
    workspace.write(
        "expected/predictions.csv", Files.readString(Path.of(CURVES + name + "-predictions.csv")));
    workspace.succeed(
        "predict %1$s%2$s-posterior.csv %1$squery.csv --observed %3$s --out @/actual"
            .formatted(CURVES, name, observed));
    assertSame(
        workspace,
        "predictions.csv",
        "Prediction",
        "Prediction SD",
        "Lower",
        "Upper",
        "Curve Lower",
        "Curve Upper",
        "P(At Most)",
        "Log Density");
  }

  @ParameterizedTest
  @CsvSource({
    "thinned, regression --y plain --weight w --x x --x shop",
    "thinned-rate, rate-regression --count n --exposure w --x shop --x x"
  })
  void thinnedCurvesOfFormat2Continue(String name, String fit) throws IOException {
    Workspace workspace = new Workspace(folder);
    String rows = CURVES + "rows.csv";
    workspace.write("none.csv", Files.readAllLines(Path.of(rows)).get(0) + "\n");
    workspace.succeed(
        fit
            + " --no-plot @/none.csv --previous "
            + CURVES
            + name
            + "-posterior.csv --out @/actual");
    workspace.succeed(fit + " --no-plot " + rows + " --out @/expected");
    assertThat(workspace.number("actual/posterior.csv", "Rows")).isEqualTo(600);
    assertThat(workspace.column("actual/posterior.csv", "Model").get(0)).startsWith("BN3:");
    for (String run : List.of("actual", "expected")) {
      workspace.succeed("predict @/%1$s/posterior.csv %2$s --out @/%1$s".formatted(run, rows));
    }
    List<String> wanted = workspace.column("expected/predictions.csv", "Prediction");
    List<String> lower = workspace.column("actual/predictions.csv", "Curve Lower");
    List<String> upper = workspace.column("actual/predictions.csv", "Curve Upper");
    assertThat(IntStream.range(0, 600))
        .as("rows whose 95% band holds the fit to all the rows")
        .filteredOn(
            i ->
                Double.parseDouble(lower.get(i)) < Double.parseDouble(wanted.get(i))
                    && Double.parseDouble(wanted.get(i)) < Double.parseDouble(upper.get(i)))
        .hasSizeGreaterThanOrEqualTo(570);
  }

  @Test
  void aCurveOfFormat2FadesFromItsLastTime() throws IOException {
    Workspace workspace = new Workspace(folder);
    StringBuilder later = new StringBuilder("day,series\n");
    for (int day = 1; day <= 28; day++) {
      later.append("2026-02-%02d,%d%n".formatted(day, 50 + day * day % 5));
    }
    workspace.write("later.csv", later.toString());
    String fit =
        "regression @/later.csv --y series --x day --time day --half-life 5 --accept-time-jumps --no-plot";
    workspace.succeed(fit + " --previous " + CURVES + "seasons-posterior.csv --out @/actual");
    workspace.succeed(fit + " --out @/expected");
    assertThat(workspace.number("actual/posterior.csv", "Rows")).isEqualTo(178);
    assertThat(workspace.number("actual/posterior.csv", "Noise SD"))
        .isCloseTo(workspace.number("expected/posterior.csv", "Noise SD"), withinPercentage(5));
  }

  /** The predictions are those that the posterior gave when it was written. */
  @Test
  void outcomesOfFormat3PredictWhatTheyDidAndContinue() throws IOException {
    String stored = "src/test/resources/format-3/logistic-";
    String earlier = Files.readString(Path.of(stored + "rows.csv"));
    String later = "31,basic,Left\n4,,Stayed\n";
    Workspace workspace = new Workspace(folder);
    workspace.write("later.csv", earlier.lines().findFirst().orElseThrow() + "\n" + later);
    workspace.write("all.csv", earlier + later);
    workspace.write(
        "expected/predictions.csv", Files.readString(Path.of(stored + "predictions.csv")));

    workspace.succeed(
        "predict %1$sposterior.csv %1$squery.csv --observed status --out @/actual"
            .formatted(stored));
    assertSame(
        workspace, "predictions.csv", "Probability", "Curve Lower", "Curve Upper", "Log Density");
    assertThat(workspace.column("actual/predictions.csv", "Predicted Outcome"))
        .isEqualTo(workspace.column("expected/predictions.csv", "Predicted Outcome"));

    String fit =
        "logistic-regression --successes status --success left --x months --x plan --no-plot ";
    workspace.succeed(fit + "@/later.csv --previous " + stored + "posterior.csv --out @/actual");
    workspace.succeed(fit + "@/all.csv --out @/expected");
    for (String run : List.of("actual", "expected")) {
      workspace.succeed("predict @/%1$s/posterior.csv @/all.csv --out @/%1$s".formatted(run));
    }
    assertThat(workspace.number("actual/posterior.csv", "Rows")).isEqualTo(202);
    assertSame(workspace, "predictions.csv", "Probability", "Curve Upper");
  }

  @Test
  void automaticCurves() throws IOException {
    Workspace workspace =
        prepare(
            2,
            "automatic-shape-posterior.csv",
            "curves.csv",
            "a,30,2030,0.2,2.9,1\nb,31,2031,1.4,3.6,2\n");
    // The stored fit is read, and not made again, so these hold whatever a later fit would find.
    workspace.succeed("predict @/stored.csv @/earlier.csv --out @/actual");
    assertThat(workspace.number("actual/predictions.csv", "Prediction"))
        .isCloseTo(3.062300961743426, withinPercentage(1e-7));
    assertThat(workspace.number("actual/predictions.csv", "Upper"))
        .isCloseTo(3.3365721069248, withinPercentage(1e-7));
    String fit = "regression --x u --x v --x g --y y --weight w --season 5 --no-plot";
    workspace.succeed(fit + " @/later.csv --previous @/stored.csv --out @/actual");
    workspace.succeed(fit + " @/all.csv --out @/expected");
    assertSame(workspace, "posterior.csv", "Rows", "Noise SD", "R2");
  }
}
