package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.prediction.Predictor;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Bayesian Predictor. */
public final class PredictorNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Gives each row a prediction with an interval, from the Posterior of <i>Gamma-Poisson \
      Update</i> or <i>Bayesian Polynomial Regression</i>. It can also give a stock level for a \
      service level, and tell how surprising an observed value is.</p>
      <p>Group columns and predictors are found by their names. A row with a missing input, or \
      of a group that the posterior does not have, gets missing results, and the node warns.</p>
      <p>These columns are appended. A name that is taken gets "(#1)" added.</p>
      <ul>
      <li><b>Prediction</b>, <b>Prediction SD</b>: the mean and the standard deviation of a new \
      observation.</li>
      <li><b>Lower</b>, <b>Upper</b>: the interval that holds a new observation.</li>
      <li><b>Curve Lower</b>, <b>Curve Upper</b>, for a regression: the narrower interval that \
      holds the curve itself.</li>
      <li><b>Extrapolated</b>, for a regression: whether a predictor lies outside the range that \
      the model has seen.</li>
      <li><b>Quantile</b>, if asked for: the value that is not exceeded with the given \
      probability.</li>
      <li><b>P(At Most)</b>, <b>P(At Least)</b>, with an observed column: the probability of a \
      value as low, or as high, as the observed one. Close to 0 means unusual.</li>
      <li><b>Log Density</b>, with an observed column: the natural logarithm of its probability \
      or density. Of two models, the one with the higher mean predicts better.</li>
      </ul>
      """;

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
            "Posterior",
            "A regression posterior or a count posterior. In an empty one, no group is known.")
        .addInputTable("Rows", "The rows to predict, with the group columns and any predictors.")
        .addOutputTable("Predictions", "The same rows, RowIDs and order, with the new columns.");
  }

  private static Predictor operation(PredictorParameters parameters, Inputs inputs) {
    Schema posterior = inputs.schema(0);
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
