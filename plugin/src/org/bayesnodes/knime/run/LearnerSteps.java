package org.bayesnodes.knime.run;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureSettings;
import org.knime.node.DefaultModel;
import org.knime.node.DefaultModel.RequireModelParameters;
import org.knime.node.parameters.NodeParameters;

/**
 * The configure and execute steps of any learner node. Its inputs are the observations and a
 * previous posterior. Its outputs are the posterior, the coefficients if the model has any, and the
 * picture.
 */
public record LearnerSteps(
    Learner<?> learner, LearnerSettings settings, Optional<PictureSettings> picture) {
  /** The model of a node whose steps follow from its parameters. */
  public static <P extends NodeParameters> Function<RequireModelParameters, DefaultModel> model(
      Class<P> type, Function<P, LearnerSteps> steps) {
    return model ->
        model
            .parametersClass(type)
            .configure(Configuration.<P>of((chosen, node) -> steps.apply(chosen).configure(node)))
            .execute(Execution.<P>of((chosen, node) -> steps.apply(chosen).execute(node)));
  }

  private LearnOperation operation(Inputs inputs) {
    return new LearnOperation(learner, settings, inputs.schema(0), inputs.optionalSchema(1));
  }

  private boolean hasCoefficients() {
    return !learner.coefficientOutputs().isEmpty();
  }

  private void configure(Configuration node) {
    LearnOperation operation = operation(node);
    node.table(0, operation.posteriorSchema());
    if (hasCoefficients()) {
      node.table(1, operation.coefficientSchema());
    }
    node.picture(hasCoefficients() ? 2 : 1, picture);
  }

  private void execute(Execution node) {
    LearnOperation operation = operation(node);
    // Fitting a curve takes longer than reading its rows. For a rate it is the other way round.
    if (hasCoefficients()) {
      node.expectSlowStep("Fitting");
    }
    Sink posterior = node.sink(0, operation.posteriorSchema(), "Group");
    Sink coefficients =
        hasCoefficients() ? node.sink(1, operation.coefficientSchema(), "Term") : block -> {};
    Supplier<Figure> figure =
        operation.run(
            node.table(0), node.optionalTable(1), posterior, coefficients, node.monitor());
    node.picture(hasCoefficients() ? 2 : 1, figure, picture);
  }
}
