package org.bayesnodes.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bayesnodes.group.GroupColumns;
import org.bayesnodes.group.PredictorColumns;
import org.bayesnodes.group.ResponseColumn;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.ModelKind;
import org.bayesnodes.model.PredictorKind;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Variables;
import org.bayesnodes.posterior.ModelCell;
import org.bayesnodes.posterior.ModelText;
import org.bayesnodes.posterior.PosteriorLayout;
import org.bayesnodes.table.CellTypes;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.bayesnodes.time.TimeOutputs;
import org.bayesnodes.time.TimeSettings;
import org.bayesnodes.value.Names;
import org.bayesnodes.value.Output;

/** Where a learner's columns lie in its data, and the columns of its outputs. */
final class LearnerColumns {
  final GroupColumns groups;

  final PredictorColumns predictors;
  final ResponseColumn response;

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
    ColumnType type = time < 0 ? ColumnType.OTHER : data.column(time).type();
    int last = previous.indexOf(TimeOutputs.LAST_TIME.name());
    timeType = last < 0 ? type : CellTypes.common(type, previous.column(last).type());
    times = time < 0 ? List.of() : TimeOutputs.of(learner.fading() != null);

    List<Column> columns = new ArrayList<>(Column.of(learner.outputs()));
    times.forEach(output -> columns.add(Column.of(output, timeType)));
    // Model is a common name for a group column, and keeps it.
    columns.add(
        new Column(
            Names.unique(ModelCell.OUTPUT.name(), groups.names()),
            ColumnType.TEXT,
            null,
            ModelText.heading(withExpectedKinds(learner.recipe()), groups.names())));
    posterior = groups.before(columns);
    coefficients = groups.before(Column.of(learner.coefficientOutputs()));
  }

  /** Until the rows have settled the predictors' kinds, their columns' types stand in. */
  private Recipe withExpectedKinds(Recipe recipe) {
    List<String> names = recipe.variables().predictors();
    Map<String, PredictorKind> kinds = new HashMap<>();
    IntStream.range(0, names.size())
        .forEach(j -> kinds.put(names.get(j), predictors.kinds().get(j)));
    return new Recipe(recipe.kind(), recipe.variables().withKinds(kinds), recipe.settings());
  }
}
