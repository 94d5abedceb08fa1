package org.bayesnodes.knime;

import org.bayesnodes.data.table.Sink;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Bayesian Predictor. */
public final class PredictorNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Gives each row a prediction with an interval, from the Posterior of any learner, such as \
      <i>Gamma-Poisson Update</i>. It can also give a stock level for a \
      service level, and tell how surprising an observed value is.</p>
      <p>Group columns, predictors and the exposure are found by their names. An automatic curve also \
      predicts a row that lacks predictors. Any other row with a missing \
      input gets missing results, and the node warns. So does a row of an unknown group, unless a \
      learned prior predicts it.</p>
      <p>These columns are appended. A name that is taken gets "(#1)" added.</p>
      """
          + Descriptions.of(Predictor.OUTPUTS);

  public PredictorNodeFactory() {
    super(
        DefaultNode.create()
            .name("Bayesian Predictor")
            .icon("icons/predictor.png")
            .shortDescription("Appends predictions with intervals to rows, from a posterior.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PredictorNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(PredictorParameters.class)
                        .configure(Configuration.of(PredictorNodeFactory::configure))
                        .execute(Execution.of(PredictorNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "time series",
                "forecast",
                "prediction interval",
                "score",
                "apply",
                "anomaly",
                "outlier",
                "monitoring",
                "safety stock",
                "service level",
                "quantile",
                "posterior predictive"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable(
            "Posterior", "The Posterior of any learner. In an empty one, no group is known.")
        .addInputTable("Rows", "The rows to predict, with the group columns and any predictors.")
        .addOutputTable("Predictions", "The same rows, RowIDs and order, with the new columns.");
  }

  private static Predictor operation(PredictorParameters parameters, Inputs inputs) {
    PosteriorLayout posterior = inputs.posterior(0);
    return new Predictor(parameters.settings(posterior), posterior, inputs.schema(1));
  }

  private static void configure(PredictorParameters parameters, Configuration node) {
    node.appended(0, 1, operation(parameters, node).appendedSchema());
  }

  private static void execute(PredictorParameters parameters, Execution node) {
    Predictor predictor = operation(parameters, node);
    Sink appended = node.appendingSink(0, 1, predictor.appendedSchema());
    predictor.run(node.table(0), node.table(1), appended, node.monitor());
  }
}
