package org.bayesnodes.bench.knime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import org.bayesnodes.bench.Failures;
import org.bayesnodes.bench.KnimeRow;
import org.bayesnodes.bench.Selection;
import org.bayesnodes.bench.Width;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.knime.core.internal.CorePlugin;
import org.knime.core.node.KNIMEConstants;

/**
 * Takes a folder and the backend's name, and adds the selected measurements to the results there.
 */
public final class Application implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws Exception {
    CorePlugin.getInstance();
    context.applicationRunning();
    String[] arguments =
        (String[])
            Objects.requireNonNull(
                context.getArguments().get(IApplicationContext.APPLICATION_ARGS));
    Path folder = Path.of(arguments[0]);
    String backend = arguments[1];
    Selection selection = new Selection(Files.readAllLines(folder.resolve("selection")));
    Properties results = new Properties();
    results.setProperty(
        "version",
        "KNIME %s on Java %s, with a heap of %d MiB."
            .formatted(
                KNIMEConstants.VERSION, Runtime.version(), Runtime.getRuntime().maxMemory() >> 20));
    Failures failures = new Failures();
    try (Workflow workflow = new Workflow(Files.createDirectory(folder.resolve(backend)))) {
      Width.measure(
          selection, backend, data -> new KnimeHost(workflow, data, false), results, failures);
      new Contests(workflow, backend, results).run(KnimeRow.selected(selection, backend), failures);
    } finally {
      failures.store(results);
      KnimeResults.append(results, folder);
    }
    return EXIT_OK;
  }

  @Override
  public void stop() {}
}
