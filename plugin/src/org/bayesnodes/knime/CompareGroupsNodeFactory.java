package org.bayesnodes.knime;

import org.bayesnodes.data.table.Sink;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.operation.compare.CompareGroups;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Compare Groups. */
public final class CompareGroupsNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Is B better than A, by how much, and what do you risk by choosing it? Connect the Posterior of \
      <i>Gamma-Poisson Update</i>, of <i>Beta-Binomial Update</i>, or for means such as revenue per \
      visitor of <i>Bayesian Polynomial Regression</i> without predictors, learned with a group column.</p>
      <p>Each group is compared with a baseline or the average, and with the best. With several group \
      columns, that happens within each value of the others. Nothing is simulated, so the results \
      repeat exactly.</p>
      <p>Give the learner the time column: the groups are then compared within the days that they \
      share. From five groups up, the learner's automatic prior draws a small, lucky rate or share \
      towards the rest, and lets a clear winner stand out.</p>
      <p>After the group columns, the table has:</p>
      """
          + Descriptions.of(CompareGroups.OUTPUTS);

  public CompareGroupsNodeFactory() {
    super(
        DefaultNode.create()
            .name("Compare Groups")
            .icon("icons/compare-groups.png")
            .shortDescription(
                "Tells how much better one group's rate, share or mean is than another's, and which is best.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(CompareGroupsNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(CompareGroupsParameters.class)
                        .configure(Configuration.of(CompareGroupsNodeFactory::configure))
                        .execute(Execution.of(CompareGroupsNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "Bayesian",
                "A/B test",
                "experiment",
                "variant",
                "uplift",
                "revenue per visitor",
                "rate ratio",
                "relative risk",
                "probability to be best",
                "expected loss",
                "winner"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable(
            "Posterior", "A posterior of rates, shares or means, with at least one group column.")
        .addOutputTable("Comparison", "A row for each group.")
        .addOutputPort(
            "Plot",
            "Each group's ratio to the baseline or the average, with its interval.",
            ImagePortObject.TYPE);
  }

  private static void configure(CompareGroupsParameters parameters, Configuration node) {
    node.table(0, new CompareGroups(parameters.settings(), node.posterior(0)).schema());
    node.picture(1, parameters.picture.settings());
  }

  private static void execute(CompareGroupsParameters parameters, Execution node) {
    CompareGroups comparison = new CompareGroups(parameters.settings(), node.posterior(0));
    Sink rows = node.sink(0, comparison.schema(), "Comparison");
    node.picture(
        1, comparison.run(node.table(0), rows, node.monitor()), parameters.picture.settings());
  }
}
