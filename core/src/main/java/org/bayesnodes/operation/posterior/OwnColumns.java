package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.model.registry.Models;

/** Finds the columns of one kind of posterior in a table, by their names. */
record OwnColumns(Schema schema, ModelKind kind) {
  /** The kind of which the table has the essential columns, and the most others. */
  static Optional<OwnColumns> likeliest(Schema schema) {
    return Models.ALL.stream()
        .map(kind -> new OwnColumns(schema, kind))
        .filter(own -> own.lacking(own.kind.essentials()).isEmpty())
        .reduce((first, next) -> next.found() > first.found() ? next : first);
  }

  /** The names that a group column cannot have in a posterior of this kind. */
  static List<String> names(ModelKind kind) {
    return Output.names(
        Stream.concat(kind.outputs().stream(), TimeOutputs.of(true).stream()).toList());
  }

  List<String> names() {
    return names(kind);
  }

  /** The position of one of our columns, or -1. */
  int indexOf(String name) {
    // Where the header is in our own spelling, "rows" is the user's column and not our "Rows".
    boolean verbatim = schema.names().contains(kind.essentials().get(0).name());
    return verbatim ? schema.names().indexOf(name) : schema.indexOfStored(name);
  }

  List<String> lacking(List<Output> outputs) {
    return Output.names(outputs).stream().filter(name -> indexOf(name) < 0).toList();
  }

  private int found() {
    return kind.outputs().size() - lacking(kind.outputs()).size();
  }
}
