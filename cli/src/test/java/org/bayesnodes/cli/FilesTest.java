package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private static final String RATES = "gamma-poisson @/d.csv --count n --group site --no-plot ";

  private Workspace work;

  @BeforeEach
  void writeData(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("d.csv", "site,n\n=1+1,2\n-3,4\n");
  }

  @Test
  void aPosteriorIsReplacedByItsSuccessorAndFormulasStayText() throws IOException {
    work.write("a/posterior.csv", "");
    work.write("a/plot.png", "stale");
    work.succeed(RATES + "--previous @/a/posterior.csv --out @/a");
    work.succeed(RATES + "--previous @/a/posterior.csv --out @/a");
    assertThat(work.column("a/posterior.csv", "site")).containsExactly("'=1+1", "-3");
    assertThat(work.column("a/posterior.csv", "Events")).containsExactly("4", "8");
    assertThat(work.entries()).containsExactlyInAnyOrder("d.csv", "a", "a/posterior.csv");
  }

  @Test
  void aFailureLeavesEverythingAsItWas() throws IOException {
    work.succeed(RATES + "--out @/a");
    work.write("a/plot.png", "kept");
    String before = work.read("a/posterior.csv");
    work.write("d.csv", "site,n\n" + "A,1\n".repeat(50_000) + "A,oops\n");
    assertThat(work.run(RATES + "--previous @/a/posterior.csv --out @/a").code())
        .isEqualTo(Main.REFUSED);
    work.write("p.csv", "Alpha,Beta\n1,1\n");
    assertThat(work.run("predict @/p.csv @/d.csv --observed n --out @/b/c").err())
        .contains("line 50002");
    assertThat(work.read("a/posterior.csv")).isEqualTo(before);
    assertThat(work.entries())
        .containsExactlyInAnyOrder("d.csv", "p.csv", "a", "a/posterior.csv", "a/plot.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gamma-poisson @/a/posterior.csv --count n --out @/a/../a | would replace the input",
        RATES + "--previous @/none.csv --out @/a | there is no such file",
        RATES + "--previous @/a --out @/a | it is a folder",
        RATES + "--out @/d.csv/b | is not a folder",
        "gamma-poisson @/d.csv --count m --out @/a | --header-line"
      })
  void refusesPathsAndSaysWhy(String line, String message) throws IOException {
    work.write("a/posterior.csv", "n\n1\n");
    Workspace.Result result = work.run(line);
    assertThat(result.code()).isEqualTo(Main.REFUSED);
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(work.read("a/posterior.csv")).isEqualTo("n\n1\n");
  }

  @Test
  void aPosteriorThatAnotherRunHasReplacedIsKept() throws IOException {
    Path previous = work.write("a/posterior.csv", "old");
    try (OutputFolder folder = new OutputFolder(previous.getParent())) {
      folder.continueFrom(previous, "posterior.csv");
      folder.write("posterior.csv", new byte[1]);
      work.write("a/posterior.csv", "the other run's");
      assertThatThrownBy(folder::publish).hasMessageContaining("changed during this run");
    }
    assertThat(work.read("a/posterior.csv")).isEqualTo("the other run's");
  }

  @Test
  void whatAKilledRunLeftIsSweptOnceItIsOld() throws IOException {
    Path old = work.write(".bayes-nodes-unfinished-1/grid.csv", "");
    work.write(".bayes-nodes-unfinished-2/grid.csv", "");
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(0));
    work.succeed(RATES + "--out @/a");
    assertThat(work.entries())
        .contains(".bayes-nodes-unfinished-2")
        .doesNotContain(".bayes-nodes-unfinished-1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"gamma-poisson --count n --half-life 3", "regression --x x --y n --degree 1"})
  void aPosteriorContinuesAfterASpreadsheetHasSavedIt(String learner) throws IOException {
    String line = learner + " --group site --time day --no-plot ";
    work.write(
        "1.csv",
        "site,day,x,n\n1.5,2026-03-01,1,2\n1.5,2026-03-02,2,5\n1.5,2026-03-03,3,4\n1.5,2026-03-04,4,9\n");
    work.write("2.csv", "site,day,x,n\n1.5,2026-03-09,5,8\n");
    work.succeed(line + "@/1.csv --out @/a");
    String saved =
        work.read("a/posterior.csv")
            .replace(',', ';')
            .replaceAll("(?m)(^|;)(-?\\d+)\\.(?=\\d)", "$1$2,")
            .replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d)", "$3.$2.$1")
            .replace("\n", "\r\n");
    assertThat(saved).contains("\n1,5;", "04.03.2026");
    work.write("saved.csv", "\ufeff" + saved);
    work.succeed(line + "@/2.csv --previous @/a/posterior.csv --out @/b");
    work.succeed(line + "@/2.csv --previous @/saved.csv --out @/c");
    assertThat(work.read("c/posterior.csv")).isEqualTo(work.read("b/posterior.csv"));
  }
}
