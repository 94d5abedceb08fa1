package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Every feature through every host. All hosts and row orders must give the same answer. */
final class WidthSection {
  private final Site site;
  private final Selection selection;
  private final List<String> hosts;

  WidthSection(Site site, Selection selection) {
    this.site = site;
    this.selection = selection;
    this.hosts =
        Width.HOSTS.stream().filter(host -> !Width.cases(selection, host).isEmpty()).toList();
  }

  boolean needsKnime() {
    return hosts.stream().anyMatch(KnimeRow.BACKENDS::contains);
  }

  /** Adds core and the command line to KNIME's results, and prints all. */
  void run(Properties results) throws Exception {
    Width.measure(selection, "core", CoreHost::new, results);
    Width.measure(selection, "cli", data -> new CliHost(site, data, ""), results);
    List<String> header = new ArrayList<>(List.of("Row", "Rows"));
    hosts.forEach(host -> header.add(KnimeRow.BACKENDS.contains(host) ? "KNIME, " + host : host));
    Markdown table =
        new Markdown(
            "Width",
            "Each cell is sorted / shuffled. Core's times, and KNIME's at 100 rows, are warm medians; the others"
                + " are single runs. Command-line times include Java's start.",
            header);
    for (Width.Case each : Width.CASES) {
      for (int i = 0; i < Width.SIZES.size(); i += 2) {
        List<String> cells =
            new ArrayList<>(List.of(each.name(), Markdown.count(Width.SIZES.get(i).rows())));
        List<Measurement> all = new ArrayList<>();
        for (String host : hosts) {
          List<String> times = new ArrayList<>();
          for (Width.Size size : Width.SIZES.subList(i, i + 2)) {
            String key = Width.key(each, size, host);
            if (results.containsKey(key)) {
              Measurement measured = Measurement.parse(results.getProperty(key));
              all.add(measured);
              all.get(0).requireSameAnswer(measured, key);
              times.add(Markdown.time(measured.seconds()));
            }
          }
          cells.add(String.join(" / ", times));
        }
        if (!all.isEmpty()) {
          table.row(cells);
        }
      }
    }
  }
}
