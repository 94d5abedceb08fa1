package org.bayesnodes.operation.predict;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.PredictorColumns;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;

/** Where the rows that are put to a posterior hold its groups, its predictors and their sizes. */
public final class QueryColumns {
  final PosteriorLayout layout;
  final GroupColumns groups;
  final PredictorColumns predictors;
  final int size;
  private final Schema data;
  private final Variables given;

  private QueryColumns(
      PosteriorLayout layout, Schema data, Variables given, @Nullable String size) {
    this.layout = layout;
    this.data = data;
    this.given = given;
    groups = layout.groupColumns(data);
    this.predictors = PredictorColumns.of(data, given);
    this.size = data.numbers(layout.kind().traits().size().key(), size);
  }

  /** For rows to forecast, whose forecasts may then be {@code scored} against observed values. */
  public static QueryColumns withPredictors(
      PosteriorLayout layout, Schema data, SizeChoice size, boolean scored) {
    return new QueryColumns(layout, data, layout.variables(), size.column(layout, data, scored));
  }

  /** For rows that have an observed value, and whose predictor is sought. */
  public static QueryColumns withoutPredictors(
      PosteriorLayout layout, Schema data, SizeChoice size) {
    return new QueryColumns(layout, data, Variables.UNKNOWN, size.column(layout, data, true));
  }

  public Traits traits() {
    return layout.kind().traits();
  }

  public GroupColumns groups() {
    return groups;
  }

  /**
   * The column of observed values: the chosen one, or else the one that was learned from. It is
   * none while the posterior has no rows to say which that is.
   */
  public ResponseColumn response(String role, @Nullable String chosen) {
    String name = chosen == null ? layout.variables().response() : chosen;
    if (name == null && layout.recipe() != null) {
      throw new InputException(
          "The posterior does not say which column it was learned from. Choose the %s column."
              .formatted(role));
    }
    if (name != null && layout.schema().size() == 0) {
      // The first night's placeholder forecasts nothing, and does not say how the column is read.
      data.require(role, name, ColumnType::givesOutcomes);
      return ResponseColumn.NONE;
    }
    Roles.requireOwnResponse(
        data,
        role,
        traits(),
        new Variables(given.predictors(), name, sizeName()),
        layout.groupNames());
    return ResponseColumn.of(data, role, name, traits(), size >= 0, layout.success());
  }

  /** The column of the rows' sizes, if they have one. */
  public @Nullable String sizeName() {
    return size < 0 ? null : data.column(size).name();
  }

  /** Reads and fits the posterior. */
  public Posterior read(Table posterior, Monitor monitor) {
    return new Posterior(posterior, layout, groups, data, monitor);
  }

  /**
   * The columns to append to the rows, with the prefix, and renamed where the rows have their
   * names.
   */
  public Schema appended(String prefix, List<Output> outputs) {
    return appended(prefix, Column.of(outputs).stream());
  }

  Schema appended(String prefix, Stream<Column> columns) {
    return new Schema(
        columns
            .map(
                column ->
                    new Column(Names.unique(prefix + column.name(), data.names()), column.type()))
            .toList());
  }
}
