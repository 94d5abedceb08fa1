package org.bayesnodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the source of all modules to the layers in docs/architecture.md. */
class LayersTest {
  private static final Path ROOT = Path.of("..");
  private static final Path CORE = Path.of("src/main/java/org/bayesnodes");
  private static final Pattern REFERENCE = Pattern.compile("org\\.bayesnodes\\.([a-z]+)\\.[A-Z]");

  /** The packages that the registry names are the models. */
  private static final Set<String> MODELS = references(CORE.resolve("registry/Models.java"));

  static {
    MODELS.remove("model");
  }

  private static final List<String> FOUNDATIONS =
      List.of("run", "value", "distribution", "algebra", "model");
  private static final List<String> PICTURES = List.of("plot");
  private static final List<String> OPERATIONS =
      List.of(
          "sorting",
          "table",
          "group",
          "time",
          "posterior",
          "prediction",
          "grid",
          "comparison",
          "inversion",
          "check",
          "learning");

  /** Any other package holds mathematics that models share, and lies below them. */
  private static boolean isBelowOperations(String name) {
    return !PICTURES.contains(name) && !OPERATIONS.contains(name) && !name.equals("registry");
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static Set<String> references(Path file) {
    return REFERENCE
        .matcher(text(file))
        .results()
        .map((MatchResult found) -> found.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<Path> sources(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> found = files.filter(file -> file.toString().endsWith(".java")).toList();
      assertThat(found).isNotEmpty();
      return found;
    }
  }

  private static String packageOf(Path file) {
    return CORE.relativize(file).getName(0).toString();
  }

  @Test
  void onlyTheRegistryNamesAModelInCore() throws IOException {
    assertThat(MODELS).contains("counts", "regression");
    for (Path file : sources(CORE)) {
      if (!packageOf(file).equals("registry")) {
        Set<String> others = references(file);
        others.remove(packageOf(file));
        assertThat(others).as(file.toString()).doesNotContainAnyElementsOf(MODELS);
      }
    }
  }

  @Test
  void modelsAndWhatLiesBelowThemKnowNothingOfTablesThreadsOrPictures() throws IOException {
    for (Path file : sources(CORE)) {
      if (isBelowOperations(packageOf(file))) {
        assertThat(references(file)).as(file.toString()).allMatch(LayersTest::isBelowOperations);
        if (!packageOf(file).equals("run")) {
          assertThat(text(file))
              .as(file.toString())
              .doesNotContainPattern(
                  "java\\.awt|java\\.util\\.concurrent|run\\.(Pipeline|Threads|Monitor)|\\.parallel");
        }
      }
    }
  }

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() throws IOException {
    for (Path file : sources(CORE)) {
      String own = packageOf(file);
      Set<String> used = references(file);
      if (FOUNDATIONS.contains(own)) {
        assertThat(used)
            .as(file.toString())
            .isSubsetOf(FOUNDATIONS.subList(0, FOUNDATIONS.indexOf(own) + 1));
      } else if (PICTURES.contains(own)) {
        assertThat(used).as(file.toString()).isSubsetOf("run", "value", "distribution", own);
      } else if (OPERATIONS.contains(own)) {
        used.removeIf(
            name ->
                FOUNDATIONS.contains(name) || PICTURES.contains(name) || name.equals("registry"));
        assertThat(used)
            .as(file.toString())
            .isSubsetOf(OPERATIONS.subList(0, OPERATIONS.indexOf(own) + 1));
      }
    }
  }

  /** A model's own node and command, with their settings, are named after it. */
  @Test
  void aHostNamesAModelOnlyInItsNodeAndCommand() throws IOException {
    Map<String, String> owners =
        Map.of(
            "counts",
            "GammaPoisson.*|RatePriorOptions.*",
            "shares",
            "BetaBinomial.*|SharePriorOptions.*",
            "regression",
            "PolynomialRegression.*|RegressionCommand.*",
            "ratecurve",
            "RateRegression.*");
    assertThat(owners).containsOnlyKeys(MODELS);
    for (String host : List.of("cli/src/main", "plugin/src", "spark/src/main")) {
      for (Path file : sources(ROOT.resolve(host))) {
        for (String model : references(file).stream().filter(MODELS::contains).toList()) {
          assertThat(file.getFileName().toString()).matches(owners.get(model));
        }
      }
    }
  }
}
