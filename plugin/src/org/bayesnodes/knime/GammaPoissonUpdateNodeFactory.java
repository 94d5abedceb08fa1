package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.LearnerSteps;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.operation.learn.LearnOperation;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Gamma-Poisson Update. */
public final class GammaPoissonUpdateNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Estimates how often something happens: claims per policy-year, failures per machine \
      hour, orders per week. Choose the column that counts the events and, if the rows cover \
      unequal spans, the one with the exposure. Each group gets a rate with an interval, also \
      where it has few events or none.</p>
      <p>The counts are taken as Poisson, unless they vary more from row to row: then the \
      intervals widen to match. What is known about the rate is a Gamma \
      distribution: the <i>prior</i> before the data, the <i>posterior</i> after it. The \
      posterior is an ordinary table. Give it to <i>Bayesian Predictor</i> or <i>Predictive \
      Grid</i> for forecasts, or store it and feed it back with the next batch.</p>
      <p>The Posterior table has the group columns, and then:</p>
      """
          + Descriptions.of(LearnOperation.posteriorOutputs(GammaPoisson.KIND));

  public GammaPoissonUpdateNodeFactory() {
    super(
        DefaultNode.create()
            .name("Gamma-Poisson Update")
            .icon("icons/gamma-poisson-update.png")
            .shortDescription("Estimates event rates with intervals from counts, per group.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(GammaPoissonUpdateNodeFactory::ports)
            .model(
                LearnerSteps.model(
                    GammaPoissonUpdateParameters.class, GammaPoissonUpdateNodeFactory::steps))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "learner",
                "A/B test",
                "Bayesian",
                "event rate",
                "count",
                "claim frequency",
                "credibility",
                "failure rate",
                "incidence",
                "exposure",
                "empirical Bayes",
                "shrinkage",
                "conjugate prior",
                "posterior"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Observations", "Rows with a number of events each.")
        .addInputPort(
            "Previous posterior",
            """
            Optional: a Posterior to continue from. Several rows for one group are merged, and \
            an empty table means none. A table with just the group columns, Alpha and Beta gives \
            each group its own prior.""",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Posterior", "One row per group, with its rate and interval.")
        .addOutputPort(
            "Plot",
            "Prior, likelihood and posterior for one group; the sorted intervals for many.",
            ImagePortObject.TYPE);
  }

  private static LearnerSteps steps(GammaPoissonUpdateParameters parameters) {
    return parameters.steps(GammaPoisson.learner(parameters.settings()));
  }
}
