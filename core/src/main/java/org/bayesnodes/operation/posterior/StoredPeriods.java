package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.Periods;
import org.bayesnodes.data.time.TimeOutputs;
import org.jspecify.annotations.Nullable;

/** What the rows of a posterior say of each group's periods. */
public final class StoredPeriods {
  /** The limit lies above what the whole range of longs can fill. */
  private static final CellText TEXT = new CellText(ParameterFit.PERIOD_SUMS, "P", 100_000);

  private final PerGroup<Periods> periods = new PerGroup<>();
  private final StoredDays days;
  private final DayRanges known;
  private final @Nullable Double halfLife;

  /** Reads the table, whose {@code groups} are known already. */
  public StoredPeriods(Table table, PosteriorLayout layout, Groups groups, Monitor monitor) {
    Provenance provenance = layout.provenance();
    Traits traits = layout.kind().traits();
    days = new StoredDays(provenance);
    halfLife = provenance == null ? null : provenance.halfLife();
    PosteriorRow.each(
        table,
        layout,
        columns(traits),
        groups,
        monitor,
        row -> {
          days.add(row, false);
          periods.set(
              row.group(),
              periods.getOrCreate(row.group(), () -> Periods.NONE).plus(read(row, traits)));
        });
    known = Coverage.of(days.coverages()).known();
  }

  /** Whether a table of this layout holds periods. */
  public static boolean areIn(PosteriorLayout layout) {
    return layout.indexOf(ParameterFit.PERIOD_SUMS) >= 0;
  }

  /** The columns that {@link #read} needs, where a table has them. */
  public static List<Output> columns(Traits traits) {
    return List.of(
        ParameterFit.PERIOD_SUMS,
        Output.number(traits.size().title(), ""),
        Output.number(traits.response().total(), ""));
  }

  /** A row that lacks its periods, as older ones do, has all its history in one. */
  public static Periods read(PosteriorRow row, Traits traits) {
    if (row.text(ParameterFit.PERIOD_SUMS) != null) {
      Periods read = Periods.of(TEXT.read(row));
      if (read == null) {
        throw TEXT.invalid(row);
      }
      return read;
    }
    List<Output> columns = columns(traits);
    double size = row.number(columns.get(1));
    double total = row.number(columns.get(2));
    Moment asOf = row.time(TimeOutputs.AS_OF);
    long day = asOf == null ? Periods.UNDATED : asOf.day();
    return size > 0 && Double.isFinite(size + total)
        ? Periods.of(List.of(new Periods.Period(day, size, total)), day)
        : Periods.NONE;
  }

  /** The text of a cell. */
  public static String text(Periods periods) {
    return TEXT.write(periods.bytes());
  }

  /** The group's sums, which no half-life has weighed, with any days that are filled in. */
  public Periods of(int group) {
    Periods own = Objects.requireNonNullElse(periods.get(group), Periods.NONE);
    return known.isEmpty() ? own : own.over(Coverage.open(known, days.events(group)));
  }

  /** It is infinite where there is none. */
  public double halfLife() {
    return Objects.requireNonNullElse(halfLife, Double.POSITIVE_INFINITY);
  }
}
