package org.bayesnodes.operation.posterior;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.data.time.DaySpan;
import org.bayesnodes.data.time.EventDays;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/** What the rows of a posterior say about the days that were filled in. */
public final class StoredDays {
  private final DaySpan span = new DaySpan();
  private final PerGroup<EventDays> events = new PerGroup<>();
  private final boolean needsWholeDays;

  /** Whether the days are filled in; null until a row or a learner has said so. */
  private @Nullable Boolean fills;

  /** Only the dispersion depends on which events share a day. */
  StoredDays(@Nullable Provenance wanted) {
    needsWholeDays = wanted != null && !wanted.recipe().ignoresDispersion();
  }

  /** Has every row agree with a learner's setting. */
  public void expect(boolean filled) {
    fills = filled;
  }

  void add(PosteriorRow row, boolean hasData) {
    ModelCell model = row.model();
    Long first = model == null ? null : model.provenance().firstDay();
    if (first != null || hasData) {
      requireAlike(first != null, row);
    }
    if (model == null || first == null) {
      return;
    }
    span.add(first);
    if (model.asOf() != null) {
      span.add(model.asOf().day());
    }
    if (model.days() != null && isDoubtful(add(row.group(), EventDays.parse(model.days())))) {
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

  /** The first and the last day of any row. A learner extends it by its observations. */
  public DaySpan span() {
    return span;
  }

  /** What the group's next Model cell is to remember. */
  public @Nullable String text(int group) {
    EventDays days = events.get(group);
    return days == null ? null : days.text();
  }

  /**
   * Fills in a group's days.
   *
   * @param all the span of the whole run
   * @param now the time as of which a half-life has weighed the summary
   */
  <S> S filled(
      Storage<S> storage,
      S summary,
      int group,
      DaySpan all,
      @Nullable HalfLife halfLife,
      Moment now) {
    EventDays days = events.get(group);
    List<EmptyDays.SplitDay> splits = new ArrayList<>();
    for (EventDays.Split split : days == null ? List.<EventDays.Split>of() : days.splits()) {
      double weight = halfLife == null ? 1 : halfLife.weight(now.startOf(split.day()), now);
      splits.add(new EmptyDays.SplitDay(split.first(), split.second(), weight));
    }
    return storage.filled(summary, all.weighed(halfLife, now), splits);
  }
}
