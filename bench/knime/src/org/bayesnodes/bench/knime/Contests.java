package org.bayesnodes.bench.knime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bayesnodes.bench.Clock;
import org.bayesnodes.bench.Failures;
import org.bayesnodes.bench.Job;
import org.bayesnodes.bench.KnimeRow;
import org.bayesnodes.bench.Node;
import org.bayesnodes.bench.knime.Workflow.Placed;
import org.bayesnodes.regression.Degree;
import org.knime.base.data.aggregation.AggregationMethods;
import org.knime.base.data.aggregation.ColumnAggregator;
import org.knime.base.node.preproc.groupby.GroupByNodeFactory;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DoubleValue;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.defaultnodesettings.SettingsModelFilterString;

/** Times our nodes and their peers on the same tables, and checks that the answers agree. */
final class Contests {
  private static final Clock CLOCK = new Clock(0.5, 3);
  private static final Clock WARM = new Clock(0, CLOCK.leastRuns());

  private final Workflow workflow;
  private final String backend;
  private final Properties results;

  /** A peer's time, and how it was set. */
  private record Variant(String name, double seconds) {}

  Contests(Workflow workflow, String backend, Properties results) {
    this.workflow = workflow;
    this.backend = backend;
    this.results = results;
  }

  void run(List<KnimeRow> rows, Failures failures) throws Exception {
    Map<List<Object>, List<KnimeRow>> shared =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    row -> List.of(row.data(), isOnDisk(row)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    for (List<KnimeRow> some : shared.values()) {
      KnimeHost host = new KnimeHost(workflow, some.get(0).data(), isOnDisk(some.get(0)));
      for (KnimeRow row : some) {
        failures.attempt(row.name() + ", " + backend, () -> run(row, host));
      }
    }
  }

  private static boolean isOnDisk(KnimeRow row) {
    return row.peer() == KnimeRow.Peer.BARE;
  }

  private void run(KnimeRow row, KnimeHost host) throws Exception {
    boolean draws = !row.job().node().appends();
    if (draws) {
      try (Placed drawing = host.add(row.job().drawn())) {
        put(row, "on", drawing.time(CLOCK));
      }
    }
    try (Placed ours = host.add(row.job())) {
      put(row, "off", ours.time(draws ? WARM : CLOCK));
      List<Variant> variants =
          switch (row.peer()) {
            case GROUP_BY -> groupBy(host, ours);
            case POLYNOMIAL_LEARNER -> List.of(learner(host, ours, row.job()));
            case BARE -> bare(host, ours, row.job());
          };
      Variant best = Collections.min(variants, Comparator.comparing(Variant::seconds));
      put(row, "peer", best.seconds());
      put(row, "variant", best.name());
      System.out.println(row.name() + ": " + variants);
    }
  }

  private void put(KnimeRow row, String part, Object value) {
    results.setProperty(row.key(backend, part), value.toString());
  }

  private List<Variant> groupBy(KnimeHost host, Placed ours) throws Exception {
    DataTableSpec spec = host.source().table(1).getDataTableSpec();
    List<ColumnAggregator> sums =
        Stream.of("count", "exposure")
            .map(
                name ->
                    new ColumnAggregator(
                        spec.getColumnSpec(name), AggregationMethods.getMethod4Id("Sum_V2.5.2")))
            .toList();
    List<Variant> variants = new ArrayList<>();
    for (boolean inMemory : List.of(true, false)) {
      try (Placed peer = workflow.add(new GroupByNodeFactory(), List.of(host.source()))) {
        peer.set(
            false,
            model -> {
              new SettingsModelFilterString("grouByColumns", List.of("group"), List.of())
                  .saveSettingsTo(model);
              ColumnAggregator.saveColumnAggregators(model, sums);
              model.addBoolean("inMemory", inMemory);
            });
        double seconds = variants.isEmpty() ? peer.time(CLOCK) : challenge(peer, variants.get(0));
        variants.add(new Variant(inMemory ? ", in memory" : ", by sorting", seconds));
        requireSameSums(byGroup(peer, "Sum(count)"), byGroup(ours, "Events"));
        requireSameSums(byGroup(peer, "Sum(exposure)"), byGroup(ours, "Exposure"));
      }
    }
    return variants;
  }

  /** A second variant's time: its first run alone, if that is far behind. */
  private static double challenge(Placed peer, Variant best) throws Exception {
    double first = peer.time(Clock.ONCE);
    return first > 1.5 * best.seconds() ? first : peer.time(WARM);
  }

  private static Map<String, Double> byGroup(Placed node, String name) {
    int column = node.table(1).getDataTableSpec().findColumnIndex(name);
    Map<String, Double> values = new HashMap<>();
    node.table(1)
        .forEach(
            row ->
                values.put(
                    row.getCell(0).toString(),
                    ((DoubleValue) row.getCell(column)).getDoubleValue()));
    return values;
  }

  private static void requireSameSums(Map<String, Double> theirs, Map<String, Double> ours) {
    require(theirs.size() == ours.size(), "GroupBy has other groups.");
    theirs.forEach(
        (group, sum) ->
            require(
                Math.abs(ours.getOrDefault(group, Double.NaN) - sum) <= 1e-12 * sum,
                "GroupBy has another sum for " + group));
  }

  private Variant learner(KnimeHost host, Placed ours, Job job) throws Exception {
    try (Placed peer =
        workflow.add(
            Workflow.factory(
                "org.knime.base",
                "org.knime.base.node.mine.regression.polynomial.learner2.PolyRegLearnerNodeFactory2"),
            List.of(host.source()))) {
      peer.set(
          false,
          model -> {
            model.addInt("degree", Degree.DEFAULT_HIGHEST);
            model.addString("targetColumn", "y");
            model.addInt("maxViewRows", 10_000);
            model.addStringArray("selectedColumns", "x");
          });
      double seconds = peer.time(CLOCK);
      if (job.isAutomatic()) {
        requireSameNoise(peer, ours);
      } else {
        requireSameCoefficients(peer, ours);
      }
      return new Variant("", seconds);
    }
  }

  /** The shapes differ, so the fits are compared by the scatter that they leave. */
  private static void requireSameNoise(Placed peer, Placed ours) {
    double[] errors = KnimeHost.numbers(peer.table(2), "Prediction Error");
    double theirs = Math.sqrt(Arrays.stream(errors).map(e -> e * e).average().orElseThrow());
    double noise = KnimeHost.numbers(ours.table(1), "Noise SD")[0];
    require(
        Math.abs(noise - theirs) <= 0.05 * theirs,
        "The learner leaves the noise %s where we have %s.".formatted(theirs, noise));
  }

  private static void requireSameCoefficients(Placed peer, Placed ours) throws Exception {
    // Our coefficients are those of one degree, so it is fixed for the comparison.
    ours.set(
            false,
            model -> {
              model.addString("degreeChoice", "FIXED");
              model.addInt("degree", Degree.DEFAULT_HIGHEST);
            })
        .execute();
    // Least squares against our default prior. It lists the intercept last, and we list it first.
    double[] theirs = KnimeHost.numbers(peer.table(3), "Coeff.");
    double[] errors = KnimeHost.numbers(peer.table(3), "Std. Err.");
    double[] means = KnimeHost.numbers(ours.table(2), "Mean");
    require(theirs.length == means.length, "The learner has other terms.");
    for (int i = 0; i < theirs.length; i++) {
      double mean = means[(i + 1) % means.length];
      require(
          Math.abs(theirs[i] - mean) <= 0.1 * errors[i],
          "The learner has %s where we have %s.".formatted(theirs[i], mean));
    }
  }

  private List<Variant> bare(KnimeHost host, Placed ours, Job job) throws Exception {
    List<Placed> inputs = host.inputs(job);
    List<List<String>> reads =
        inputs.stream()
            .map(input -> input.equals(host.source()) ? job.columns() : posteriorColumns(job))
            .toList();
    int passedOn =
        job.node() == Node.PREDICTOR
            ? host.source().table(1).getDataTableSpec().getNumColumns()
            : 0;
    Bare bare = new Bare(reads, ours.tables(), passedOn);
    List<Variant> variants = new ArrayList<>();
    for (boolean byCursor : List.of(false, true)) {
      try (Placed peer = workflow.add(bare.node(byCursor), inputs).set(true, model -> {})) {
        double seconds = variants.isEmpty() ? peer.time(CLOCK) : challenge(peer, variants.get(0));
        variants.add(new Variant(byCursor ? ", by cursor" : ", by rows", seconds));
        require(sizes(peer).equals(sizes(ours)), "The bare node wrote other tables.");
      }
    }
    return variants;
  }

  private static List<String> posteriorColumns(Job job) {
    return job.ofCounts() ? List.of("group", "Alpha", "Beta") : List.of("State");
  }

  private static List<Long> sizes(Placed node) {
    return node.tables().stream().map(BufferedDataTable::size).toList();
  }

  private static void require(boolean agrees, String message) {
    if (!agrees) {
      throw new IllegalStateException(message);
    }
  }
}
