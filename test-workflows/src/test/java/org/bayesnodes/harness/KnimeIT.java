package org.bayesnodes.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Installs the update site into a copy of the KNIME that ./build found, and tests it there. */
class KnimeIT {
  private static final String HOME = System.getenv("KNIME_HOME");
  private static final Path WORKFLOWS = Path.of("workflows").toAbsolutePath();
  private static final Path LOGS = Path.of("target/knime-logs").toAbsolutePath();

  @TempDir static Path scratch;
  private static Knime knime;
  private static List<String> original;

  @BeforeAll
  static void install() throws Exception {
    if (HOME == null) {
      String reason = "./build found no KNIME by -Dknime.home, KNIME_HOME or PATH";
      System.out.println("workflows: SKIPPED, because " + reason);
      System.out.println("dialogs: SKIPPED, because " + reason);
      abort("No KNIME was found");
    }
    original = listInstallation();
    knime = Knime.install(Path.of(HOME), UpdateSiteIT.SITE, scratch, LOGS);
    assertThat(knime.has("org.knime.testing.application"))
        .withFailMessage(
            "%s lacks KNIME's testing framework. See docs/contributing/building.md.", HOME)
        .isTrue();
    knime.add(Path.of("checks/target/checks.jar"));
  }

  @AfterAll
  static void theInstallationIsUnchanged() throws IOException {
    if (original != null) {
      assertThat(listInstallation()).isEqualTo(original);
    }
  }

  @Test
  void workflows() throws Exception {
    String pattern = System.getProperty("workflows", ".*");
    List<String> names =
        WorkflowExport.names(WORKFLOWS).stream().filter(name -> name.matches(pattern)).toList();
    assertThat(names).as("workflows to run").isNotEmpty();
    Map<String, List<String>> failed = new TreeMap<>();
    for (Backend backend : Backend.values()) {
      Path xml = LOGS.resolve("workflows-" + backend + ".xml");
      Files.deleteIfExists(xml);
      knime.run(
          "workflows-" + backend,
          "org.knime.testing.NGTestflowRunner",
          List.of(
              "-root",
              WORKFLOWS.toString(),
              "-include",
              "/(" + pattern + ")",
              "-loadSaveLoad",
              "-xmlResult",
              xml.toString()),
          options(backend));
      TestflowReport report = new TestflowReport(xml);
      for (String name : names) {
        for (String problem : report.problems(name)) {
          failed.computeIfAbsent(name, key -> new ArrayList<>()).add(backend + ": " + problem);
        }
      }
    }
    System.out.printf(
        "workflows: %d passed, %d failed%n", names.size() - failed.size(), failed.size());
    assertThat(failed).as("failed workflows, with details in %s", LOGS).isEmpty();
  }

  @Test
  void batchJob() throws Exception {
    Path job = scratch.resolve("batch-job");
    try (FileSystem export = FileSystems.newFileSystem(Path.of("target/examples/batch-job.knwf"));
        Stream<Path> files = Files.walk(export.getPath("batch-job"))) {
      for (Path file : files.toList()) {
        Files.copy(file, scratch.resolve(file.toString()));
      }
    }
    knime.run(
        "batch-job",
        "org.knime.product.KNIME_BATCH_APPLICATION",
        List.of(
            "-workflowDir=" + job,
            "-nosave",
            "-reset",
            "-workflow.variable=prior-shape,15,double",
            "-workflow.variable=prior-rate,2,double"),
        options(Backend.DEFAULT));
    Path out = job.resolve("data/out");
    // Gamma(15, 2) and the counts 2, 3, 0, 4, 1 give Gamma(25, 7), and P(0) = (7/8)^25.
    assertThat(first("Alpha", out.resolve("rate-posterior.csv"))).isEqualTo(25);
    assertThat(first("Beta", out.resolve("rate-posterior.csv"))).isEqualTo(7);
    assertThat(first("Probability", out.resolve("rate-grid.csv")))
        .isCloseTo(Math.pow(7.0 / 8, 25), within(1e-14));
    assertThat(first("Degree", out.resolve("curve-posterior.csv"))).isEqualTo(9);
    // The textbook's intercept, from 120-digit arithmetic.
    assertThat(first("Mean", out.resolve("curve-coefficients.csv")))
        .isCloseTo(0.2869618320307853, within(1e-10));
    assertThat(first("Lower", out.resolve("curve-bands.csv")))
        .isLessThan(first("Upper", out.resolve("curve-bands.csv")));
    assertThat(ImageIO.read(out.resolve("curve.png").toFile()).getWidth()).isEqualTo(800);
  }

  @ParameterizedTest
  @EnumSource
  void checks(Backend backend) throws Exception {
    String output =
        knime.run(
            "checks-" + backend,
            "org.bayesnodes.checks.run",
            List.of(),
            options(
                backend,
                "-Djava.awt.headless=true",
                "-Dproject.root=" + Path.of("..").toRealPath(),
                "-Dchecks=" + System.getProperty("checks", "")));
    assertThat(output.lines().filter(line -> line.startsWith("OK (")))
        .singleElement()
        .satisfies(line -> System.out.println("checks on the " + backend + " backend: " + line));
  }

  @Test
  void dialogs() throws Exception {
    Path pictures = Files.createDirectories(LOGS.resolve("dialogs"));
    String output =
        knime.run(
            "dialogs",
            "org.bayesnodes.checks.dialogs",
            List.of(),
            options(
                Backend.DEFAULT,
                "-Djava.awt.headless=true",
                "-Ddialogs=" + System.getProperty("dialogs", ""),
                "-Ddialogs.theme=" + System.getProperty("dialogs.theme", ""),
                "-Ddialogs.pictures=" + pictures));
    String result =
        output.lines().filter(line -> line.startsWith("dialogs: ")).findFirst().orElseThrow();
    System.out.println(result);
    assumeFalse(result.contains("SKIPPED"), result);
    assertThat(result)
        .as("the result, with details in %s", LOGS.resolve("dialogs.log"))
        .matches("dialogs: [1-9]\\d* passed, 0 failed");
  }

  @Test
  void picturesWithoutSvg() throws Exception {
    List<String> options =
        options(
            Backend.DEFAULT,
            "-Djava.awt.headless=true",
            "-Dchecks=PictureCheck",
            "-Dwithout.svg=true");
    String output =
        knime.without(
            "org.knime.ext.svg",
            () -> knime.run("without-svg", "org.bayesnodes.checks.run", List.of(), options));
    assertThat(output).contains("OK (");
  }

  private static List<String> options(Backend backend, String... more) {
    List<String> options = new ArrayList<>(backend.options());
    // These runs are too short to repay the optimising compiler.
    options.add("-XX:TieredStopAtLevel=1");
    options.addAll(List.of(more));
    return options;
  }

  /** A number from the first row of a CSV file that has no commas inside its cells. */
  private static double first(String column, Path csv) throws IOException {
    List<String> lines = Files.readAllLines(csv);
    int index = List.of(lines.get(0).split(",", -1)).indexOf('"' + column + '"');
    return Double.parseDouble(lines.get(1).split(",", -1)[index]);
  }

  private static List<String> listInstallation() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(HOME).toRealPath())) {
      return files
          .map(Path::toFile)
          .map(file -> file + " " + file.lastModified())
          .sorted()
          .toList();
    }
  }
}
