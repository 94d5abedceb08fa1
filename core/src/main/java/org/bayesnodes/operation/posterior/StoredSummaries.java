package org.bayesnodes.operation.posterior;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeOutputs;
import org.jspecify.annotations.Nullable;

/** Reads a posterior table, checks its rows, and merges those of each group. */
public final class StoredSummaries<S> {
  private final Storage<S> storage;
  private final Groups groups;
  private final @Nullable Provenance wanted;
  private final @Nullable HalfLife halfLife;
  private final PerGroup<S> summaries = new PerGroup<>();

  /** The time as of which a group's summary stands, or else the text of its As Of. */
  private final PerGroup<Object> asOf = new PerGroup<>();

  private final RepeatedRows repeats = new RepeatedRows();
  private final Set<Batches> batches = new HashSet<>();
  private @Nullable Provenance checked;
  private final StoredDays days;
  private double longestStep;
  private @Nullable Moment newest;
  private boolean merged;
  private DayRanges knownDays = DayRanges.NONE;

  /** {@code wanted} is what every row must fit; null where a format-1 table is read as it is. */
  public StoredSummaries(Storage<S> storage, Groups groups, @Nullable Provenance wanted) {
    this.storage = storage;
    this.groups = groups;
    this.wanted = wanted;
    days = new StoredDays(wanted);
    halfLife = wanted == null || wanted.halfLife() == null ? null : new HalfLife(wanted.halfLife());
  }

  /**
   * Reads the table.
   *
   * @param times how to read the time columns
   * @param visitor sees each row before it is merged
   */
  public void read(
      Table table,
      PosteriorLayout layout,
      List<Output> times,
      Monitor monitor,
      Consumer<PosteriorRow> visitor) {
    List<Output> columns =
        Stream.of(storage.stored(), storage.storedIfPresent(), times)
            .flatMap(List::stream)
            .toList();
    PosteriorRow.each(
        table,
        layout,
        columns,
        groups,
        monitor,
        row -> {
          check(row);
          visitor.accept(row);
          add(row);
        });
    repeats.finish(monitor);
    knownDays = Coverage.of(days.coverages()).known();
  }

  private void check(PosteriorRow row) {
    ModelCell model = row.model();
    if (model == null) {
      return;
    }
    if (wanted != null && !model.provenance().equals(checked)) {
      checked = model.provenance();
      checked.requireFits(wanted, row);
      batches.add(checked.batches());
      longestStep = Math.max(longestStep, checked.longestStep());
    }
    if (model.ids() != 0 && model.ids() != groups.longIds(row.group())) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "was written for another id than that of %s, so storage has rounded it, as spreadsheets do with long numbers. Restore the id, and store such keys as text."
              .formatted(groups.name(row.group())));
    }
  }

  private void add(PosteriorRow row) {
    int group = row.group();
    row.fadeWith(halfLife);
    S next = storage.restore(row);
    S known = summaries.get(group);
    if (known != null) {
      storage.requireMergeable(known, next, row);
      merged = true;
    }
    Moment rowAsOf = row.time(TimeOutputs.AS_OF);
    newest = rowAsOf == null ? newest : Moment.latest(newest, rowAsOf);
    if (storage.hasData(next)) {
      repeats.add(row);
      if (row.model() == null) {
        batches.add(Batches.UNKNOWN);
      }
      if (halfLife != null) {
        Moment own = requireAsOf(row);
        Moment common = asOf.get(group) instanceof Moment other ? Moment.latest(other, own) : own;
        known = known == null ? null : of(group, common);
        next = faded(next, own, common);
        asOf.set(group, common);
      } else if (wanted == null && storage.fading() != null) {
        requireSameAsOf(row);
      }
    }
    days.add(row, storage.hasData(next));
    summaries.set(group, known == null ? next : storage.merge(known, next));
  }

  private static Moment requireAsOf(PosteriorRow row) {
    Moment time = row.time(TimeOutputs.AS_OF);
    if (time == null) {
      throw row.refusal(
          TimeOutputs.AS_OF,
          "is missing, so the age of its counts is unknown and the half-life cannot apply. Fit the"
              + " history again with the time column.");
    }
    return time;
  }

  /** Format 1 does not say whether there is a half-life. */
  private void requireSameAsOf(PosteriorRow row) {
    String text = Objects.toString(row.text(TimeOutputs.AS_OF), "");
    if (!asOf.getOrCreate(row.group(), () -> text).equals(text)) {
      throw row.refusal(
          TimeOutputs.AS_OF,
          "differs from an earlier row of the same group. Merge the rows in the learner node first,"
              + " which knows the half-life.");
    }
  }

  private S faded(S summary, Moment from, Moment to) {
    return Objects.requireNonNull(storage.fading())
        .faded(summary, Objects.requireNonNull(halfLife).weight(from, to));
  }

  /**
   * The group's summary, or null if it has no row. Several threads may ask.
   *
   * @param now the time up to which a half-life fades it; null to leave it as it is stored
   */
  public @Nullable S of(int group, @Nullable Moment now) {
    S summary = summaries.get(group);
    return summary != null && now != null && asOf.get(group) instanceof Moment then
        ? faded(summary, then, now)
        : summary;
  }

  /** Whether some group has several rows. */
  boolean hasMerged() {
    return merged;
  }

  /** The group's summary as a learner without new rows would have it. Several threads may ask. */
  S current(int group) {
    return filled(Objects.requireNonNull(of(group, newest)), group, knownDays, newest);
  }

  /** A group's summary as of {@code now}, with the known days filled in, if there are any. */
  public S filled(S summary, int group, DayRanges known, @Nullable Moment now) {
    return now == null || known.isEmpty()
        ? summary
        : days.filled(storage, summary, group, known, halfLife, now);
  }

  public StoredDays days() {
    return days;
  }

  /** The batches of each table from which the rows come. */
  public Set<Batches> batches() {
    return Set.copyOf(batches);
  }

  public double longestStep() {
    return longestStep;
  }
}
