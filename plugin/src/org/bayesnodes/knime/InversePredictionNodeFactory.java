package org.bayesnodes.knime;

import org.bayesnodes.data.table.Sink;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.operation.invert.InversePrediction;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Inverse Prediction. */
public final class InversePredictionNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Reads a calibration curve backwards. Fit the readings (y) of known standards (x) with \
      <i>Bayesian Polynomial Regression</i>, and this node gives the x of each new reading.</p>
      <p>The curve must have one predictor, of numbers. Group columns and the reading are found by their \
      names. The interval counts both the noise of the reading and the uncertainty of the curve. \
      A reading beyond what the standards support, as above a plateau, gets only one bound.</p>
      <p>These columns are appended. A name that is taken gets "(#1)" added.</p>
      """
          + Descriptions.of(InversePrediction.OUTPUTS);

  public InversePredictionNodeFactory() {
    super(
        DefaultNode.create()
            .name("Inverse Prediction")
            .icon("icons/inverse-prediction.png")
            .shortDescription(
                "Appends to each reading the x that gives it, such as a concentration, with an interval.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(InversePredictionNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(InversePredictionParameters.class)
                        .configure(Configuration.of(InversePredictionNodeFactory::configure))
                        .execute(Execution.of(InversePredictionNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "Bayesian",
                "calibration",
                "standard curve",
                "concentration",
                "back-calculate",
                "interpolate",
                "assay",
                "dose",
                "Fieller"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Posterior", "A regression posterior with one predictor.")
        .addInputTable("Readings", "The rows with the readings, and the group columns.")
        .addOutputTable("Predictions", "The same rows, RowIDs and order, with the new columns.");
  }

  private static InversePrediction operation(
      InversePredictionParameters parameters, Inputs inputs) {
    PosteriorLayout posterior = inputs.posterior(0);
    return new InversePrediction(parameters.settings(posterior), posterior, inputs.schema(1));
  }

  private static void configure(InversePredictionParameters parameters, Configuration node) {
    node.appended(0, 1, operation(parameters, node).appendedSchema());
  }

  private static void execute(InversePredictionParameters parameters, Execution node) {
    InversePrediction inverse = operation(parameters, node);
    Sink appended = node.appendingSink(0, 1, inverse.appendedSchema());
    inverse.run(node.table(0), node.table(1), appended, node.monitor());
  }
}
