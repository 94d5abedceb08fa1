package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Predictive Totals against the Predictor, on the same posterior and rows. */
final class TotalsSection {
  private static final int ROWS = 1_000_000;
  private static final int GROUPS = 1000;
  private static final double TARGET = 2;
  private static final double TOLERANCE = 1e-8;
  private static final Clock WARM = new Clock(0.3, 3);

  private record Row(String name, Job learner) {}

  private static final List<Row> ALL =
      List.of(
          new Row("totals-counts", Job.RATES),
          new Row("totals-shares", Job.SHARES),
          new Row("totals-means", Job.MEANS),
          new Row("totals-polynomial", Job.POLYNOMIAL),
          new Row("totals-curve", Job.NOISY_CURVE),
          new Row("totals-amounts", Job.AMOUNTS),
          new Row("totals-rate", Job.RATE_CURVE),
          new Row("totals-logistic", Job.LOGISTIC));

  private record Run(Row row, String host) {}

  private final Site site;
  private final List<Run> runs;

  TotalsSection(Site site, Selection selection) {
    this.site = site;
    runs =
        Stream.of("core", "cli")
            .flatMap(host -> ALL.stream().map(row -> new Run(row, host)))
            .filter(run -> selection.has("totals", run.row().name(), run.host()))
            .toList();
  }

  void run(Failures failures) {
    Markdown table =
        new Markdown(
            "Totals against the Predictor",
            "1M shuffled rows. Counts, shares and means have 1,000 groups, which every total draws"
                + " its rows from. Core's times are warm medians, and the command line's single runs.",
            List.of("Row", "Host", "Predictor", "One total", "100", "100,000", "Target"));
    for (Run run : runs) {
      failures.attempt(run.row().name() + ", " + run.host(), () -> table.row(cells(run)));
    }
  }

  private List<String> cells(Run run) throws Exception {
    Job learner = run.row().learner();
    Job totals = learner.then(Node.TOTALS);
    Data data =
        totals
            .with(Setting.BY, "region customer")
            .data(ROWS, learner.has(Setting.GROUP) ? GROUPS : 1, false);
    boolean core = run.host().equals("core");
    Host host = core ? new CoreHost(data) : new CliHost(site, data, "");
    Clock clock = core ? WARM : Clock.ONCE;
    Measurement rows = host.measure(learner.then(Node.PREDICTOR).answering("Prediction"), clock);
    List<String> cells =
        new ArrayList<>(List.of(run.row().name(), run.host(), Markdown.time(rows.seconds())));
    double worst = 0;
    for (Job job :
        List.of(totals, totals.with(Setting.BY, "region"), totals.with(Setting.BY, "customer"))) {
      Measurement summed = host.measure(job.answering("Prediction"), clock);
      rows.requireSameSum(summed, TOLERANCE, run.row().name());
      double ratio = summed.seconds() / rows.seconds();
      cells.add(Markdown.time(summed.seconds()) + ", " + Markdown.ratio(ratio));
      worst = Math.max(worst, ratio);
    }
    cells.add(Markdown.atMost(worst, TARGET));
    return cells;
  }
}
