package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.LearnerSteps;
import org.bayesnodes.model.means.Means;
import org.bayesnodes.model.registry.Models;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.operation.learn.LearnOperation;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Bayesian Polynomial Regression. */
public final class PolynomialRegressionNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Fits a curve through your data and says how far it can be trusted. Choose y and x, and \
      execute. By default the data decides how much the curve bends and how the noise changes, and \
      nothing needs to be scaled or coded first: x may be a number, a date, true or false, or a \
      category. The column <i>Shape</i> says what was found.</p>
      <p>The result, the <i>posterior</i>, is an ordinary table. Give it to <i>Bayesian \
      Predictor</i> to score new rows or to <i>Predictive Grid</i> for bands and a heat map, or \
      store it and feed it back with the next batch.</p>
      <p>Without any x it gives each group's mean with its interval, for skewed amounts too, and \
      ranks the groups in its picture. <i>Compare Groups</i> takes that posterior.</p>
      """
          + Descriptions.KEPT_ROWS
          + "<p>The Posterior table has the group columns, and then:</p>"
          + Descriptions.of(LearnOperation.posteriorOutputs(Polynomial.KIND))
          + "<p>Without predictors it has these instead:</p>"
          + Descriptions.of(LearnOperation.posteriorOutputs(Means.KIND))
          + "<p>The Coefficients table has the group columns, and then:</p>"
          + Descriptions.of(Polynomial.coefficientOutputs());

  public PolynomialRegressionNodeFactory() {
    super(
        DefaultNode.create()
            .name("Bayesian Polynomial Regression")
            .icon("icons/polynomial-regression.png")
            .shortDescription(
                "Fits a curve, or each group's mean, with uncertainty and nothing to tune.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PolynomialRegressionNodeFactory::ports)
            .model(
                LearnerSteps.model(
                    PolynomialRegressionParameters.class, PolynomialRegressionNodeFactory::steps))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "time series",
                "generalized additive model",
                "curve fitting",
                "linear regression",
                "learner",
                "trend",
                "forecast",
                "season",
                "spline",
                "mean by group",
                "GAM",
                "calibration",
                "ridge",
                "least squares",
                "uncertainty",
                "confidence band",
                "posterior"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Observations", "Rows with x and y.")
        .addInputPort(
            "Previous posterior",
            """
            Optional: a Posterior to continue from, for the same x and y. Several rows for one \
            group are merged, and an empty table means none.""",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Posterior", "One row per group, with its model.")
        .addOutputTable("Coefficients", "One row per group and term.")
        .addOutputPort(
            "Plot",
            "The data, the curve, and the bands for the curve and for a new observation.",
            ImagePortObject.TYPE);
  }

  private static LearnerSteps steps(PolynomialRegressionParameters parameters) {
    return new LearnerSteps(
        Models.regression(parameters.model()),
        parameters.learning(),
        parameters.picture.settings());
  }
}
