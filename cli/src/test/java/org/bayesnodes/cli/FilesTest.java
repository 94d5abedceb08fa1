package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
    assertThat(work.entries())
        .containsExactlyInAnyOrder("d.csv", "a", "a/posterior.csv", "a/posterior-before.csv");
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
    try (OutputFolder folder = new OutputFolder(previous.getParent(), null)) {
      folder.continueFrom(previous);
      folder.write("posterior.csv", new byte[1]);
      work.write("a/posterior.csv", "the other run's");
      assertThatThrownBy(folder::publish).hasMessageContaining("changed during this run");
    }
    assertThat(work.read("a/posterior.csv")).isEqualTo("the other run's");
  }

  @Test
  void aPosteriorThatIsReplacedIsKeptWhetherOrNotItIsContinued() throws IOException {
    work.succeed(RATES + "--out @/a");
    assertThat(work.entries()).doesNotContain("a/posterior-before.csv");
    String first = work.read("a/posterior.csv");
    work.succeed(RATES + "--previous @/a/posterior.csv --out @/a");
    assertThat(work.read("a/posterior-before.csv")).isEqualTo(first);
    String second = work.read("a/posterior.csv");
    work.succeed(RATES + "--replace --out @/a");
    assertThat(work.read("a/posterior-before.csv")).isEqualTo(second).isNotEqualTo(first);

    assertThat(work.run(RATES + "--previous @/a/posterior-before.csv --out @/a").err())
        .contains("would replace the input");
    work.write("a/posterior.csv", "");
    work.succeed(RATES + "--replace --previous @/a/posterior.csv --out @/a");
    assertThat(work.read("a/posterior-before.csv")).isEqualTo(second);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysAndTheFileBehindItIsMadeOrReplaced() throws IOException {
    Path link = link("a/posterior.csv", "../b/middle.csv");
    link("b/middle.csv", "rates.csv");
    work.succeed(RATES + "--out @/a");
    Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-------"));
    work.succeed(RATES + "--previous @/b/rates.csv --out @/a");
    assertThat(link).isSymbolicLink();
    assertThat(work.column("b/rates.csv", "Events")).containsExactly("4", "8");
    assertThat(work.column("a/posterior-before.csv", "Events")).containsExactly("2", "4");
    assertThat(work.entries()).noneMatch(name -> name.contains("/."));
    assertThat(Files.getPosixFilePermissions(link))
        .isEqualTo(Files.getPosixFilePermissions(link.resolveSibling("posterior-before.csv")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({
    "../d.csv, would replace the input",
    "../unmounted/rates.csv, whose folder is missing",
    "posterior.csv, form a loop",
    "coefficients.csv, linked to another output",
    ".., it is a folder"
  })
  void aLinkThatLeadsAstrayIsRefused(String target, String message) throws IOException {
    link("a/posterior.csv", target);
    work.write("d.csv", "x,n\n1,2\n2,3\n3,5\n4,4\n");
    assertThat(work.run("regression @/d.csv --x x --y n --out @/a").err()).contains(message);
    assertThat(work.entries()).containsExactlyInAnyOrder("d.csv", "a", "a/posterior.csv");
  }

  @Test
  void aPosteriorThatIsCutAnywhereWithinALineIsRefused() throws IOException {
    work.write("d.csv", "site,day,n\nA,100,2\nB,123,4\n");
    work.write("next.csv", "site,day,n\nA,200,2\n");
    String line = "gamma-poisson --count n --group site --time day --half-life 10 --no-plot ";
    work.succeed(line + "@/d.csv --out @/a");
    String whole = work.read("a/posterior.csv");
    // The last two ends are those of the whole text, with and without its line end.
    for (int end = whole.length() - 2; end > 0; end -= end > whole.length() - 30 ? 1 : 7) {
      if (whole.charAt(end - 1) != '\n' && whole.charAt(end) != '\n') {
        work.write("cut.csv", whole.substring(0, end));
        assertThat(work.run(line + "@/next.csv --previous @/cut.csv --out @/b").code())
            .as(whole.substring(0, end))
            .isEqualTo(Main.REFUSED);
      }
    }
    work.write("cut.csv", whole.substring(0, whole.indexOf('\n')));
    assertThat(work.run(line + "@/next.csv --previous @/cut.csv --out @/b").err())
        .contains("cut short");
  }

  @Test
  void aPriorThatWasTypedInNeedsNoLastLineEnd() throws IOException {
    work.write("p.csv", "Alpha,Beta\n15,2");
    work.succeed("predict @/p.csv @/d.csv --out @/a");
    assertThat(work.number("a/predictions.csv", "Prediction")).isEqualTo(7.5);
  }

  @Test
  void posteriorsMayBeJoinedEndToEnd() throws IOException {
    work.succeed(RATES + "--out @/a");
    work.write("d.csv", "site,n\n-3,10\n");
    work.succeed(RATES + "--out @/b");
    work.write("both.csv", work.read("a/posterior.csv") + work.read("b/posterior.csv"));
    work.write("d.csv", "site,n\n");
    work.succeed(RATES + "--previous @/both.csv --out @/c");
    assertThat(work.column("c/posterior.csv", "Events")).containsExactly("2", "14");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, windows-1252",
    "utf-16, x-UTF-16LE-BOM",
    "utf-16, UTF-16",
    "utf-16le, UTF-16LE"
  })
  void aNamedEncodingIsRead(String named, Charset written) throws IOException {
    Files.writeString(work.folder().resolve("d.csv"), "n,site\r\n2,Köln €", written);
    work.succeed(RATES + "--encoding " + named + " --out @/a");
    Files.writeString(work.folder().resolve("p.csv"), work.read("a/posterior.csv"), written);
    work.succeed(
        RATES
            + "--encoding %1$s --posterior-encoding %1$s --previous @/p.csv --out @/b"
                .formatted(named));
    assertThat(work.column("b/posterior.csv", "site")).containsExactly("Köln €");
    assertThat(work.column("b/posterior.csv", "Events")).containsExactly("4");
  }

  @Test
  void anUnknownEncodingIsRefused() {
    Workspace.Result result = work.run(RATES + "--encoding ansi --out @/a");
    assertThat(result.code()).isEqualTo(Main.MISUSED);
    assertThat(result.err()).contains("'ansi' is no encoding");
  }

  private Path link(String name, String target) throws IOException {
    Path link = work.folder().resolve(name);
    Files.createDirectories(link.getParent());
    return Files.createSymbolicLink(link, Path.of(target));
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
