package org.bayesnodes.bench.knime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.bayesnodes.bench.Clock;
import org.bayesnodes.bench.Data;
import org.bayesnodes.bench.Host;
import org.bayesnodes.bench.Job;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.bench.Job.Node;
import org.bayesnodes.bench.Measurement;
import org.bayesnodes.bench.knime.Workflow.Placed;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeSettings;

/** Runs jobs through our installed nodes. */
final class KnimeHost implements Host {
  private final Workflow workflow;
  private final Data data;
  private final boolean onDisk;
  private final Placed source;
  private final Map<Job, Placed> learners = new HashMap<>();

  /** Empties the workflow, and puts the data into it. */
  KnimeHost(Workflow workflow, Data data, boolean onDisk) throws InvalidSettingsException {
    this.workflow = workflow;
    this.data = data;
    this.onDisk = onDisk;
    workflow.clear();
    source = workflow.add(PlainNode.source(data), List.of()).set(onDisk, model -> {}).execute();
  }

  Placed source() {
    return source;
  }

  @Override
  public Measurement measure(Job job, Clock clock) throws Exception {
    try (Placed node = add(job)) {
      double seconds = node.time(clock);
      return new Measurement(
          seconds, node.table(1).size(), Arrays.stream(numbers(node.table(1), job.answer())).sum());
    }
  }

  /** The executed nodes that feed the job's node, in the order of its ports. */
  List<Placed> inputs(Job job) throws Exception {
    Job upstream = job.upstream().orElse(null);
    if (upstream == null) {
      return List.of(source);
    }
    Placed learner = learners.get(upstream);
    if (learner == null) {
      learner = add(upstream).execute();
      learners.put(upstream, learner);
    }
    return job.node() == Node.LEARNER ? List.of(source, learner) : List.of(learner, source);
  }

  Placed add(Job job) throws Exception {
    String name =
        switch (job.node()) {
          case LEARNER -> job.ofCounts() ? "GammaPoissonUpdate" : "PolynomialRegression";
          case GRID -> "PredictiveGrid";
          case PREDICTOR -> "Predictor";
        };
    NodeFactory<?> factory =
        Workflow.factory("org.bayesnodes.plugin", "org.bayesnodes.knime." + name + "NodeFactory");
    return workflow.add(factory, inputs(job)).set(onDisk, model -> configure(job, model));
  }

  private void configure(Job job, NodeSettings model) throws InvalidSettingsException {
    if (job.node() != Node.PREDICTOR) {
      model.getNodeSettings("picture").addBoolean("draw", job.has(Feature.PICTURE));
    }
    if (job.node() == Node.GRID) {
      configureGrid(job, model.getNodeSettings(job.ofCounts() ? "counts" : "regression"));
      return;
    }
    if (job.node() == Node.LEARNER && job.ofCounts()) {
      model.addString("countColumn", job.target());
    } else if (job.node() == Node.LEARNER) {
      model.addString("shape", "POLYNOMIAL");
      model.addString("targetColumn", job.target());
      model.addStringArray("predictorColumns", job.predictors().toArray(String[]::new));
    }
    for (Feature feature : job.features()) {
      switch (feature) {
        case GROUPS -> model.addStringArray("groupColumns", "group");
        case EXPOSURE -> model.addString("exposureColumn", "exposure");
        case WEIGHTS -> model.addString("weightColumn", "weight");
        case HALF_LIFE -> {
          model.addString("timeColumn", "time");
          model.addBoolean("useHalfLife", true);
          model.addDouble("halfLife", Job.HALF_LIFE);
        }
        case LEARNED -> model.addString("prior", "LEARNED");
        case TEXTBOOK -> {
          model.addString("prior", "JEFFREYS");
          model.addString("dispersion", "NONE");
        }
        case SCORES -> {
          model.addString("observedColumn", job.target());
          model.addBoolean("useQuantile", true);
          model.addDouble("quantile", Job.QUANTILE);
        }
        case PREDICTORS, CONTINUING, PICTURE -> {}
      }
    }
  }

  private void configureGrid(Job job, NodeSettings grid) {
    if (job.ofCounts()) {
      grid.addBoolean("useCountRange", true);
      grid.addDouble("countTo", job.gridSize(data));
      grid.addString("countColumn", job.target());
      if (job.has(Feature.EXPOSURE)) {
        grid.addString("exposureColumn", "exposure");
      }
    } else {
      grid.addInt("xSteps", job.gridSize(data));
      grid.addInt("ySteps", job.gridSize(data));
    }
  }

  static double[] numbers(BufferedDataTable table, String name) {
    int column = table.getDataTableSpec().findColumnIndex(name);
    try (RowCursor cursor = table.cursor(TableFilter.materializeCols(column))) {
      return DoubleStream.generate(
              () -> cursor.forward().<DoubleValue>getValue(column).getDoubleValue())
          .limit(table.size())
          .toArray();
    }
  }
}
