package org.bayesnodes.operation.posterior;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.EventDays;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/** What the rows of a posterior say about the days that were filled in. */
public final class StoredDays {
  private final Set<Coverage> coverages = new HashSet<>();
  private final PerGroup<EventDays> events = new PerGroup<>();
  private final boolean needsWholeDays;

  /** Only where zeros are rows of the summary: the days that each group's summary holds. */
  private final @Nullable PerGroup<DayRanges> held;

  /** Whether the days are filled in; null until a row or a learner has said so. */
  private @Nullable Boolean fills;

  /** Only the dispersion depends on which events share a day. */
  StoredDays(@Nullable Provenance wanted) {
    needsWholeDays = wanted != null && !wanted.recipe().ignoresDispersion();
    held =
        wanted != null && wanted.recipe().kind().traits().hasPredictors() ? new PerGroup<>() : null;
  }

  /** Has every row agree with a learner's setting. */
  public void expect(boolean filled) {
    fills = filled;
  }

  void add(PosteriorRow row, boolean hasData) {
    ModelCell model = row.model();
    Coverage coverage = model == null ? Coverage.NONE : model.provenance().coverage();
    boolean filled = !coverage.days().isEmpty();
    if (filled || hasData) {
      requireAlike(filled, row);
    }
    if (model == null || !filled) {
      return;
    }
    coverages.add(coverage);
    EventDays own = model.days() == null ? EventDays.NONE : EventDays.parse(model.days());
    Long first = own.firstRow();
    if (held != null && first != null) {
      DayRanges days = coverage.days().from(first);
      if (held(row.group()).shared(days) > 0) {
        throw row.refusal(
            ModelCell.OUTPUT,
            "says that it has filled in days that an earlier row of the same group has too, so they would count twice. Cut the partitions by group or by whole days, or learn them in one run.");
      }
      held.set(row.group(), held(row.group()).plus(days));
    }
    if (isDoubtful(add(row.group(), own))) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "says that its days lie among those of an earlier row of the same group. They may hold parts of one day, and the intervals would be too narrow. Cut the partitions by group or by period, or learn them in one run.");
    }
  }

  /** Filled days and rows are different exposures, so they cannot be added up. */
  private void requireAlike(boolean filled, PosteriorRow row) {
    if (fills != null && fills != filled) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "%s that its days without rows were filled in, while here they %s. Use the same setting, or fit all the data again."
              .formatted(filled ? "says" : "does not say", filled ? "are not" : "are"));
    }
    fills = filled;
  }

  /** Adds a batch's days to the group's, and gives them all. */
  public EventDays add(int group, EventDays batch) {
    EventDays known = events.get(group);
    EventDays all = known == null ? batch : known.plus(batch);
    events.set(group, all);
    return all;
  }

  /** Whether the dispersion of these days may come out too low. */
  public boolean isDoubtful(EventDays days) {
    return needsWholeDays && days.isDoubtful();
  }

  /** The coverage of each table from which the rows come. */
  public Set<Coverage> coverages() {
    return Set.copyOf(coverages);
  }

  /** The group's days with events, so far. */
  public EventDays events(int group) {
    return Objects.requireNonNullElse(events.get(group), EventDays.NONE);
  }

  /** The days for which the group's stored curve has a row. */
  public DayRanges held(int group) {
    return Objects.requireNonNullElse(held == null ? null : held.get(group), DayRanges.NONE);
  }

  /** What the group's next Model cell is to remember. */
  public @Nullable String text(int group) {
    EventDays days = events.get(group);
    return days == null ? null : days.text();
  }

  /**
   * Fills in a group's days.
   *
   * @param known the days of the whole run
   * @param now the time as of which a half-life has weighed the summary
   */
  <S> S filled(
      Storage<S> storage,
      S summary,
      int group,
      DayRanges known,
      @Nullable HalfLife halfLife,
      Moment now) {
    EventDays days = events(group);
    List<EmptyDays.SplitDay> splits = new ArrayList<>();
    for (EventDays.Split split : days.splits()) {
      double weight = halfLife == null ? 1 : halfLife.weight(now.startOf(split.day()), now);
      splits.add(new EmptyDays.SplitDay(split.first(), split.second(), weight));
    }
    return storage.filled(summary, Coverage.open(known, days).weighed(halfLife, now), splits);
  }
}
