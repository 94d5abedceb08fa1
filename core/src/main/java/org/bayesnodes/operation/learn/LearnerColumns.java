package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.PredictorColumns;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.posterior.ModelCell;
import org.bayesnodes.operation.posterior.ModelText;
import org.bayesnodes.operation.posterior.PosteriorLayout;

/** Where a learner's columns lie in its data, and the columns of its outputs. */
final class LearnerColumns {
  final GroupColumns groups;

  final PredictorColumns predictors;
  final ResponseColumn response;

  /** Whether the learner can do without some predictors of a row. */
  final boolean takesGaps;

  /** Positions in the data; -1 for a column that is not chosen. */
  final int size;

  final int time;

  final ColumnType timeType;

  /** The posterior's columns of times. */
  final List<Output> times;

  final Schema posterior;
  final Schema coefficients;

  /** Checks the settings against the data. */
  LearnerColumns(Learner<?> learner, LearnerSettings settings, Schema data, Schema previous) {
    ModelKind kind = learner.recipe().kind();
    Variables variables = learner.recipe().variables();
    predictors = PredictorColumns.of(data, variables);
    takesGaps = learner.takesGaps();
    response =
        ResponseColumn.of(
            data,
            kind.traits().response().role(),
            variables.response(),
            kind.traits(),
            variables.size() != null,
            learner.recipe().success());
    size = data.numbers(kind.traits().size().key(), variables.size());
    groups =
        GroupColumns.chosen(settings.groups(), data, previous, PosteriorLayout.reservedNames(kind));
    TimeSettings timing = settings.time();
    time = timing == null ? -1 : data.require("time", timing.column(), ColumnType::givesTimes);
    Roles.requireLearnable(
        data, kind.traits(), variables, settings.groups(), timing == null ? null : timing.column());
    ColumnType type = time < 0 ? ColumnType.OTHER : data.column(time).type();
    int last = previous.indexOfStored(TimeOutputs.LAST_TIME.name());
    timeType = last < 0 ? type : CellTypes.common(type, previous.column(last).type());
    times = time < 0 ? List.of() : settings.timeOutputs(learner);

    List<Column> columns = new ArrayList<>(Column.of(learner.outputs()));
    times.forEach(output -> columns.add(Column.of(output, timeType)));
    // Model is a common name for a group column, and keeps it.
    columns.add(
        new Column(
            Names.unique(ModelCell.OUTPUT.name(), groups.names()),
            ColumnType.TEXT,
            null,
            ModelText.heading(withExpectedKinds(learner.recipe(), data), groups.names())));
    posterior = groups.before(columns);
    coefficients = groups.before(Column.of(learner.coefficientOutputs()));
  }

  /**
   * Until the rows have settled the predictors' kinds, their columns' types stand in. Whole numbers
   * stay open, since they may be dates.
   */
  private Recipe withExpectedKinds(Recipe recipe, Schema data) {
    List<String> names = recipe.variables().predictors();
    Map<String, PredictorKind> kinds = new HashMap<>();
    IntStream.range(0, names.size())
        .filter(
            j -> {
              ColumnType type = data.column(predictors.positions().get(j)).type();
              return type != ColumnType.INT && type != ColumnType.LONG;
            })
        .forEach(j -> kinds.put(names.get(j), predictors.kinds().get(j)));
    kinds.putAll(recipe.variables().kinds());
    return new Recipe(recipe.kind(), recipe.variables().withKinds(kinds), recipe.settings());
  }
}
