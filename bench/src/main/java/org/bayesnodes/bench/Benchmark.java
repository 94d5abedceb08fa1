package org.bayesnodes.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** Runs the selected rows, and prints the report. {@code bench/run} starts it. */
final class Benchmark {
  private Benchmark() {}

  /** Takes the project's folder, a scratch folder, and the names of sections or rows. */
  public static void main(String[] arguments) throws Exception {
    Site site = new Site(Path.of(arguments[0]), Path.of(arguments[1]));
    Selection selection = new Selection(List.of(arguments).subList(2, arguments.length));
    CoreSection core = new CoreSection(site, selection);
    PeersSection peers = new PeersSection(site, selection);
    TotalsSection totals = new TotalsSection(site, selection);
    MgcvSection mgcv = new MgcvSection(site, selection);
    AccuracySection accuracy = new AccuracySection(site, selection);
    KnimeSection knime = new KnimeSection(site, selection);
    WidthSection width = new WidthSection(site, selection);
    ScaleSection scale = new ScaleSection(site, selection);
    SparkSection spark = new SparkSection(site, selection);
    boolean needsKnime = knime.isSelected() || width.needsKnime();
    if (!selection.unknown().isEmpty()) {
      System.err.println(
          "No such section or row: " + selection.unknown() + ". See bench/README.md.");
      System.exit(2);
    }
    System.out.printf(
        "# Benchmark%n%n`%s`%n%n%s%n",
        ("bench/run " + String.join(" ", selection.names())).strip(), machine());

    Failures failures = new Failures();
    Properties results = new Properties();
    failures.attempt("core", () -> core.run(failures));
    failures.attempt("peers", () -> peers.run(failures));
    failures.attempt("totals", () -> totals.run(failures));
    failures.attempt("mgcv", () -> mgcv.run(failures));
    failures.attempt("accuracy", () -> accuracy.run(failures));
    if (needsKnime) {
      failures.attempt("knime", () -> results.putAll(knime.run(failures)));
    }
    failures.attempt("width", () -> width.run(results, failures));
    failures.attempt("scale", () -> scale.run(failures));
    failures.attempt("spark", spark::run);
    failures.print();
    System.exit(failures.isEmpty() ? 0 : 1);
  }

  private static String machine() throws IOException {
    Path cpu = Path.of("/proc/cpuinfo");
    List<String> lines = Files.exists(cpu) ? Files.readAllLines(cpu) : List.of();
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return String.format(
        Locale.ROOT,
        "%s, %d cores, %.0f GiB, %s; %s %s. Load average at the start: %.1f.",
        lines.stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.replaceFirst(".*?: ", ""))
            .findFirst()
            .orElse(system.getArch()),
        system.getAvailableProcessors(),
        system.getTotalMemorySize() / Math.pow(2, 30),
        system.getName(),
        System.getProperty("java.vm.name"),
        Runtime.version(),
        system.getSystemLoadAverage());
  }
}
