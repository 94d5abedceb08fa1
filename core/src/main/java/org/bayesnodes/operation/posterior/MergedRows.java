package org.bayesnodes.operation.posterior;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.TimeOutputs;
import org.jspecify.annotations.Nullable;

/**
 * Speaks up where a posterior has several rows for one group. They may be the partitions of one
 * table, or separate models that a loop has collected.
 */
final class MergedRows {
  private MergedRows() {}

  /** Refuses rows that differ in a column which {@code rows} have too, and otherwise warns. */
  static void check(
      Table table, PosteriorLayout layout, Groups groups, Schema rows, Monitor monitor) {
    Scan scan = groups.scan(table, Groups.Source.STORED);
    int[] slots = shared(layout, rows).map(column -> scan.add(Field.value(column))).toArray();
    PerGroup<List<@Nullable Object>> firstRows = new PerGroup<>();
    BitSet merged = new BitSet();
    monitor.expectShortStep();
    scan.read(
        "Comparing the posterior's rows",
        monitor,
        (block, first) -> {
          int[] members = groups.of(block, Groups.Source.STORED);
          for (int row = 0; row < members.length; row++) {
            @Nullable Object[] cells = new Object[slots.length];
            for (int c = 0; c < slots.length; c++) {
              cells[c] = block.values(slots[c])[row];
            }
            List<@Nullable Object> earlier = firstRows.get(members[row]);
            if (earlier == null) {
              firstRows.set(members[row], Arrays.asList(cells));
              continue;
            }
            merged.set(members[row]);
            for (int c = 0; c < slots.length; c++) {
              if (!Objects.equals(earlier.get(c), cells[c])) {
                throw refusal(scan.columnName(slots[c]), earlier.get(c), cells[c]);
              }
            }
          }
        });
    monitor.note(
        new Occurrences(
            "Several rows of the posterior were merged into one model, for %s. That is right for parts of the same data. For a model of each, give the learner a group column in place of a loop.",
            merged.cardinality(), "group"));
  }

  /** The posterior's columns that no learner wrote, and that the rows have too. */
  private static IntStream shared(PosteriorLayout layout, Schema rows) {
    Schema schema = layout.schema();
    Set<Integer> ours =
        Stream.of(layout.kind().outputs(), TimeOutputs.of(true), List.of(ModelCell.OUTPUT))
            .flatMap(List::stream)
            .map(layout::indexOf)
            .collect(Collectors.toSet());
    return IntStream.range(0, schema.size())
        .filter(i -> !ours.contains(i) && schema.column(i).type() != ColumnType.OTHER)
        .filter(i -> !layout.groupNames().contains(schema.column(i).name()))
        .filter(i -> rows.has(schema.column(i).name()));
  }

  private static InputException refusal(
      String column, @Nullable Object one, @Nullable Object other) {
    return new InputException(
        "The posterior's rows differ in '%s' ('%s' and '%s'), which the rows to predict also have, but it is no group column, so they would be pooled into one model. Make it a group column in the learner. To pool them, remove it from the posterior."
            .formatted(column, Groups.spell(one), Groups.spell(other)));
  }
}
