package org.bayesnodes.bench.knime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.bayesnodes.bench.Failures;
import org.bayesnodes.bench.KnimeRow;
import org.bayesnodes.bench.Selection;
import org.bayesnodes.bench.Width;
import org.bayesnodes.harness.Backend;
import org.bayesnodes.harness.Knime;

/** Installs the update site into a copy of KNIME, and runs {@link Application} on each backend. */
public final class Launcher {
  private Launcher() {}

  /** Takes KNIME's folder, the site, this bundle, the folder of the run, and one for logs. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Path> paths = Stream.of(arguments).map(Path::of).toList();
    Path folder = paths.get(3);
    Selection selection = new Selection(Files.readAllLines(folder.resolve("selection")));
    Knime knime = Knime.install(paths.get(0), paths.get(1), folder, paths.get(4));
    knime.add(paths.get(2));
    Failures failures = new Failures();
    for (Backend backend : Backend.values()) {
      String name = backend.name().toLowerCase(Locale.ROOT);
      if (!KnimeRow.selected(selection, name).isEmpty() || Width.isSelected(selection, name)) {
        List<String> words = List.of(folder.toString(), name);
        failures.attempt(
            "KNIME, " + name,
            () -> knime.run(name, "org.bayesnodes.bench.run", words, backend.options()));
      }
    }
    Properties results = new Properties();
    failures.store(results);
    KnimeResults.append(results, folder);
  }
}
