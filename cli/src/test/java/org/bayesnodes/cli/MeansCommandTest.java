package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Means and their comparison through files. B earns 1 more on each day, and runs on the worse. */
class MeansCommandTest {
  private static final String LEARN =
      "regression --y y --weight n --group arm --time day --no-plot ";
  private static final String HEADER = "arm,day,n,y\n";
  private static final String EARLIER = "B,1,1,-9\nA,1,3,-10\nB,2,1,-10\nA,2,3,-11\n";
  private static final String LATER = "B,3,3,-19\nA,3,1,-20\nB,4,3,-20\nA,4,1,-21\n";

  private Workspace work;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("all.csv", HEADER + EARLIER + LATER);
  }

  private double difference(String flags) throws IOException {
    work.succeed("compare @/a/posterior.csv --no-plot --out @/b " + flags);
    return work.number("b/comparison.csv", "Difference");
  }

  @Test
  void theFlagsOfCompareReachCore() throws IOException {
    assertThat(work.succeed(LEARN + "@/all.csv --out @/a").out()).contains("Mean", "-17");
    assertThat(difference("--baseline A")).isCloseTo(1, within(1e-9));
    assertThat(difference("--against average")).isCloseTo(0.5, within(1e-9));
    assertThat(difference("--baseline A --ignore-periods")).isCloseTo(-4, within(1e-9));
    assertThat(work.run("compare @/a/posterior.csv --against average --baseline A --out @/b").err())
        .contains("--baseline", "--against average");
  }

  /** The file stands for those that users hold, so it is never written again. */
  @Test
  void aStoredPosteriorOfFormat3Continues() throws IOException {
    work.write(
        "stored.csv", Files.readString(Path.of("src/test/resources/format-3/means-posterior.csv")));
    work.write("later.csv", HEADER + LATER);
    work.succeed(LEARN + "@/later.csv --previous @/stored.csv --out @/a");
    assertThat(work.number("a/posterior.csv", "Mean")).isCloseTo(-17, within(1e-12));
    assertThat(difference("--baseline A")).isCloseTo(1, within(1e-9));
  }

  @Test
  void whatNeedsAPredictorSaysSo() {
    for (String command :
        new String[] {
          "regression --y y --season week",
          "regression --y y --degree 1",
          "rate-regression --count n"
        }) {
      assertThat(work.run(command + " @/all.csv --out @/a").err()).contains("predictor (x)");
    }
  }
}
