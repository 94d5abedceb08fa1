package org.bayesnodes.bench.knime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bayesnodes.bench.Failures;
import org.bayesnodes.bench.Job;
import org.bayesnodes.bench.KnimeRow;
import org.bayesnodes.bench.KnimeRow.Part;
import org.bayesnodes.bench.knime.Workflow.Placed;
import org.bayesnodes.model.regression.Degree;
import org.knime.base.data.aggregation.AggregationMethods;
import org.knime.base.data.aggregation.ColumnAggregator;
import org.knime.base.node.preproc.groupby.GroupByNodeFactory;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DoubleValue;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.defaultnodesettings.SettingsModelFilterString;

/** Times our nodes and their peers on the same tables, and checks that the answers agree. */
final class Contests {
  private final Workflow workflow;
  private final String backend;
  private final Properties results;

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
    try (Race race = new Race()) {
      Job job = row.job();
      if (!job.node().appends()) {
        race.enter(Part.WITH_PICTURE, "", host.add(job.drawn()));
      }
      Placed ours = race.enter(Part.WITHOUT_PICTURE, "", host.add(job));
      switch (row.peer()) {
        case GROUP_BY -> enterGroupBy(race, host, ours);
        case POLYNOMIAL_LEARNER -> enterLearner(race, host, ours, job);
        case BARE -> enterBare(race, host, ours, job);
      }
      race.run()
          .forEach(
              (part, fastest) -> {
                results.setProperty(row.key(backend, part), String.valueOf(fastest.seconds()));
                results.setProperty(row.variantKey(backend, part), fastest.variant());
              });
      System.out.println(row.name() + ": " + race);
    }
  }

  private void enterGroupBy(Race race, KnimeHost host, Placed ours) throws Exception {
    DataTableSpec spec = host.source().table(1).getDataTableSpec();
    List<ColumnAggregator> sums =
        Stream.of("count", "exposure")
            .map(
                name ->
                    new ColumnAggregator(
                        spec.getColumnSpec(name), AggregationMethods.getMethod4Id("Sum_V2.5.2")))
            .toList();
    for (boolean inMemory : List.of(true, false)) {
      Placed peer = workflow.add(new GroupByNodeFactory(), List.of(host.source()));
      peer.set(
          false,
          model -> {
            new SettingsModelFilterString("grouByColumns", List.of("group"), List.of())
                .saveSettingsTo(model);
            ColumnAggregator.saveColumnAggregators(model, sums);
            model.addBoolean("inMemory", inMemory);
          });
      race.enter(Part.PEER, inMemory ? ", in memory" : ", by sorting", peer);
      requireSameSums(byGroup(peer, "Sum(count)"), byGroup(ours, "Events"));
      requireSameSums(byGroup(peer, "Sum(exposure)"), byGroup(ours, "Exposure"));
    }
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

  private void enterLearner(Race race, KnimeHost host, Placed ours, Job job) throws Exception {
    Placed peer =
        workflow.add(
            Workflow.factory(
                "org.knime.base",
                "org.knime.base.node.mine.regression.polynomial.learner2.PolyRegLearnerNodeFactory2"),
            List.of(host.source()));
    peer.set(
        false,
        model -> {
          model.addInt("degree", Degree.DEFAULT_HIGHEST);
          model.addString("targetColumn", "y");
          model.addInt("maxViewRows", 10_000);
          model.addStringArray("selectedColumns", "x");
        });
    race.enter(Part.PEER, "", peer);
    if (job.isAutomatic()) {
      requireSameNoise(peer, ours);
    } else {
      try (Placed copy = host.add(job)) {
        requireSameCoefficients(peer, copy);
      }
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

  private void enterBare(Race race, KnimeHost host, Placed ours, Job job) throws Exception {
    List<Placed> inputs = host.inputs(job);
    List<List<String>> reads =
        inputs.stream()
            .map(input -> input.equals(host.source()) ? job.columns() : posteriorColumns(job))
            .toList();
    boolean appends = job.node().appends();
    DataTableSpec passedOn =
        appends ? host.source().table(1).getDataTableSpec() : new DataTableSpec();
    Bare bare = new Bare(reads, ours.tables(), passedOn);
    for (Bare.Way way : Bare.Way.values()) {
      if (appends || way.part == Part.PEER) {
        Placed node = workflow.add(bare.node(way), inputs).set(true, model -> {});
        race.enter(way.part, ", by " + way.name().toLowerCase(Locale.ROOT), node);
        require(sizes(node).equals(sizes(ours)), "The bare node wrote other tables.");
      }
    }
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
