package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.check.CheckSettings;
import org.bayesnodes.operation.check.PredictiveCheck;
import org.bayesnodes.operation.compare.CompareGroups;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.grid.PredictiveGrid;
import org.bayesnodes.operation.invert.InversePrediction;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.bayesnodes.operation.totals.PredictiveTotals;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureFormat;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;
import org.jspecify.annotations.Nullable;

/** Runs jobs through core's operations, from a table in memory to tables in memory. */
final class CoreHost implements Host {
  private static final Monitor MONITOR =
      new Monitor() {
        private final Set<String> said = new HashSet<>();

        @Override
        public void warn(String message) {
          if (said.add(message)) {
            System.err.println("Warning: " + message);
          }
        }

        @Override
        public void progress(String step, double fraction) {}
      };

  private final Data data;
  private final MemoryTable table;
  private final Map<Job, MemoryTable> posteriors = new HashMap<>();

  /** A job's output tables, in the order of its ports. */
  record Output(List<MemoryTable> tables, Supplier<Figure> figure) {
    MemoryTable first() {
      return tables.get(0);
    }

    byte[] draw(PictureFormat format) {
      return Pictures.draw(figure, PictureSettings.DEFAULT.as(format), MONITOR).orElseThrow();
    }
  }

  CoreHost(Data data) {
    this.data = data;
    this.table = MemoryTable.of(data);
  }

  MemoryTable table() {
    return table;
  }

  @Override
  public Measurement measure(Job job, Clock clock) throws Exception {
    MemoryTable posterior = upstream(job);
    boolean readsText =
        job.node() != Node.COMPARE
            && job.columns().stream().anyMatch(name -> SimulatedRow.type(name) == ColumnType.TEXT);
    Output[] last = new Output[1];
    double seconds =
        clock.median(
            () -> {
              if (readsText) {
                table.renewText();
                collectIfLarge();
              }
            },
            () -> last[0] = run(job, posterior));
    if (job.node().learns()) {
      posteriors.put(job, last[0].first());
    }
    MemoryTable answers = last[0].tables().get(job.node().answersInCoefficients() ? 1 : 0);
    return Measurement.of(seconds, Arrays.stream(answers.numbers(job.answer())));
  }

  /** Keeps the cost of moving the renewed text out of the timed run. */
  private void collectIfLarge() {
    if (data.rows() > 10_000) {
      System.gc();
    }
  }

  /** A learner's posterior, which is learned only once. */
  MemoryTable posterior(Job learner) {
    MemoryTable posterior = posteriors.get(learner);
    if (posterior == null) {
      posterior = run(learner).first();
      posteriors.put(learner, posterior);
    }
    return posterior;
  }

  private @Nullable MemoryTable upstream(Job job) {
    return job.upstream() == null ? null : posterior(job.upstream());
  }

  Output run(Job job) {
    return run(job, upstream(job));
  }

  Output run(Job job, @Nullable MemoryTable posterior) {
    Output output =
        job.node().learns() ? learn(job, posterior) : use(job, Objects.requireNonNull(posterior));
    if (job.has(Setting.FORMAT)) {
      output.draw("svg".equals(job.get(Setting.FORMAT)) ? PictureFormat.SVG : PictureFormat.PNG);
    }
    return output;
  }

  private Output learn(Job job, @Nullable MemoryTable previous) {
    LearnOperation operation =
        new LearnOperation(
            CoreSettings.learner(job),
            CoreSettings.learning(job),
            table.schema(),
            previous == null ? null : previous.schema());
    MemoryTable posterior = new MemoryTable(operation.posteriorSchema());
    MemoryTable coefficients = new MemoryTable(operation.coefficientSchema());
    return new Output(
        List.of(posterior, coefficients),
        operation.run(table, previous, posterior, coefficients, MONITOR));
  }

  private Output use(Job job, MemoryTable posterior) {
    PosteriorLayout layout = PosteriorLayout.read(posterior);
    return switch (job.node()) {
      case GRID -> tabulate(CoreSettings.grid(job, job.gridSize(data)), posterior, table);
      case PREDICTOR -> {
        Predictor predictor = new Predictor(CoreSettings.predictor(job), layout, table.schema());
        MemoryTable rows = new MemoryTable(predictor.appendedSchema());
        predictor.run(posterior, table, rows, MONITOR);
        yield new Output(List.of(rows), CoreHost::noFigure);
      }
      case TOTALS -> {
        PredictiveTotals totals =
            new PredictiveTotals(CoreSettings.totals(job), layout, table.schema());
        MemoryTable rows = new MemoryTable(totals.schema());
        yield new Output(List.of(rows), totals.run(posterior, table, rows, MONITOR));
      }
      case INVERT -> {
        InversePrediction inverse =
            new InversePrediction(CoreSettings.inverse(job), layout, table.schema());
        MemoryTable rows = new MemoryTable(inverse.appendedSchema());
        inverse.run(posterior, table, rows, MONITOR);
        yield new Output(List.of(rows), CoreHost::noFigure);
      }
      case COMPARE -> {
        CompareGroups comparison = new CompareGroups(CoreSettings.comparison(job), layout);
        MemoryTable rows = new MemoryTable(comparison.schema());
        yield new Output(List.of(rows), comparison.run(posterior, rows, MONITOR));
      }
      case CHECK -> {
        PredictiveCheck check = new PredictiveCheck(CheckSettings.DEFAULT, layout, table.schema());
        MemoryTable rows = new MemoryTable(check.schema());
        yield new Output(List.of(rows), check.run(posterior, table, rows, MONITOR));
      }
      default -> throw new IllegalArgumentException(job.node() + " is a learner.");
    };
  }

  private static Figure noFigure() {
    return new Figure.Empty("This node draws nothing.");
  }

  /**
   * The default grid, without observations. A given x range keeps the picture from adding margins.
   */
  Output defaultGrid(Job job) {
    int steps = GridSettings.DEFAULT_STEPS;
    GridSettings settings =
        new GridSettings(
            new Range(-1, 1),
            null,
            steps,
            steps,
            null,
            GridSettings.MEAN_WEIGHT,
            null,
            null,
            Interval.DEFAULT_LEVEL);
    return tabulate(settings, posterior(job.learner()), null);
  }

  private static Output tabulate(
      GridSettings settings, MemoryTable posterior, @Nullable MemoryTable observations) {
    PredictiveGrid operation =
        new PredictiveGrid(
            settings,
            PosteriorLayout.read(posterior),
            observations == null ? null : observations.schema());
    List<MemoryTable> tables = new ArrayList<>();
    Function<Schema, Sink> start =
        schema -> {
          tables.add(new MemoryTable(schema));
          return tables.get(tables.size() - 1);
        };
    return new Output(tables, operation.write(posterior, observations, start, start, MONITOR));
  }
}
