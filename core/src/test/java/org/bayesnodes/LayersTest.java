package org.bayesnodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the source of all modules to the layers in docs/contributing/architecture.md. */
class LayersTest {
  private static final Path ROOT = Path.of("..");
  private static final Path CORE = Path.of("src/main/java/org/bayesnodes");
  private static final Pattern REFERENCE =
      Pattern.compile("org\\.bayesnodes\\.([a-z]+(?:\\.[a-z]+)?)\\.[A-Z]");

  /** Core's folders, from the bottom up. */
  private static final List<String> LAYERS =
      List.of("base", "math", "contract", "data", "engine", "model", "picture", "operation");

  private static final String REGISTRY = "model.registry";

  /** The packages that the registry names are the models. */
  private static final Set<String> MODELS = references(CORE.resolve("model/registry/Models.java"));

  static {
    MODELS.removeIf(name -> !name.startsWith("model."));
  }

  private static int layerOf(String name) {
    return LAYERS.indexOf(name.replaceFirst("\\..*", ""));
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
    return CORE.relativize(file).getParent().toString().replace(File.separatorChar, '.');
  }

  @Test
  void onlyTheRegistryNamesAModelInCore() throws IOException {
    assertThat(MODELS).contains("model.counts", "model.regression");
    for (Path file : sources(CORE)) {
      if (!packageOf(file).equals(REGISTRY)) {
        Set<String> others = references(file);
        others.remove(packageOf(file));
        assertThat(others).as(file.toString()).doesNotContainAnyElementsOf(MODELS);
      }
    }
  }

  @Test
  void modelsAndTheirEnginesKnowNothingOfTablesThreadsOrPictures() throws IOException {
    for (String layer : List.of("math", "contract", "engine", "model")) {
      for (Path file : sources(CORE.resolve(layer))) {
        assertThat(references(file)).as(file.toString()).doesNotContain("data.table", "data.group");
        assertThat(text(file))
            .as(file.toString())
            .doesNotContainPattern(
                "java\\.awt|java\\.util\\.concurrent|run\\.(Pipeline|Threads|Monitor)|\\.parallel");
      }
    }
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() throws IOException {
    for (Path file : sources(CORE)) {
      int own = layerOf(packageOf(file));
      assertThat(own).as(file.toString()).isNotNegative();
      assertThat(references(file)).as(file.toString()).allMatch(name -> layerOf(name) <= own);
    }
  }

  @Test
  void picturesKnowNothingOfModelsOrTables() throws IOException {
    for (Path file : sources(CORE.resolve("picture"))) {
      assertThat(references(file))
          .as(file.toString())
          .allMatch(name -> name.equals("picture") || layerOf(name) <= layerOf("math"));
    }
  }

  @Test
  void noPackagesUseEachOtherInACircle() throws IOException {
    Map<String, Set<String>> uses = new TreeMap<>();
    for (Path file : sources(CORE)) {
      Set<String> used = uses.computeIfAbsent(packageOf(file), name -> new TreeSet<>());
      used.addAll(references(file));
      used.remove(packageOf(file));
    }
    int before;
    do {
      before = uses.size();
      uses.values().removeIf(used -> used.stream().noneMatch(uses::containsKey));
    } while (uses.size() < before);
    assertThat(uses).isEmpty();
  }

  /** A model's own node and command, with their settings, are named after it. */
  @Test
  void aHostNamesAModelOnlyInItsNodeAndCommand() throws IOException {
    Map<String, String> owners =
        Map.of(
            "model.counts",
            "GammaPoisson.*|RatePriorOptions.*",
            "model.shares",
            "BetaBinomial.*|SharePriorOptions.*",
            "model.regression",
            "PolynomialRegression.*|RegressionCommand.*",
            "model.means",
            "PolynomialRegression.*",
            "model.logistic",
            "LogisticRegression.*",
            "model.rateregression",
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
