package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scheduled job loses no history by a slip. */
class NightsTest {
  private static final String LEARN = "gamma-poisson --count n --group site --no-plot --out @/a @/";
  private static final String CONTINUING = " --previous @/a/posterior.csv";

  private Workspace work;

  @BeforeEach
  void writeNights(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    Random random = new Random(1);
    for (int night = 1; night <= 3; night++) {
      work.write(
          night + ".csv",
          random
              .ints(20, 0, 100)
              .mapToObj(n -> "A," + n + "\n")
              .collect(Collectors.joining("", "site,n\n", "")));
    }
    work.write("none.csv", "");
  }

  private void learnTwoNights() {
    work.succeed(LEARN + "1.csv --previous @/none.csv");
    work.succeed(LEARN + "2.csv" + CONTINUING);
  }

  private void assertRefused(String line, String... parts) throws IOException {
    String files = work.read("a/posterior.csv") + work.read("a/posterior-before.csv");
    Workspace.Result result = work.run(line);
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).contains(parts);
    assertThat(work.read("a/posterior.csv") + work.read("a/posterior-before.csv")).isEqualTo(files);
  }

  private double rows() throws IOException {
    return work.number("a/posterior.csv", "Rows");
  }

  @Test
  void aFileThatComesTwiceCountsOnlyOnRequest() throws IOException {
    learnTwoNights();
    assertRefused(LEARN + "1.csv" + CONTINUING, "already counted", "--repeats");
    work.succeed(LEARN + "1.csv --repeats skip" + CONTINUING);
    assertThat(rows()).isEqualTo(40);
    work.succeed(LEARN + "1.csv --repeats accept" + CONTINUING);
    assertThat(rows()).isEqualTo(60);
  }

  @Test
  void aHistoryIsOverwrittenOnlyOnRequest() throws IOException {
    learnTwoNights();
    assertRefused(LEARN + "3.csv", "2 runs", "--previous", "--replace");
    assertRefused(LEARN + "3.csv --previous @/none.csv", "2 runs");
    work.succeed(LEARN + "3.csv --replace");
    assertThat(rows()).isEqualTo(20);
  }

  @Test
  void aFitMayBeRunAgainAndAHistoryContinuedFromItsCopy() throws IOException {
    for (int night = 1; night <= 3; night++) {
      work.succeed(LEARN + night + ".csv");
    }
    work.succeed(LEARN + "1.csv" + CONTINUING);
    work.write("copy.csv", work.read("a/posterior.csv"));
    work.succeed(LEARN + "2.csv --previous @/copy.csv");
    work.succeed(LEARN + "2.csv --previous @/copy.csv");
    assertThat(rows()).isEqualTo(60);
  }

  @Test
  void anEmptiedPosteriorIsNoFirstNight() throws IOException {
    learnTwoNights();
    String header = work.read("a/posterior.csv").lines().findFirst().orElseThrow() + "\n";
    for (String rest : List.of(header, "")) {
      work.write("a/posterior.csv", rest);
      assertRefused(LEARN + "3.csv" + CONTINUING, "is empty", "posterior-before.csv");
    }
    work.succeed(LEARN + "3.csv --replace" + CONTINUING);
    assertThat(rows()).isEqualTo(20);
  }

  @Test
  void aJobMayStartWithSeveralEmptyNights() throws IOException {
    work.write("a/posterior.csv", "");
    work.write("quiet.csv", "site,n\n");
    for (String night : List.of("quiet.csv", "quiet.csv", "1.csv", "quiet.csv", "2.csv")) {
      work.succeed(LEARN + night + CONTINUING);
    }
    assertThat(rows()).isEqualTo(40);
  }

  @Test
  void aLevelIsOneWithOrWithoutItsPoint() throws IOException {
    String learn = "regression --x x --category x --y y --no-plot --out @/a @/";
    work.write("1.csv", "x,y\n" + "7,0.1\n8,10.2\n7,-0.1\n8,9.8\n".repeat(5));
    work.write("2.csv", "x,y\n" + "7.0,2.1\n8.0,10.1\n7.0,1.9\n8.0,9.9\n".repeat(5));
    work.write("new.csv", "x\n7\n7.0\n");
    work.succeed(learn + "1.csv --previous @/none.csv");
    work.succeed(learn + "2.csv" + CONTINUING);
    work.succeed("predict @/a/posterior.csv @/new.csv --out @/b");
    assertThat(work.column("b/predictions.csv", "Prediction"))
        .hasSize(2)
        .allSatisfy(cell -> assertThat(Double.parseDouble(cell)).isBetween(0.8, 1.2));
  }

  @Test
  void rateRegressionFillsDays() throws IOException {
    work.write("log.csv", "day,n\n2026-01-01,1\n2026-01-04,2\n2026-01-10,1\n");
    String learn = "rate-regression @/log.csv --count n --x day --time day --no-plot --out @/a";
    assertThat(work.succeed(learn).err()).contains("--fill-days");
    assertThat(work.succeed(learn + " --fill-days").err()).doesNotContain("--fill-days");
    assertThat(rows()).isEqualTo(10);
  }

  /** The posterior has nine days of ten events. */
  @Test
  void filledDaysOfFormat2GoOnAndLeaveOutMissedNights() throws IOException {
    try (InputStream stored =
        getClass().getResourceAsStream("/format-2/filled-days-posterior.csv")) {
      Files.copy(stored, work.folder().resolve("old.csv"));
    }
    work.write("log.csv", "day,n\n2026-03-01,10\n");
    work.succeed(
        "gamma-poisson @/log.csv --count n --time day --fill-days --no-plot --previous @/old.csv --out @/a");
    assertThat(work.number("a/posterior.csv", "Events")).isEqualTo(100);
    assertThat(work.number("a/posterior.csv", "Exposure")).isEqualTo(10);
  }

  @Test
  void theLongestCellOfAPosteriorCanBeRead() throws IOException {
    String cell = "x".repeat(10_000_000);
    work.write("long.csv", "site,n,note,more\nA,1," + cell + ",\"" + cell + "\"\n");
    work.succeed(LEARN + "long.csv");
    assertThat(rows()).isEqualTo(1);
  }
}
