package org.bayesnodes.counts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.posterior.GroupColumns;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.posterior.PerGroup;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.posterior.StoredColumns;
import org.bayesnodes.posterior.StoredRow;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** A count posterior table, read in order to forecast from it. */
public final class RatePosterior {
  private final Groups groups;
  private final PerGroup<Gamma> posteriors = new PerGroup<>();

  /** What merging a further row of the group needs. */
  private record Origin(Gamma prior, @Nullable Object asOf) {}

  public RatePosterior(Table table, GroupColumns columns, Monitor monitor) {
    groups = new Groups(columns);
    PerGroup<Origin> origins = new PerGroup<>();
    Map<String, Field.Form> wanted = new HashMap<>(History.COLUMNS);
    wanted.keySet().removeAll(List.of("Rows", "Log Evidence", "Dispersion", Layout.LAST_TIME));
    wanted.put(RateTable.AS_OF, Field.Form.VALUE);
    StoredRow.each(
        table,
        PosteriorKind.COUNTS,
        RateTable.NAMES,
        wanted,
        groups,
        monitor,
        row -> {
          History history = History.of(row);
          Origin origin = origins.get(row.group());
          Gamma known = posteriors.get(row.group());
          if (origin == null || known == null) {
            origins.set(row.group(), new Origin(history.prior(), row.value(RateTable.AS_OF)));
            posteriors.set(row.group(), history.posterior());
            return;
          }
          history.requirePrior(origin.prior(), row);
          if (!Objects.equals(origin.asOf(), row.value(RateTable.AS_OF))) {
            throw row.refusal(
                RateTable.AS_OF,
                "differs from an earlier row of the same group. Merge the rows in Gamma-Poisson"
                    + " Update first, which knows the half-life.");
          }
          posteriors.set(row.group(), known.after(history.summary()));
        });
  }

  /** The posterior's group columns, linked to those of the data, if there is any. */
  public static GroupColumns groupColumns(Schema posterior, @Nullable Schema data) {
    return GroupColumns.of(new StoredColumns(posterior, RateTable.NAMES), data);
  }

  public Groups groups() {
    return groups;
  }

  /** Whether the table has no rows. */
  public boolean isEmpty() {
    return posteriors.get(0) == null;
  }

  /** The group's rate, or null where it has no estimate. */
  public @Nullable Gamma of(int group) {
    Gamma posterior = posteriors.get(group);
    return posterior != null && posterior.isProper() ? posterior : null;
  }
}
