package org.bayesnodes.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.group.GroupWarnings;
import org.bayesnodes.group.Groups;
import org.bayesnodes.model.EmptyDays;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.Outcome;
import org.bayesnodes.model.Summariser;
import org.bayesnodes.model.Traits;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.ModelCell;
import org.bayesnodes.posterior.ModelText;
import org.bayesnodes.posterior.PosteriorLayout;
import org.bayesnodes.posterior.PosteriorRow;
import org.bayesnodes.posterior.Provenance;
import org.bayesnodes.posterior.StoredSummaries;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.bayesnodes.time.DaySpan;
import org.bayesnodes.time.Moment;
import org.bayesnodes.time.TimeOutputs;
import org.bayesnodes.time.TimeSettings;
import org.bayesnodes.time.Timeline;
import org.jspecify.annotations.Nullable;

/** One run of a learner: restore, read, pool, then fit and write. */
final class LearnerRun<S> {
  private final Learner<S> learner;
  private final LearnerSettings settings;
  private final LearnerColumns columns;
  private final Monitor monitor;
  private final Groups groups;
  private final @Nullable Timeline timeline;
  private final StoredSummaries<S> stored;

  /** The days of the rows and of the previous posterior, where those without rows are filled in. */
  private final DaySpan span = new DaySpan();

  /** The rows and outcomes of some consecutive groups. */
  private record Fitted(
      int from, List<Outcome> outcomes, BlockBuilder posterior, BlockBuilder coefficients) {}

  LearnerRun(
      Learner<S> learner, LearnerSettings settings, LearnerColumns columns, Monitor monitor) {
    this.learner = learner;
    this.settings = settings;
    this.columns = columns;
    this.monitor = monitor;
    groups = new Groups(columns.groups);
    timeline = settings.time() == null ? null : new Timeline(settings.time(), columns.timeType);
    stored = new StoredSummaries<>(learner, groups, provenance(0, 0));
  }

  private Provenance provenance(double longestStep, int batch) {
    return new Provenance(
        learner.recipe(),
        columns.groups.names(),
        settings.time() == null ? null : settings.time().column(),
        settings.halfLife(),
        longestStep,
        batch,
        span.first());
  }

  Supplier<Figure> run(
      Table data,
      @Nullable Table previous,
      @Nullable PosteriorLayout layout,
      Sink posterior,
      Sink coefficients) {
    if (previous != null && layout != null) {
      restore(previous, layout);
    }
    if (timeline != null) {
      timeline.start(stored.longestStep());
    }
    Traits traits = learner.recipe().kind().traits();
    ObservationReader reader =
        new ObservationReader(data, columns, traits, settings.missing(), groups, timeline);
    GroupWarnings warnings = new GroupWarnings(groups);
    LearnerPicture picture = new LearnerPicture(learner, settings, groups, reader.sample());
    try (Accumulator<S> fresh = accumulator(previous != null)) {
      read(reader, fresh);
      EmptyDays.Span days = filledDays();
      GroupPopulation<S> population =
          new GroupPopulation<>(
              groups.size(), learner.groupsAtOnce(), group -> summary(group, fresh, days), monitor);
      Learner.Fitter<S> fitter = learner.fitter(population, settings.level());
      Provenance provenance =
          provenance(
              timeline == null ? 0 : timeline.longestStep(), stored.batch() + reader.stamp());
      Pipeline.slices(
          "Fitting",
          groups.size(),
          learner.groupsAtOnce(),
          monitor,
          (from, to) -> fit(from, to, population, fitter, provenance),
          fitted -> {
            fitted.posterior().writeTo(posterior);
            fitted.coefficients().writeTo(coefficients);
            for (int i = 0; i < fitted.outcomes().size(); i++) {
              warnings.add(fitted.from() + i, fitted.outcomes().get(i));
              picture.offer(fitted.from() + i, fitted.outcomes().get(i).fit());
            }
          });
    }
    // A scheduled job must store even too few rows, or it would never gather enough.
    if (previous == null && (timeline == null || !reader.hasRows())) {
      warnings.requireEstimate();
    }
    warnings.report(monitor);
    return picture::figure;
  }

  private void restore(Table previous, PosteriorLayout layout) {
    layout.require(learner.stored());
    StoredTimes times = new StoredTimes(timeline, TimeOutputs.of(learner.fading() != null));
    stored.read(
        previous,
        layout,
        times.columns(),
        monitor,
        row -> {
          times.restore(row);
          restoreDays(row);
        });
    times.report(monitor);
  }

  /** Filled days and rows are different exposures, so they cannot be added up. */
  private void restoreDays(PosteriorRow row) {
    ModelCell model = row.model();
    Long first = model == null ? null : model.provenance().firstDay();
    boolean fills = learner.days() == EmptyDays.FILLED;
    if (fills ? first == null && learner.hasData(learner.restore(row)) : first != null) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "%s that its days without rows were filled in, while here they %s. Use the same setting, or fit all the data again."
              .formatted(fills ? "does not say" : "says", fills ? "are" : "are not"));
    }
    Moment asOf = row.time(TimeOutputs.AS_OF);
    if (first != null && asOf != null) {
      span.add(first);
      span.add(asOf.day());
    }
  }

  private Accumulator<S> accumulator(boolean continues) {
    Summariser<S> summariser = learner.summariser(continues, settings.halfLife() != null);
    Accumulator<S> rows =
        summariser instanceof Summariser.Tally<S> tally
            ? new RunningSums<>(learner, tally, settings.halfLife())
            : new RowBuffers<>(learner, (Summariser.Batches<S>) summariser);
    return learner.days() == EmptyDays.FILLED ? new FilledDays<>(rows, span) : rows;
  }

  private void read(ObservationReader reader, Accumulator<S> fresh) {
    TimeSettings time = settings.time();
    if (time == null || learner.days() != EmptyDays.WATCHED) {
      reader.read(monitor, fresh);
    } else {
      QuietDays quiet = new QuietDays();
      reader.read(
          monitor,
          (rows, response, members, times) -> {
            quiet.add(response, members, times);
            fresh.accept(rows, response, members, times);
          });
      quiet.report(time.column(), monitor);
    }
    fresh.finish();
  }

  /** Null where there are none. */
  private EmptyDays.@Nullable Span filledDays() {
    Moment now = timeline == null ? null : timeline.newest();
    return now == null || span.first() == null
        ? null
        : FilledDays.weigh(span, settings.halfLife(), now);
  }

  private S summary(int group, Accumulator<S> fresh, EmptyDays.@Nullable Span days) {
    Moment now = timeline == null ? null : timeline.newest();
    S earlier = stored.of(group, now);
    S later = fresh.summary(group, now);
    S all = earlier == null ? later : learner.merge(earlier, later);
    return days == null ? all : learner.filled(all, days);
  }

  private Fitted fit(
      int from,
      int to,
      GroupPopulation<S> population,
      Learner.Fitter<S> fitter,
      Provenance provenance) {
    BlockBuilder rows = new BlockBuilder(columns.posterior, to - from);
    BlockBuilder coefficients = new BlockBuilder(columns.coefficients, 8 * (to - from));
    List<Outcome> outcomes = new ArrayList<>(to - from);
    ModelText modelText = new ModelText();
    Moment asOf =
        timeline != null && columns.times.contains(TimeOutputs.AS_OF) ? timeline.newest() : null;
    for (int next = from; next < to; next++) {
      int group = next;
      outcomes.add(
          fitter.fit(
              population.summary(group),
              groups.start(rows, group),
              () -> groups.start(coefficients, group)));
      Moment last = timeline == null ? null : timeline.last(group);
      for (int i = 0; timeline != null && i < columns.times.size(); i++) {
        rows.value(timeline.cell(columns.times.get(i).equals(TimeOutputs.AS_OF) ? asOf : last));
      }
      rows.value(modelText.write(new ModelCell(provenance, last, asOf, groups.longIds(group))));
    }
    return new Fitted(from, outcomes, rows, coefficients);
  }
}
