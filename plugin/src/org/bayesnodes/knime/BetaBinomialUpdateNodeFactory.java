package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.LearnerSteps;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.operation.learn.LearnOperation;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Beta-Binomial Update. */
public final class BetaBinomialUpdateNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Estimates what share of trials succeed: conversions among visitors, defects among parts, \
      positives among tests. Choose the successes and the trials, or only the outcome where each row is \
      one trial. Each group gets a share with an interval, which stays between 0 and 1.</p>
      <p>The successes are taken as binomial, unless they vary more from row to row: then the intervals \
      widen to match. The posterior is a Beta distribution, in an ordinary table. Give it to <i>Compare \
      Groups</i> for an A/B test or to <i>Bayesian Predictor</i> for forecasts, or store it and feed it \
      back with the next batch.</p>
      <p>The Posterior table has the group columns, and then:</p>
      """
          + Descriptions.of(LearnOperation.posteriorOutputs(BetaBinomialModel.KIND));

  public BetaBinomialUpdateNodeFactory() {
    super(
        DefaultNode.create()
            .name("Beta-Binomial Update")
            .icon("icons/beta-binomial-update.png")
            .shortDescription(
                "Estimates shares, such as conversion rates, with intervals, per group.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(BetaBinomialUpdateNodeFactory::ports)
            .model(
                LearnerSteps.model(
                    BetaBinomialUpdateParameters.class, BetaBinomialUpdateNodeFactory::steps))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "learner",
                "Bayesian",
                "proportion",
                "share",
                "percentage",
                "conversion rate",
                "A/B test",
                "defect rate",
                "prevalence",
                "Bernoulli",
                "empirical Bayes",
                "posterior"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable(
            "Observations", "Rows with successes and trials, or with one trial's outcome.")
        .addInputPort(
            "Previous posterior",
            "Optional: a Posterior to continue from. Several rows for one group are merged, and an empty table means none.",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Posterior", "One row per group, with its share and interval.")
        .addOutputPort(
            "Plot",
            "One group's prior, likelihood and posterior, or the intervals of many.",
            ImagePortObject.TYPE);
  }

  private static LearnerSteps steps(BetaBinomialUpdateParameters parameters) {
    return parameters.steps(BetaBinomialModel.learner(parameters.settings()));
  }
}
