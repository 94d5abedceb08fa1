package org.bayesnodes.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** A private copy of a KNIME installation, with our feature installed as a user would do it. */
public final class Knime {
  private static final int MINUTES_PER_RUN = 30;

  private final Path scratch;
  private final Path home;
  private final Path logs;

  private Knime(Path scratch, Path logs) {
    this.scratch = scratch;
    this.home = scratch.resolve("knime");
    this.logs = logs;
  }

  /**
   * Copies the installation, and has the copy's p2 director install the zipped update site.
   *
   * @param scratch an empty folder for the copy and its workspaces, which the caller deletes
   * @param logs where each run's output goes
   */
  public static Knime install(Path original, Path site, Path scratch, Path logs)
      throws IOException, InterruptedException {
    Knime knime = new Knime(scratch.toAbsolutePath(), Files.createDirectories(logs));
    String copy = knime.home.toString();
    knime.execute("copy", List.of("cp", "-RL", original.toString(), copy));
    knime.execute("copy", List.of("chmod", "-R", "u+w", copy));
    knime.run(
        "install",
        "org.eclipse.equinox.p2.director",
        List.of(
            "-repository",
            "jar:" + site.toAbsolutePath().toUri() + "!/",
            "-installIU",
            "org.bayesnodes.feature.feature.group",
            "-destination",
            copy),
        List.of());
    return knime;
  }

  /** Whether a bundle of this name is installed. */
  public boolean has(String bundle) throws IOException {
    return Files.readAllLines(bundleList()).stream()
        .anyMatch(line -> line.startsWith(bundle + ","));
  }

  /** Does the runs as if a bundle were not installed. */
  public <T> T without(String bundle, Callable<T> runs) throws Exception {
    List<String> all = Files.readAllLines(bundleList());
    Files.write(bundleList(), all.stream().filter(line -> !line.startsWith(bundle + ",")).toList());
    try {
      return runs.call();
    } finally {
      Files.write(bundleList(), all);
    }
  }

  /** Adds a bundle that no update site holds, for all later runs. */
  public void add(Path bundle) throws IOException {
    try (JarFile jar = new JarFile(bundle.toFile())) {
      Attributes manifest = jar.getManifest().getMainAttributes();
      String name = manifest.getValue("Bundle-SymbolicName").replaceFirst(";.*", "");
      Files.copy(bundle, home.resolve("plugins/" + name + ".jar"));
      Files.writeString(
          bundleList(),
          "%s,%s,plugins/%s.jar,4,false%n"
              .formatted(name, manifest.getValue("Bundle-Version"), name),
          StandardOpenOption.APPEND);
    }
  }

  /**
   * Runs an application in a new workspace, with usage statistics off.
   *
   * @param name names the log file
   * @param options JVM options, on top of those in knime.ini
   * @return what it printed
   * @throws IOException if it does not exit with 0
   */
  public String run(String name, String application, List<String> arguments, List<String> options)
      throws IOException, InterruptedException {
    Path workspace = Files.createTempDirectory(scratch, "workspace");
    Path settings = workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings");
    Files.writeString(
        Files.createDirectories(settings).resolve("org.knime.workbench.core.prefs"),
        "knime.sendAnonymousStatistics=false\n");

    List<String> command = new ArrayList<>();
    // KNIME's test runner opens a display, though it shows nothing.
    if (application.startsWith("org.knime.testing.")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      command.addAll(List.of("xvfb-run", "--auto-servernum"));
    }
    command.addAll(
        List.of(
            home.resolve("knime").toString(),
            "-nosplash",
            "-consoleLog",
            "--launcher.suppressErrors",
            "--launcher.appendVmargs"));
    command.addAll(List.of("-data", workspace.toString(), "-application", application));
    command.addAll(arguments);
    command.addAll(
        List.of(
            "-vmargs",
            "-Dknime.globaltimer.disable=true",
            "-Djava.io.tmpdir=" + Files.createTempDirectory(scratch, "tmp")));
    command.addAll(options);
    return execute(name, command);
  }

  private Path bundleList() {
    return home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
  }

  private String execute(String name, List<String> command)
      throws IOException, InterruptedException {
    Path log = logs.resolve(name + ".log").toAbsolutePath();
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      if (!process.waitFor(MINUTES_PER_RUN, TimeUnit.MINUTES)) {
        throw new IOException(
            "%s did not end in %d minutes. See %s".formatted(name, MINUTES_PER_RUN, log));
      }
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    String output = Files.readString(log);
    if (process.exitValue() != 0) {
      throw new IOException(
          "%s exited with %d. From %s:%n%s"
              .formatted(
                  name,
                  process.exitValue(),
                  log,
                  output.replaceAll("(?m)^\\s+at (?!org\\.bayesnodes).*\\R", "")));
    }
    return output;
  }
}
