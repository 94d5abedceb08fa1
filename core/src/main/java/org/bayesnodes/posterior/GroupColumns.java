package org.bayesnodes.posterior;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Which columns make a group: where they are in the data, in a stored posterior and in the output.
 */
public final class GroupColumns {
  /** One group column. A position is -1 where that table is absent or lacks the column. */
  record Link(Column output, int data, int stored) {}

  private final List<Link> links;
  private final @Nullable String mismatch;

  private GroupColumns(List<Link> links, @Nullable String mismatch) {
    this.links = List.copyOf(links);
    this.mismatch = mismatch;
  }

  /** For a learner: the chosen columns, which a previous posterior with rows must have too. */
  static GroupColumns chosen(List<String> names, Schema data, StoredColumns previous) {
    Schema stored = previous.groups();
    List<Link> links = new ArrayList<>();
    Set<String> taken = new HashSet<>(previous.own());
    for (String name : names) {
      int index = data.require("group", name, ColumnType::givesGroups);
      Column column = data.column(index);
      String output = Schema.uniqueName(column.name(), taken);
      taken.add(output);
      int match = stored.indexOf(output);
      ColumnType type =
          match < 0 ? column.type() : Values.common(column.type(), stored.column(match).type());
      links.add(new Link(new Column(output, type), index, match));
    }
    boolean same =
        stored.size() == links.size() && links.stream().allMatch(link -> link.stored() >= 0);
    return new GroupColumns(
        links,
        same
            ? null
            : "The previous posterior's group columns (%s) differ from the chosen ones (%s), so its history cannot be matched. Choose the same group columns, or start without it."
                .formatted(Words.names(stored.names()), Words.names(names)));
  }

  /** For a node that uses a posterior: its group columns, which any data must have too. */
  public static GroupColumns of(StoredColumns posterior, @Nullable Schema data) {
    Schema stored = posterior.groups();
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < stored.size(); i++) {
      Column column = stored.column(i);
      stored.require("posterior's group", column.name(), ColumnType::givesGroups);
      if (data == null) {
        links.add(new Link(column, -1, i));
        continue;
      }
      String original = column.name().replaceFirst(" \\(#\\d+\\)$", "");
      boolean renamed = posterior.own().contains(original) && !data.has(column.name());
      int index =
          data.require(
              "posterior's group", renamed ? original : column.name(), ColumnType::givesGroups);
      ColumnType type = Values.common(data.column(index).type(), column.type());
      links.add(new Link(new Column(column.name(), type), index, i));
    }
    return new GroupColumns(links, null);
  }

  /** An output's columns: the groups, renamed where they clash, and then ours. */
  public Schema before(List<Column> ours) {
    Set<String> taken = new HashSet<>(new Schema(ours).names());
    List<Column> columns = new ArrayList<>();
    for (Link link : links) {
      String name = Schema.uniqueName(link.output().name(), taken);
      taken.add(name);
      columns.add(new Column(name, link.output().type()));
    }
    columns.addAll(ours);
    return new Schema(columns);
  }

  /** The names, for an axis. */
  public String label() {
    return links.stream().map(link -> link.output().name()).collect(Collectors.joining(", "));
  }

  List<Link> links() {
    return links;
  }

  /** An empty table means no posterior, whatever its columns, so this waits for a first row. */
  void requireMatch() {
    if (mismatch != null) {
      throw new InputException(mismatch);
    }
  }
}
