package org.bayesnodes.operation.predict;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;

/** What follows a regression's forecasts: probabilities and outcomes, and contributions. */
final class ExtraColumns {
  private static final Output PROBABILITY =
      Output.number("Probability", "for a logistic regression, that of a success in one trial.");
  private static final Output BASE =
      Output.number(
          "Contribution of Base",
          "if contributions are asked for, the prediction for an average row. All contributions add up to Prediction.");
  private static final Output INTERACTIONS =
      Output.number("Contribution of Interactions", "what the predictors add only together.");

  /** All the columns, for a description. */
  static final List<Output> ALL =
      List.of(PROBABILITY, LikelierOutcome.OUTPUT, BASE, contribution("x"), INTERACTIONS);

  private final boolean probabilities;
  private final @Nullable LikelierOutcome outcome;
  private final List<Output> contributions = new ArrayList<>();

  ExtraColumns(PredictorSettings settings, PosteriorLayout posterior, Schema data, boolean sized) {
    Traits traits = posterior.kind().traits();
    Variables variables = posterior.variables();
    probabilities = traits.givesProbabilities();
    outcome =
        probabilities && !sized && variables.size() == null
            ? LikelierOutcome.of(
                data,
                settings.observed() == null ? variables.response() : settings.observed(),
                OutcomeWords.of(posterior.recipe()))
            : null;
    if (settings.contributions() && traits.hasPredictors()) {
      contributions.add(BASE);
      variables.predictors().forEach(name -> contributions.add(contribution(name)));
      contributions.add(INTERACTIONS);
    } else if (settings.contributions() && posterior.schema().size() > 0) {
      throw new InputException(
          "Contributions are those of predictors, and this posterior has none. Do not ask for them (--contributions).");
    }
  }

  private static Output contribution(String predictor) {
    return Output.number(
        "Contribution (" + predictor + ")",
        "for each predictor, what its value adds to that, or takes away.");
  }

  /** The columns, in the order of {@link #append}. */
  List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    if (probabilities) {
      columns.addAll(Column.of(List.of(PROBABILITY)));
    }
    if (outcome != null) {
      columns.add(new Column(LikelierOutcome.OUTPUT.name(), outcome.type()));
    }
    columns.addAll(Column.of(contributions));
    return columns;
  }

  /** Puts them between a block's forecasts, which start with Prediction, and its rows' handles. */
  Block append(Block forecasts, Rows rows, int[] groups, IntFunction<@Nullable Fit> fits) {
    int handles = forecasts.width() - 1;
    List<Object> slots = new ArrayList<>();
    IntStream.range(0, handles).mapToObj(forecasts::numbers).forEach(slots::add);
    double[] predictions = forecasts.numbers(0);
    if (probabilities) {
      double[] shares =
          IntStream.range(0, groups.length)
              .mapToDouble(i -> predictions[i] / rows.size(i))
              .toArray();
      slots.add(shares);
      if (outcome != null) {
        slots.add(outcome.cells(shares));
      }
    }
    if (!contributions.isEmpty()) {
      slots.addAll(List.of(split(predictions, rows, groups, fits)));
    }
    slots.add(forecasts.values(handles));
    return new Block(forecasts.size(), slots);
  }

  /** The base is what the others leave of the prediction. */
  private double[][] split(
      double[] predictions, Rows rows, int[] groups, IntFunction<@Nullable Fit> fits) {
    double[][] columns = new double[contributions.size()][groups.length];
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      double[][] parts =
          fits.apply(groups[from]) instanceof CurveFit curve
              ? curve.contributions(rows, from, to - from)
              : null;
      for (int i = from; i < to; i++) {
        columns[0][i] = predictions[i];
        for (int k = 1; k < columns.length; k++) {
          columns[k][i] = parts == null ? Double.NaN : Cells.finite(parts[i - from][k - 1]);
          columns[0][i] -= columns[k][i];
        }
      }
    }
    return columns;
  }
}
