package org.bayesnodes.bench.knime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.bayesnodes.bench.Clock;
import org.bayesnodes.bench.Data;
import org.bayesnodes.bench.Host;
import org.bayesnodes.bench.Job;
import org.bayesnodes.bench.Measurement;
import org.bayesnodes.bench.Node;
import org.bayesnodes.bench.Setting;
import org.bayesnodes.bench.knime.Workflow.Placed;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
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
  KnimeHost(Workflow workflow, Data data, boolean onDisk)
      throws InvalidSettingsException, InterruptedException {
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
      BufferedDataTable answers = node.table(job.node().answersInCoefficients() ? 2 : 1);
      return Measurement.of(seconds, Arrays.stream(numbers(answers, job.answer())));
    }
  }

  /** The executed nodes that feed the job's node, in the order of its ports. */
  List<Placed> inputs(Job job) throws Exception {
    Job upstream = job.upstream();
    if (upstream == null) {
      return List.of(source);
    }
    Placed learner = learners.get(upstream);
    if (learner == null) {
      learner = add(upstream).execute();
      learners.put(upstream, learner);
    }
    if (job.node() == Node.COMPARE) {
      return List.of(learner);
    }
    return job.node().learns() ? List.of(source, learner) : List.of(learner, source);
  }

  Placed add(Job job) throws Exception {
    NodeFactory<?> factory = Workflow.factory("org.bayesnodes.plugin", job.node().factoryClass());
    return workflow.add(factory, inputs(job)).set(onDisk, model -> configure(job, model));
  }

  private void configure(Job job, NodeSettings model) throws InvalidSettingsException {
    if (!job.node().appends()) {
      model.getNodeSettings("picture").addBoolean("draw", job.has(Setting.FORMAT));
    }
    if (job.node() == Node.GRID) {
      configureGrid(job, model.getNodeSettings(job.ofCounts() ? "counts" : "regression"));
    }
    if (job.node().learns()) {
      // A new learner proposes columns that the job may not have.
      model.addString(Setting.EXPOSURE.key, "<none>");
      model.addString(Setting.TRIALS.key, "<none>");
      model.addStringArray(Setting.X.key);
    }
    for (Map.Entry<Setting, String> entry : job.settings().entrySet()) {
      Setting setting = entry.getKey();
      String key = setting.key;
      String value = entry.getValue();
      switch (setting.form) {
        case COLUMN, TEXT -> model.addString(key, value);
        case COLUMNS -> model.addStringArray(key, job.words(setting).toArray(String[]::new));
        case WORD -> model.addString(key, value.toUpperCase(Locale.ROOT));
        case PICTURE ->
            model.getNodeSettings("picture").addString(key, value.toUpperCase(Locale.ROOT));
        case SWITCH -> model.addBoolean(key, true);
        case KEPT_ROWS -> {
          model.getNodeSettings("curve").addString("keepRows", "ALWAYS");
          model.getNodeSettings("curve").addInt(key, Integer.parseInt(value));
        }
        case STEPS_AHEAD -> {
          model.getNodeSettings("regression").addBoolean("useAhead", true);
          model.getNodeSettings("regression").addInt(key, Integer.parseInt(value));
        }
        case OPTIONAL_NUMBER -> {
          model.addBoolean("use" + Character.toUpperCase(key.charAt(0)) + key.substring(1), true);
          model.addDouble(key, Double.parseDouble(value));
        }
      }
    }
  }

  private void configureGrid(Job job, NodeSettings grid) {
    if (job.ofCounts()) {
      grid.addBoolean("useCountRange", true);
      grid.addDouble("countTo", job.gridSize(data));
      grid.addString("countColumn", job.response());
      grid.addString("exposureColumn", "exposure");
    } else {
      grid.addInt("xSteps", job.gridSize(data));
      grid.addInt("ySteps", job.gridSize(data));
    }
  }

  static double[] numbers(BufferedDataTable table, String name) {
    int column = table.getDataTableSpec().findColumnIndex(name);
    try (RowCursor cursor = table.cursor(TableFilter.materializeCols(column))) {
      return DoubleStream.generate(
              () -> {
                RowRead row = cursor.forward();
                return row.isMissing(column)
                    ? Double.NaN
                    : row.<DoubleValue>getValue(column).getDoubleValue();
              })
          .limit(table.size())
          .toArray();
    }
  }
}
