package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.bayesnodes.bench.Cases.Case;

/** Every feature through every host. All hosts and row orders must give the same answer. */
final class WidthSection {
  private static final double ROUNDING = 1e-8;

  private final Site site;
  private final Selection selection;
  private final List<String> hosts;

  WidthSection(Site site, Selection selection) {
    this.site = site;
    this.selection = selection;
    this.hosts = Width.HOSTS.stream().filter(host -> Width.isSelected(selection, host)).toList();
  }

  boolean needsKnime() {
    return hosts.stream().anyMatch(KnimeRow.BACKENDS::contains);
  }

  /** Adds core and the command line to KNIME's results, and prints all. */
  void run(Properties results, Failures failures) {
    Width.measure(selection, "core", CoreHost::new, results, failures);
    Width.measure(selection, "cli", data -> new CliHost(site, data, ""), results, failures);
    List<String> header = new ArrayList<>(List.of("Row", "Large: rows", "Groups"));
    hosts.forEach(host -> header.add(KnimeRow.BACKENDS.contains(host) ? "KNIME, " + host : host));
    Markdown table =
        new Markdown(
            "Width",
            "Each cell is 100 rows; then the large size. Both are sorted / shuffled, in milliseconds."
                + " Core's times, and KNIME's at 100 rows, are warm medians; the others"
                + " are single runs. Command-line times include Java's start.",
            header);
    for (Case each : Cases.ALL) {
      if (hosts.stream().anyMatch(host -> selection.has("width", each.name(), host))) {
        List<String> cells =
            new ArrayList<>(
                List.of(
                    each.name(),
                    Markdown.count(each.source().rows),
                    Markdown.count(each.source().groups)));
        for (String host : hosts) {
          cells.add(times(each, false, host, results) + "; " + times(each, true, host, results));
        }
        table.row(cells);
        for (boolean large : List.of(false, true)) {
          failures.attempt(
              each.name() + (large ? ", large answers" : ", small answers"),
              () -> requireAgreement(each, large, results));
        }
      }
    }
  }

  private static String times(Case each, boolean large, String host, Properties results) {
    List<String> times = new ArrayList<>();
    for (boolean sorted : List.of(true, false)) {
      String text =
          results.getProperty(
              Width.key(each.name(), Width.data(each.source(), large, sorted), host));
      times.add(text == null ? "-" : Markdown.milliseconds(Measurement.parse(text).seconds()));
    }
    return String.join(" / ", times);
  }

  private void requireAgreement(Case each, boolean large, Properties results) {
    Measurement first = null;
    for (boolean sorted : List.of(true, false)) {
      for (String host : hosts) {
        String key = Width.key(each.name(), Width.data(each.source(), large, sorted), host);
        if (results.containsKey(key)) {
          Measurement measured = Measurement.parse(results.getProperty(key));
          first = first == null ? measured : first;
          first.requireSameAnswer(measured, ROUNDING, key);
        }
      }
    }
  }
}
