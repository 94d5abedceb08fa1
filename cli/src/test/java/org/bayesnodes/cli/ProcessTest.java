package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What takes a process of its own to show: a small heap, a signal, another locale. */
class ProcessTest {
  /** Only ends a run that hangs. Each takes a few seconds at most. */
  private static final int CAP_SECONDS = 60;

  private static final String CURVE = "regression @/d.csv --x x --y n ";

  private Workspace work;

  @BeforeEach
  void writeData(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("d.csv", "x,n\n1,2\n2,3\n3,0\n4,4\n5,1\n");
    work.write("huge.csv", "Alpha,Beta\n1e6,1e-6\n");
    work.succeed(CURVE + "--no-plot --out @/fit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        CURVE + "--degree 2000000000 | degree must be from 0 to",
        CURVE + "--x a --x b --x c --x d --x e --x f --x g --degree 30 | terms, and the limit",
        CURVE + "--width 10000 --height 10000 --pixel-density 8 | pixels, and the limit",
        "grid @/fit/posterior.csv --steps 100000 | limit",
        "grid @/huge.csv --x-range 1:2 --steps 100000 | limit"
      })
  void pastALimitTheRefusalIsClear(String line, String message) throws Exception {
    assertThat(refusal(line)).contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "3000000, predict @/long.csv @/d.csv, State",
    "100000000, predict @/long.csv @/d.csv, Allow a larger heap",
    "100000000, regression @/long.csv --x Rows --y R2, far too long"
  })
  void anEndlessCellIsRefused(int length, String line, String message) throws Exception {
    String state = work.column("fit/posterior.csv", "State").get(0);
    work.write(
        "long.csv", work.read("fit/posterior.csv").replace(state, state + "A".repeat(length)));
    assertThat(refusal(line)).contains(message);
  }

  @Test
  void aCountPredictiveWithAHugeMeanStaysSmall() throws Exception {
    assertThat(exitCode(start("predict @/huge.csv @/d.csv --out @/a"))).isZero();
    assertThat(work.number("a/predictions.csv", "Prediction")).isCloseTo(1e12, within(1.0));
    assertThat(exitCode(start("grid @/huge.csv --out @/a"))).as(work.read("log")).isZero();
    assertThat(Files.size(work.folder().resolve("a/grid.csv"))).isLessThan(10_000_000);
  }

  @Test
  void wideRowsPassThroughASmallHeap() throws Exception {
    String notes = ("," + "note".repeat(25)).repeat(100);
    work.write("wide.csv", "x" + notes + "\n" + ("2" + notes + "\n").repeat(5000));
    assertThat(exitCode(start("predict @/fit/posterior.csv @/wide.csv --out @/a"))).isZero();
    assertThat(work.read("log")).contains("5,000 rows");
  }

  /** As many for each megabyte as 100,000 in 256 MB. They are copies of one, with its rows. */
  @ParameterizedTest
  @CsvSource({"predict, predictions.csv", "totals --by g --no-plot, totals.csv"})
  void manyCurvesFitASmallHeap(String command, String file) throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    work.write(
        "one.csv",
        random
            .doubles(60)
            .mapToObj(
                x -> "only,%s,%s\n".formatted(x, Math.sin(9 * x) + random.nextGaussian() * x / 3))
            .collect(Collectors.joining("", "g,x,y\n", "")));
    work.succeed(
        "regression @/one.csv --x x --y y --group g --keep-rows 100 --no-plot --out @/one");
    List<String> stored = work.read("one/posterior.csv").lines().toList();
    List<String> groups =
        IntStream.range(0, 25_000).mapToObj(i -> "g" + i).collect(Collectors.toList());
    Stream<String> copies = groups.stream().map(group -> stored.get(1).replaceFirst("only", group));
    Files.write(
        work.folder().resolve("many.csv"),
        Stream.concat(Stream.of(stored.get(0)), copies).toList());
    Collections.shuffle(groups, new Random(1));
    work.write("rows.csv", "g,x\n" + String.join(",0.5\n", groups) + ",0.5\n");
    work.write("row.csv", "g,x\nonly,0.5\n");
    work.succeed(command + " @/one/posterior.csv @/row.csv --out @/b");

    assertThat(exitCode(start(command + " @/many.csv @/rows.csv --out @/a")))
        .as(work.read("log"))
        .isZero();
    assertThat(work.column("a/" + file, "Upper"))
        .hasSameSizeAs(groups)
        .containsOnly(work.column("b/" + file, "Upper").get(0));
  }

  @Test
  void aFullHeapGetsAMessage() throws Exception {
    work.write(
        "d.csv",
        IntStream.range(0, 2_000_000)
            .mapToObj(i -> i + ",1\n")
            .collect(Collectors.joining("", "x,n\n", "")));
    assertThat(refusal("gamma-poisson @/d.csv --count n --group x"))
        .contains("Out of memory", "JAVA_OPTS");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(CAP_SECONDS)
  void aRunThatIsStoppedLeavesTheOldFiles(boolean killed) throws Exception {
    Path grid = work.write("a/grid.csv", "old");
    Process process = start("grid @/fit/posterior.csv --steps 7000 --out @/a");
    try {
      while (work.entries().stream().noneMatch(name -> name.endsWith("bands.csv"))) {
        Thread.sleep(20);
      }
    } finally {
      exitCode(killed ? process.destroyForcibly() : stop(process));
    }
    assertThat(grid).hasContent("old");
    assertThat(grid.getParent().toFile().list((folder, name) -> !killed || !name.startsWith(".")))
        .containsExactly("grid.csv");
  }

  @Test
  void localeAndTimeZoneChangeNothing() throws Exception {
    work.write("d.csv", "TIME;I\n29 April 2026 02:30;1.234,0\n29.03.2026 02:30;3\n");
    String line =
        "gamma-poisson @/d.csv --count i --time time --half-life 2.5 --missing fail --no-plot --out ";
    String summary = work.succeed(line + "@/a").out();
    String posterior = work.read("a/posterior.csv");
    Process process =
        start(
            line + "@/a",
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Duser.timezone=Europe/Berlin",
            "-Dfile.encoding=US-ASCII");
    assertThat(exitCode(process)).isZero();
    assertThat(work.read("a/posterior.csv")).isEqualTo(posterior);
    assertThat(work.read("log")).endsWith(summary);
  }

  /** A pool without threads stands for one that other work keeps busy. */
  @ParameterizedTest
  @ValueSource(ints = {0, 7})
  void theNumberOfThreadsChangesNothing(int threads) throws Exception {
    StringBuilder data = new StringBuilder("g,x,n\n");
    for (int i = 0; i < 100_000; i++) {
      data.append(i % 7 == 0 ? i % 4000 : 0)
          .append(',')
          .append(Math.sin(i))
          .append(',')
          .append(i % 13)
          .append('\n');
    }
    work.write("d.csv", data.toString());
    String line = CURVE + "--group g --no-plot --out @/";
    work.succeed(line + "a");
    String option = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + threads;
    assertThat(exitCode(start(line + "b", option))).as(work.read("log")).isZero();
    for (String table : List.of("posterior.csv", "coefficients.csv")) {
      assertThat(
              Files.mismatch(
                  work.folder().resolve("a/" + table), work.folder().resolve("b/" + table)))
          .isEqualTo(-1);
    }
  }

  private String refusal(String line) throws Exception {
    assertThat(exitCode(start(line + " --out @/a"))).as(work.read("log")).isEqualTo(Main.REFUSED);
    assertThat(work.entries()).noneMatch(name -> name.equals("a") || name.startsWith("."));
    assertThat(work.read("log")).startsWith("Error: ").hasLineCount(1);
    return work.read("log");
  }

  private Process start(String line, String... options) throws IOException {
    return work.start(Main.class, line, "log", options);
  }

  private static Process stop(Process process) {
    process.destroy();
    return process;
  }

  private static int exitCode(Process process) throws InterruptedException {
    try {
      assertThat(process.waitFor(CAP_SECONDS, TimeUnit.SECONDS)).as("ends by itself").isTrue();
      return process.exitValue();
    } finally {
      process.destroyForcibly();
    }
  }
}
