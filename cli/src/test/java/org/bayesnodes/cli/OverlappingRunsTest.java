package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Several processes at one posterior. Each night has one event, so Events counts the nights. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class OverlappingRunsTest {
  private static final String NIGHT = "gamma-poisson @/d.csv --count n --no-plot ";
  private static final String CONTINUED = NIGHT + "--previous @/state/posterior.csv ";
  private static final int REPEATS = 25;

  private final List<Process> processes = new ArrayList<>();
  private Workspace work;
  private Path state;

  /** Runs one command many times, so that its runs overlap with others' far more than by chance. */
  static final class Repeater {
    public static void main(String[] args) throws InterruptedException {
      for (int i = 0; i < REPEATS; i++) {
        Console console =
            new Console(
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                false);
        if (Main.run(console, args) != 0) {
          System.exit(1);
        }
        Thread.sleep(10);
      }
    }
  }

  /** Locks a posterior until it is killed. */
  static final class Holder {
    public static void main(String[] args) throws Exception {
      try (PosteriorLock lock = PosteriorLock.tryAcquire(Path.of(args[0]))) {
        System.out.println(lock != null ? "Locked" : "Busy");
        Thread.sleep(120_000);
      }
    }
  }

  /** Adds to a number under the lock, with no pause, to race the removal of the lock's file. */
  static final class Counter {
    public static void main(String[] args) throws IOException {
      Path file = Path.of(args[0]);
      for (int added = 0; added < 1000; ) {
        try (PosteriorLock lock = PosteriorLock.tryAcquire(file)) {
          if (lock != null) {
            String next = String.valueOf(Integer.parseInt(Files.readString(file)) + 1);
            Files.writeString(file, next, StandardOpenOption.WRITE);
            added++;
          }
        }
      }
    }
  }

  @BeforeEach
  void feedTheFirstNight(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("d.csv", "n\n1\n");
    work.succeed(NIGHT + "--out @/state");
    state = folder.resolve("state/posterior.csv");
  }

  @AfterEach
  void endProcesses() {
    processes.forEach(Process::destroyForcibly);
  }

  @Test
  void noNightIsLostByAnyWayToTheFile() throws Exception {
    Files.createSymbolicLink(work.folder().resolve("alias"), state.getParent());
    Files.createSymbolicLink(
        Files.createDirectory(work.folder().resolve("other")).resolve("posterior.csv"), state);
    for (String out : List.of("state", "alias", "other")) {
      start(Repeater.class, CONTINUED + "--out @/" + out);
    }
    start(Repeater.class, "predict @/state/posterior.csv @/d.csv --out @/scores");
    awaitSuccess();
    assertThat(work.number("state/posterior.csv", "Events")).isEqualTo(1 + 3 * REPEATS);
    assertThat(log(0) + log(1) + log(2)).contains("Waiting for it");
    assertThat(work.entries()).noneMatch(name -> name.contains("/."));
  }

  @Test
  void theLockHasOneHolderAtATime() throws Exception {
    work.write("number", "0");
    for (int i = 0; i < 3; i++) {
      start(Counter.class, "@/number");
    }
    awaitSuccess();
    assertThat(work.read("number")).isEqualTo("3000");
  }

  @Test
  void aRunThatIsKilledBlocksNoOther() throws Exception {
    Process holder = startAndAwait(Holder.class, "@/state/posterior.csv", "Locked");
    Process waiting = startAndAwait(Main.class, CONTINUED + "--out @/state", "Waiting");
    holder.destroyForcibly();
    assertThat(waiting.waitFor()).isZero();
    assertThat(work.number("state/posterior.csv", "Events")).isEqualTo(2);
    assertThat(work.entries()).noneMatch(name -> name.contains("/."));
  }

  @Test
  void aRunThatWaitedReadsTheNewPosteriorAndReplacesNoneThatItHasNotRead() throws Exception {
    work.succeed(CONTINUED + "--out @/second");
    Process holder = startAndAwait(Holder.class, "@/state/posterior.csv", "Locked");
    Process branch = startAndAwait(Main.class, CONTINUED + "--out @/branch", "Waiting");
    Process fresh = startAndAwait(Main.class, NIGHT + "--out @/state", "Waiting");
    Files.writeString(state, work.read("second/posterior.csv"));
    holder.destroyForcibly();
    assertThat(branch.waitFor()).isZero();
    assertThat(work.number("branch/posterior.csv", "Events")).isEqualTo(3);
    assertThat(fresh.waitFor()).isEqualTo(Main.REFUSED);
    assertThat(log(2)).contains("changed during this run");
    assertThat(work.number("state/posterior.csv", "Events")).isEqualTo(2);
  }

  @Test
  void theWaitHasAnEnd() throws Exception {
    startAndAwait(Holder.class, "@/state/posterior.csv", "Locked");
    PrintWriter silent = new PrintWriter(Writer.nullWriter());
    try (PosteriorGuard guard =
        new PosteriorGuard(state, new Console(silent, silent, false), Duration.ofMillis(100))) {
      assertThatThrownBy(() -> guard.beforeReading(state))
          .hasMessageContaining("Run again when it has ended");
    }
  }

  private Process start(Class<?> main, String line) throws IOException {
    Process process = work.start(main, line, "log" + processes.size());
    processes.add(process);
    return process;
  }

  private Process startAndAwait(Class<?> main, String line, String word) throws Exception {
    Process process = start(main, line);
    int index = processes.size() - 1;
    while (process.isAlive() && !log(index).contains(word)) {
      Thread.sleep(20);
    }
    assertThat(log(index)).contains(word);
    return process;
  }

  private void awaitSuccess() throws Exception {
    for (int i = 0; i < processes.size(); i++) {
      assertThat(processes.get(i).waitFor()).as(log(i)).isZero();
    }
  }

  private String log(int index) throws IOException {
    return work.read("log" + index);
  }
}
