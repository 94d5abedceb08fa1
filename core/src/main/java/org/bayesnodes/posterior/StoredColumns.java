package org.bayesnodes.posterior;

import java.util.List;
import org.bayesnodes.table.Schema;

/**
 * The columns of a posterior table that comes in: group columns, then our own, then the user's.
 *
 * @param own the names that this kind of posterior reserves
 */
public record StoredColumns(Schema schema, List<String> own) {
  /** The position of one of our own columns, or -1. */
  public int indexOf(String name) {
    // Where the header is in our own spelling, "rows" is the user's column and not our "Rows".
    boolean verbatim = schema.names().contains("Alpha") || schema.names().contains("State");
    return verbatim ? schema.names().indexOf(name) : schema.indexOf(name);
  }

  /** The columns before the first of our own. */
  Schema groups() {
    int count = own.stream().mapToInt(this::indexOf).filter(i -> i >= 0).min().orElse(0);
    return new Schema(schema.columns().subList(0, count));
  }
}
