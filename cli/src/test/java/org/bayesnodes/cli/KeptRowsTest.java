package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.NavigableSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a regression's posterior holds of the rows, and how it is continued and merged. */
class KeptRowsTest {
  private static final String HEADER = "day,x,team,site,y,n\n";
  private static final String CURVE = "regression --y y --x x --x team --no-plot ";
  private static final String RATE = "rate-regression --count n --x x --x team --no-plot ";

  @TempDir Path folder;
  private Workspace workspace;

  /** Salaries and counts, on days from the first. Site B has no rows after day 300. */
  private static String rows(int first, int count) {
    SplittableRandom random = new SplittableRandom(first);
    StringBuilder rows = new StringBuilder();
    for (int day = first; day < first + count; day++) {
      double x = 10 * random.nextDouble();
      int team = random.nextInt(3);
      double y =
          30_000
              * Math.exp(0.1 * x + 0.2 * team + 0.001 * (day % 1000) + 0.3 * random.nextGaussian());
      rows.append(
          "%d,%s,t%d,%s,%s,%d%n"
              .formatted(
                  day,
                  x,
                  team,
                  day < 300 && day % 3 == 0 ? "B" : "A",
                  y,
                  random.nextInt(3 + (int) x + team)));
    }
    return rows.toString();
  }

  @BeforeEach
  void write() throws IOException {
    workspace = new Workspace(folder);
    workspace.write("early.csv", HEADER + rows(0, 200));
    workspace.write("late.csv", HEADER + rows(200, 250));
    workspace.write("all.csv", HEADER + rows(0, 200) + rows(200, 250));
    workspace.write("none.csv", HEADER);
    workspace.write("empty.csv", "");
  }

  private void assertPredictsAs(String posterior, String expected) throws IOException {
    workspace.succeed("predict @/" + posterior + " @/all.csv --out @/found");
    workspace.succeed("predict @/" + expected + " @/all.csv --out @/wanted");
    for (String column : List.of("Prediction", "Upper")) {
      List<String> found = workspace.column("found/predictions.csv", column);
      List<String> wanted = workspace.column("wanted/predictions.csv", column);
      for (int i = 0; i < 450; i++) {
        assertThat(Double.parseDouble(found.get(i)))
            .isCloseTo(Double.parseDouble(wanted.get(i)), withinPercentage(1e-4));
      }
    }
  }

  /** How many of the rows' y are among the numbers that start at any byte of a coded cell. */
  private long readableResponses(String posterior) throws IOException {
    NavigableSet<Double> numbers = new TreeSet<>();
    for (String column : List.of("State", "Kept Rows")) {
      String cell = workspace.column(posterior, column).get(0);
      ByteBuffer bytes =
          ByteBuffer.wrap(
              cell.isEmpty()
                  ? new byte[0]
                  : Base64.getUrlDecoder().decode(cell.split("\\.", -1)[1]));
      for (int at = 0; at + Double.BYTES <= bytes.limit(); at++) {
        numbers.addAll(List.of(bytes.getDouble(at), Math.exp(bytes.getDouble(at))));
      }
    }
    return workspace.column("all.csv", "y").stream()
        .map(Double::parseDouble)
        .filter(y -> !numbers.subSet(y * (1 - 1e-9), y * (1 + 1e-9)).isEmpty())
        .count();
  }

  @Test
  void noResponseCanBeReadFromAPlainRunsPosterior() throws IOException {
    assertThat(workspace.succeed(CURVE + "@/all.csv --out @/plain").err()).isEmpty();
    assertThat(readableResponses("plain/posterior.csv")).isZero();
    assertThat(workspace.succeed(CURVE + "@/all.csv --previous @/empty.csv --out @/job").err())
        .contains("Kept Rows");
    assertThat(readableResponses("job/posterior.csv")).isEqualTo(450);
    workspace.succeed(CURVE + "@/all.csv --previous @/empty.csv --keep-rows 0 --out @/never");
    assertThat(readableResponses("never/posterior.csv")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {CURVE, RATE})
  void continuingWithoutRowsSaysWhatToSet(String fit) {
    workspace.succeed(fit + "@/early.csv --out @/plain");
    Workspace.Result refused =
        workspace.run(fit + "@/late.csv --previous @/plain/posterior.csv --out @/next");
    assertThat(refused.code()).isOne();
    assertThat(refused.err()).contains("--keep-rows");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CURVE,
        RATE,
        CURVE + "--time day --half-life 90 --group site ",
        RATE + "--time day --half-life 90 --group site "
      })
  void continuingAndMergingEqualOneBatch(String fit) throws IOException {
    workspace.succeed(fit + "@/all.csv --out @/batch");
    workspace.succeed(fit + "@/early.csv --keep-rows 1000 --out @/early");
    workspace.succeed(fit + "@/late.csv --previous @/early/posterior.csv --out @/continued");
    assertPredictsAs("continued/posterior.csv", "batch/posterior.csv");
    workspace.succeed(fit + "@/late.csv --keep-rows 1000 --out @/late");
    workspace.write(
        "both.csv", workspace.read("late/posterior.csv") + workspace.read("early/posterior.csv"));
    workspace.succeed(fit + "@/none.csv --previous @/both.csv --out @/merged");
    assertPredictsAs("merged/posterior.csv", "batch/posterior.csv");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"regression --y y", "regression --y y --degree 1", "rate-regression --count y"})
  void aHalfLifeFollowsAChange(String model) throws IOException {
    SplittableRandom random = new SplittableRandom(3);
    StringBuilder rows = new StringBuilder("day,x,y\n");
    for (int day = 0; day < 600; day++) {
      rows.append(
          "%d,%s,%d%n"
              .formatted(
                  day, random.nextDouble(), (day < 300 ? 100 : 200) + random.nextInt(-20, 21)));
    }
    workspace.write("step.csv", rows.toString());
    workspace.write("query.csv", "x\n0.5\n");
    workspace.succeed(model + " --x x --time day --half-life 30 --no-plot @/step.csv --out @/fit");
    workspace.succeed("predict @/fit/posterior.csv @/query.csv --out @/fit");
    assertThat(workspace.number("fit/predictions.csv", "Prediction"))
        .isCloseTo(200, withinPercentage(3));
  }

  @Test
  void aShortHistoryFitsASpreadsheetCellAndStandsForAllRows() throws IOException {
    workspace.write("many.csv", HEADER + rows(1000, 5000));
    String fit = CURVE + "--keep-rows 300 ";
    workspace.succeed(fit + "@/many.csv --out @/first");
    workspace.succeed(fit + "@/all.csv --previous @/first/posterior.csv --out @/next");
    assertThat(workspace.column("next/posterior.csv", "Kept Rows").get(0))
        .hasSizeBetween(1000, 32_767);
    assertThat(workspace.number("next/posterior.csv", "Rows")).isEqualTo(5450);
  }

  @Test
  void aBaselineIsALevelOfAPredictor() throws IOException {
    workspace.succeed(
        RATE + "@/all.csv --baseline team=t2 --interactions none --trend none --out @/fit");
    assertThat(workspace.column("fit/coefficients.csv", "Baseline"))
        .contains("t2")
        .doesNotContain("t0", "t1");
    assertThat(workspace.run(RATE + "@/all.csv --baseline site=A --out @/x").err())
        .contains("'site=A'", "'team'");
    assertThat(
            workspace.run(RATE + "@/all.csv --baseline team=t1 --baseline team=t2 --out @/x").err())
        .contains("Several");
    assertThat(
            workspace
                .run("regression --y y --x x --degree 1 --keep-rows 99 @/all.csv --out @/x")
                .code())
        .isEqualTo(2);
  }
}
