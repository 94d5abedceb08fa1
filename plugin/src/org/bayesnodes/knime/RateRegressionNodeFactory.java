package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.LearnerSteps;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.operation.learn.LearnOperation;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Bayesian Rate Regression. */
public final class RateRegressionNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Learns how the rate of claims, failures or cases depends on several things at once: rating \
      factors, a trend, weekdays and seasons. Choose the count and the predictors, and execute. The \
      data decides how much each effect bends, and whether the counts are Poisson or lumpier.</p>
      <p>The Coefficients table gives each effect as a <i>ratio</i>: 1.4 means 40% more events. Give \
      the <i>posterior</i> to <i>Bayesian Predictor</i> to price new rows or to raise alarms, or \
      store it and feed it back with the next batch.</p>
      """
          + Descriptions.KEPT_ROWS
          + "<p>The Posterior table has the group columns, and then:</p>"
          + Descriptions.of(LearnOperation.posteriorOutputs(RateRegression.KIND))
          + "<p>The Coefficients table has the group columns, and then:</p>"
          + Descriptions.of(RateRegression.coefficientOutputs());

  public RateRegressionNodeFactory() {
    super(
        DefaultNode.create()
            .name("Bayesian Rate Regression")
            .icon("icons/rate-regression.png")
            .shortDescription("Learns how an event rate depends on factors, trends and seasons.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(RateRegressionNodeFactory::ports)
            .model(
                LearnerSteps.model(
                    RateRegressionParameters.class, RateRegressionNodeFactory::steps))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "time series",
                "forecast",
                "generalized additive model",
                "Poisson regression",
                "negative binomial",
                "GLM",
                "GAM",
                "count",
                "claim frequency",
                "tariff",
                "rate ratio",
                "season",
                "outbreak",
                "learner"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Observations", "Rows with a count and its predictors.")
        .addInputPort(
            "Previous posterior",
            """
            Optional: a Posterior to continue from, for the same columns. Several rows for one \
            group are merged, and an empty table means none.""",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Posterior", "One row per group, with its model.")
        .addOutputTable("Coefficients", "One row per group and term, with its rate ratio.")
        .addOutputPort(
            "Plot",
            "Each predictor's effect on the rate, with its band and the observed rates.",
            ImagePortObject.TYPE);
  }

  private static LearnerSteps steps(RateRegressionParameters parameters) {
    return new LearnerSteps(
        RateRegression.learner(parameters.model()),
        parameters.learning().fillingDays(parameters.fillDays),
        parameters.picture.settings());
  }
}
