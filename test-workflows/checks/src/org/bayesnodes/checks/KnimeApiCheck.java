package org.bayesnodes.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNotNull;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/**
 * Holds each type in knime-api against the one that the plugin gets in this KNIME. The plugin can
 * use no other types, so this also shows that it uses no internal package.
 */
@RunWith(Parameterized.class)
public final class KnimeApiCheck {
  /**
   * InputTable's cursor, for the speed that docs/contributing/adding-a-node.md gives as the reason.
   */
  private static final Set<String> ACCEPTED =
      Set.of("RowCursor", "RowRead", "RowValueRead", "cursor/1");

  private static NoReference tags;

  @Parameter public Class<?> ours;

  @BeforeClass
  public static void findSources() throws IOException {
    String folder = System.getenv("KNIME_SOURCES");
    if (folder == null) {
      System.out.println("@noreference: SKIPPED, because KNIME_SOURCES is not set");
    } else {
      tags = new NoReference(Path.of(folder));
    }
  }

  @Parameters(name = "{0}")
  public static List<Class<?>> types() throws IOException, ClassNotFoundException {
    List<URL> urls = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (String module : List.of("core", "core-ui", "svg", "time")) {
      Path classes =
          Path.of(System.getProperty("project.root"), "knime-api", module, "target/classes");
      urls.add(classes.toUri().toURL());
      try (Stream<Path> files = Files.walk(classes)) {
        files
            .map(file -> classes.relativize(file).toString())
            .filter(file -> file.endsWith(".class") && !file.endsWith("package-info.class"))
            .forEach(file -> names.add(file.replace(".class", "").replace('/', '.')));
      }
    }
    ClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    List<Class<?>> types = new ArrayList<>();
    for (String name : names) {
      types.add(loader.loadClass(name));
    }
    assertThat(types).isNotEmpty();
    return types;
  }

  @Test
  public void statesOnlyWhatKnimeDoes() throws ReflectiveOperationException {
    assertThat(Signatures.differences(ours, real()))
        .as("signatures that differ in KNIME")
        .isEmpty();
  }

  @Test
  public void isInAPublicPackage() throws ClassNotFoundException {
    assertThat(Exports.isInternal(real())).isFalse();
  }

  @Test
  public void isMeantForClients() throws ClassNotFoundException, IOException {
    assumeNotNull(tags);
    assertThat(tags.hasSourceOf(real())).as("KNIME_SOURCES has its source").isTrue();
    Set<String> used = new TreeSet<>();
    for (Class<?> type = ours; type != null; type = type.getEnclosingClass()) {
      used.add(type.getSimpleName());
    }
    Stream.of(ours.getDeclaredMethods())
        .forEach(method -> used.add(method.getName() + "/" + method.getParameterCount()));
    Stream.of(ours.getConstructors())
        .forEach(made -> used.add(ours.getSimpleName() + "/" + made.getParameterCount()));
    Stream.of(ours.getFields()).forEach(field -> used.add(field.getName()));
    // A signature may state what the real type inherits.
    Set<String> tagged = new TreeSet<>(tags.taggedBeside(real()));
    for (Class<?> ancestor : Signatures.ancestors(real()).toList()) {
      tagged.addAll(tags.taggedBeside(ancestor));
    }
    used.retainAll(tagged);
    assertThat(used).as("what KNIME marks @noreference").isSubsetOf(ACCEPTED);
  }

  private Class<?> real() throws ClassNotFoundException {
    return Platform.getBundle("org.bayesnodes.plugin").loadClass(ours.getName());
  }
}
