package org.bayesnodes.knime;

import java.util.function.Supplier;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.operation.check.PredictiveCheck;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Predictive Check. */
public final class PredictiveCheckNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Can you trust this model, and which rows are unusual? Connect any Posterior, and rows that it \
      was not learned from. Each observed value is compared with its forecast. The node warns \
      where the predictions are too high or too low on average, and where many rows in a row lie on one \
      side of them.</p>
      <p>The picture is a control chart: the values, their predicted band, and the alarms outside it. \
      At an interval level of 0.95, up to one ordinary row in twenty is an alarm; monitoring often uses \
      0.997. For a score in each row, use <i>Bayesian Predictor</i>.</p>
      <p>For a logistic regression the picture shows its calibration: whether rows with a probability \
      of 30% succeed that often.</p>
      <p>After the group columns, the table has:</p>
      """
          + Descriptions.of(PredictiveCheck.OUTPUTS);

  public PredictiveCheckNodeFactory() {
    super(
        DefaultNode.create()
            .name("Predictive Check")
            .icon("icons/predictive-check.png")
            .shortDescription(
                "Tells how well a posterior forecasts known values, and draws a control chart.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PredictiveCheckNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(PredictiveCheckParameters.class)
                        .configure(Configuration.of(PredictiveCheckNodeFactory::configure))
                        .execute(Execution.of(PredictiveCheckNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "Bayesian",
                "backtest",
                "validation",
                "scorer",
                "coverage",
                "control chart",
                "monitoring",
                "alarm",
                "anomaly",
                "RMSE",
                "model comparison"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Posterior", "A posterior of any kind. In an empty one, no group is known.")
        .addInputTable("Rows", "Rows with observed values, the group columns and any predictors.")
        .addOutputTable("Check", "A row for each group.")
        .addOutputPort(
            "Plot", "A control chart for each of the first groups.", ImagePortObject.TYPE);
  }

  private static PredictiveCheck operation(PredictiveCheckParameters parameters, Inputs inputs) {
    PosteriorLayout posterior = inputs.posterior(0);
    return new PredictiveCheck(parameters.settings(posterior), posterior, inputs.schema(1));
  }

  private static void configure(PredictiveCheckParameters parameters, Configuration node) {
    node.table(0, operation(parameters, node).schema());
    node.picture(1, parameters.picture.settings());
  }

  private static void execute(PredictiveCheckParameters parameters, Execution node) {
    PredictiveCheck check = operation(parameters, node);
    Sink rows = node.sink(0, check.schema(), "Check");
    Supplier<Figure> figure = check.run(node.table(0), node.table(1), rows, node.monitor());
    node.picture(1, figure, parameters.picture.settings());
  }
}
