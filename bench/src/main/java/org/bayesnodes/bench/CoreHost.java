package org.bayesnodes.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.conjugate.DispersionChoice;
import org.bayesnodes.counts.CountSettings;
import org.bayesnodes.counts.GammaPoisson;
import org.bayesnodes.counts.RatePrior;
import org.bayesnodes.distribution.Interval;
import org.bayesnodes.grid.GridSettings;
import org.bayesnodes.grid.PredictiveGrid;
import org.bayesnodes.learning.LearnOperation;
import org.bayesnodes.learning.LearnerSettings;
import org.bayesnodes.model.Learner;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.plot.PictureSettings;
import org.bayesnodes.plot.Pictures;
import org.bayesnodes.posterior.PosteriorLayout;
import org.bayesnodes.prediction.Predictor;
import org.bayesnodes.prediction.PredictorSettings;
import org.bayesnodes.regression.CoefficientPrior;
import org.bayesnodes.regression.Degree;
import org.bayesnodes.regression.Polynomial;
import org.bayesnodes.regression.PolynomialSettings;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.table.MissingValues;
import org.bayesnodes.time.Repeats;
import org.bayesnodes.time.TimeSettings;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** Runs jobs through core's operations, from a table in memory to tables in memory. */
final class CoreHost implements Host {
  private static final Monitor MONITOR =
      new Monitor() {
        @Override
        public void warn(String message) {
          // A warning means that rows, groups or the picture were left out.
          throw new IllegalStateException("Core warned: " + message);
        }

        @Override
        public void progress(String step, double fraction) {}
      };

  private final Data data;
  private final MemoryTable table;

  /** A job's output tables, in the order of its ports. */
  record Output(List<MemoryTable> tables, Supplier<Figure> figure) {
    MemoryTable first() {
      return tables.get(0);
    }

    byte[] draw() {
      return Pictures.draw(figure, PictureSettings.DEFAULT, MONITOR).orElseThrow();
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
    Output[] last = new Output[1];
    double seconds =
        clock.median(
            () -> {
              if (job.has(Feature.GROUPS)) {
                table.renewText();
                collectIfLarge();
              }
            },
            () -> last[0] = run(job, posterior));
    MemoryTable first = last[0].first();
    return new Measurement(seconds, first.size(), Arrays.stream(first.numbers(job.answer())).sum());
  }

  /** Keeps the cost of moving the renewed text out of the timed run. */
  private void collectIfLarge() {
    if (data.rows() > 10_000) {
      System.gc();
    }
  }

  Output run(Job job) {
    return run(job, upstream(job));
  }

  private Output run(Job job, @Nullable MemoryTable posterior) {
    Output output =
        switch (job.node()) {
          case LEARNER -> job.ofCounts() ? count(job, posterior) : regress(job, posterior);
          case GRID -> tabulate(job, Objects.requireNonNull(posterior));
          case PREDICTOR -> predict(job, Objects.requireNonNull(posterior));
        };
    if (job.has(Feature.PICTURE)) {
      output.draw();
    }
    return output;
  }

  private @Nullable MemoryTable upstream(Job job) {
    return job.upstream().map(learner -> run(learner).first()).orElse(null);
  }

  private Output count(Job job, @Nullable MemoryTable previous) {
    CountSettings settings =
        new CountSettings(
            job.target(),
            exposure(job),
            job.has(Feature.LEARNED)
                ? new RatePrior.Learned()
                : job.has(Feature.TEXTBOOK) ? new RatePrior.Jeffreys() : new RatePrior.Automatic(),
            null,
            job.has(Feature.TEXTBOOK) ? DispersionChoice.NONE : DispersionChoice.DEFAULT,
            false);
    return learn(GammaPoisson.learner(settings), job, previous);
  }

  private Output regress(Job job, @Nullable MemoryTable previous) {
    PolynomialSettings model =
        new PolynomialSettings(
            job.predictors(),
            job.target(),
            weight(job),
            Degree.DEFAULT,
            new CoefficientPrior.Automatic());
    return learn(Polynomial.learner(model), job, previous);
  }

  private Output learn(Learner<?> learner, Job job, @Nullable MemoryTable previous) {
    LearnOperation operation =
        new LearnOperation(
            learner, learning(job), table.schema(), previous == null ? null : previous.schema());
    MemoryTable posterior = new MemoryTable(operation.posteriorSchema());
    MemoryTable coefficients = new MemoryTable(operation.coefficientSchema());
    return new Output(
        List.of(posterior, coefficients),
        operation.run(table, previous, posterior, coefficients, MONITOR));
  }

  private Output tabulate(Job job, MemoryTable posterior) {
    int size = job.gridSize(data);
    GridSettings settings =
        new GridSettings(
            null,
            job.ofCounts() ? new Range(0, size) : null,
            size,
            size,
            null,
            1,
            job.ofCounts() ? job.target() : null,
            exposure(job),
            Interval.DEFAULT_LEVEL);
    return tabulate(settings, posterior, table);
  }

  /**
   * The default grid, without observations. A given x range keeps the picture from adding margins.
   */
  Output defaultGrid(Job job) {
    int steps = GridSettings.DEFAULT_STEPS;
    GridSettings settings =
        new GridSettings(
            new Range(-1, 1), null, steps, steps, null, 1, null, null, Interval.DEFAULT_LEVEL);
    return tabulate(settings, Objects.requireNonNull(upstream(job)), null);
  }

  private static Output tabulate(
      GridSettings settings, MemoryTable posterior, @Nullable MemoryTable observations) {
    PredictiveGrid operation =
        new PredictiveGrid(
            settings,
            PosteriorLayout.read(posterior),
            observations == null ? null : observations.schema());
    MemoryTable grid = new MemoryTable(operation.gridSchema());
    MemoryTable bands = new MemoryTable(operation.bandSchema());
    return new Output(
        List.of(grid, bands), operation.run(posterior, observations, grid, bands, MONITOR));
  }

  private Output predict(Job job, MemoryTable posterior) {
    boolean scores = job.has(Feature.SCORES);
    PredictorSettings settings =
        new PredictorSettings(
            exposure(job),
            weight(job),
            scores ? job.target() : null,
            scores ? Job.QUANTILE : null,
            Interval.DEFAULT_LEVEL,
            MissingValues.SKIP);
    Predictor predictor = new Predictor(settings, PosteriorLayout.read(posterior), table.schema());
    MemoryTable appended = new MemoryTable(predictor.appendedSchema());
    predictor.run(posterior, table, appended, MONITOR);
    return new Output(List.of(appended), () -> new Figure.Empty("The predictor draws nothing."));
  }

  private static LearnerSettings learning(Job job) {
    LearnerSettings learning =
        job.has(Feature.GROUPS)
            ? LearnerSettings.DEFAULT.groupedBy("group")
            : LearnerSettings.DEFAULT;
    return job.has(Feature.HALF_LIFE)
        ? learning.timedBy(new TimeSettings("time", Repeats.FAIL, false, Job.HALF_LIFE))
        : learning;
  }

  private static @Nullable String exposure(Job job) {
    return job.has(Feature.EXPOSURE) ? "exposure" : null;
  }

  private static @Nullable String weight(Job job) {
    return job.has(Feature.WEIGHTS) ? "weight" : null;
  }
}
