package org.bayesnodes.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class UpdateSiteIT {
  static final Path SITE = Path.of("../update-site/target/bayes-nodes-update-site.zip");

  @AutoClose private final FileSystem site;

  UpdateSiteIT() throws IOException {
    site = FileSystems.newFileSystem(SITE);
  }

  @Test
  void holdsOurFeatureAndBundlesOnly() throws IOException {
    assertThat(files(site))
        .filteredOn(file -> file.contains("/"))
        .map(file -> file.replaceFirst("_.*", ""))
        .containsExactlyInAnyOrder(
            "features/org.bayesnodes.feature",
            "plugins/org.bayesnodes.core",
            "plugins/org.bayesnodes.plugin");
  }

  @Test
  void installsWithoutKnimesSvgSupport() throws IOException {
    try (FileSystem metadata = FileSystems.newFileSystem(site.getPath("content.jar"))) {
      assertThat(Files.readAllLines(metadata.getPath("content.xml")))
          .filteredOn(line -> line.contains("org.knime.ext.svg"))
          .singleElement()
          .asString()
          .contains("optional='true'");
    }
  }

  @Test
  void holdsNoClassesOfKnime() throws IOException {
    for (String name : List.of("core", "plugin")) {
      try (FileSystem bundle = FileSystems.newFileSystem(bundle(site, name))) {
        assertThat(files(bundle))
            .filteredOn(file -> file.endsWith(".class"))
            .isNotEmpty()
            .allMatch(file -> file.startsWith("org/bayesnodes/"));
      }
    }
  }

  @Test
  void holdsTheLicenceOfEachLibrary() throws IOException {
    try (FileSystem core = FileSystems.newFileSystem(bundle(site, "core"))) {
      assertThat(Files.readString(core.getPath("META-INF/LICENSE"))).contains("Apache License");
      String notices = Files.readString(core.getPath("META-INF/THIRD-PARTY.md"));
      assertThat(files(core))
          .filteredOn(file -> file.endsWith(".jar"))
          .isNotEmpty()
          .allSatisfy(
              jar -> assertThat(notices).contains("`" + jar.replaceFirst("-\\d.*", "") + "`"));
    }
  }

  /** The jar of org.bayesnodes.NAME in the site. */
  static Path bundle(FileSystem site, String name) throws IOException {
    return site.getPath(
        files(site).stream()
            .filter(file -> file.startsWith("plugins/org.bayesnodes." + name + "_"))
            .findFirst()
            .orElseThrow());
  }

  private static List<String> files(FileSystem zip) throws IOException {
    try (Stream<Path> files = Files.walk(zip.getPath("/"))) {
      return files.filter(Files::isRegularFile).map(file -> file.toString().substring(1)).toList();
    }
  }
}
