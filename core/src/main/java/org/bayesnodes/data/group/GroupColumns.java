package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Which columns make a group: where they are in the data, in a stored posterior and in the output.
 */
public final class GroupColumns {
  /** One group column. A position is -1 where that table is absent or lacks the column. */
  record Link(Column output, int data, int stored) {}

  private final List<Link> links;

  private GroupColumns(List<Link> links) {
    this.links = List.copyOf(links);
  }

  /**
   * For a learner: the chosen columns, and those of the same names in a previous posterior.
   *
   * @param reserved the names of our own columns in the posterior
   */
  public static GroupColumns chosen(
      List<String> names, Schema data, Schema previous, List<String> reserved) {
    List<Link> links = new ArrayList<>();
    Set<String> taken = new HashSet<>(reserved);
    for (String name : names) {
      int index = data.require("group", name, ColumnType::givesGroups);
      Column column = data.column(index);
      String output = Names.unique(column.name(), taken);
      taken.add(output);
      // A name that is reserved today may have been free when the posterior was stored.
      int match =
          previous.indexOfStored(previous.indexOfStored(output) >= 0 ? output : column.name());
      ColumnType type =
          match < 0
              ? column.type()
              : CellTypes.common(column.type(), previous.column(match).type());
      links.add(new Link(column.repeatedAs(output, type), index, match));
    }
    return new GroupColumns(links);
  }

  /**
   * For a node that uses a posterior: its group columns, which any data must have too.
   *
   * @param positions those of the group columns in the posterior
   * @param reserved the names of our own columns in the posterior
   */
  public static GroupColumns stored(
      Schema posterior, List<Integer> positions, List<String> reserved, @Nullable Schema data) {
    List<Link> links = new ArrayList<>();
    for (int position : positions) {
      Column column = posterior.column(position);
      posterior.require("posterior's group", column.name(), ColumnType::givesGroups);
      if (data == null) {
        links.add(new Link(column, -1, position));
        continue;
      }
      int index =
          data.require(
              "posterior's group", nameIn(data, column.name(), reserved), ColumnType::givesGroups);
      ColumnType type = CellTypes.common(data.column(index).type(), column.type());
      // A posterior that went through a file has lost what the data's column still knows.
      links.add(new Link(data.column(index).repeatedAs(column.name(), type), index, position));
    }
    return new GroupColumns(links);
  }

  /** The data's name for a posterior's group column, which may have been renamed to avoid ours. */
  public static String nameIn(Schema data, String stored, List<String> reserved) {
    String original = Names.withoutSuffix(stored);
    boolean renamed =
        reserved.stream().anyMatch(original::equalsIgnoreCase) && data.indexOfStored(stored) < 0;
    String name = renamed ? original : stored;
    int index = data.indexOfStored(name);
    return index < 0 ? name : data.column(index).name();
  }

  /** An output's columns: the groups, renamed where they clash, and then ours. */
  public Schema before(List<Column> ours) {
    Set<String> taken = new HashSet<>(new Schema(ours).names());
    List<Column> columns = new ArrayList<>();
    for (Link link : links) {
      String name = Names.unique(link.output().name(), taken);
      taken.add(name);
      columns.add(link.output().repeatedAs(name, link.output().type()));
    }
    columns.addAll(ours);
    return new Schema(columns);
  }

  /** The names in the posterior. */
  public List<String> names() {
    return links.stream().map(link -> link.output().name()).toList();
  }

  /** The columns, as an output has them. */
  public Schema schema() {
    return before(List.of());
  }

  /** The names, for an axis. */
  public String label() {
    return String.join(", ", names());
  }

  /** Whether these positions in the stored posterior are those of these columns, in any order. */
  public boolean areStoredAt(List<Integer> positions) {
    return positions.size() == links.size()
        && links.stream().allMatch(link -> positions.contains(link.stored()));
  }

  List<Link> links() {
    return links;
  }
}
