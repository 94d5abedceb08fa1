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
      <i>Gamma-Poisson Update</i> or <i>Beta-Binomial Update</i>, learned with a group column.</p>
      <p>Each group is compared with a baseline, and with the best. With several group columns, that \
      happens within each value of the others. Nothing is simulated, so the results repeat exactly.</p>
      <p>Under the learner's automatic prior, each group is compared by its own data, so a further \
      variant does not change the verdict on the others. To rank many small groups, choose <i>Learn it \
      from the groups</i> there: a lucky one is then drawn towards the rest.</p>
      <p>After the group columns, the table has:</p>
      """
          + Descriptions.of(CompareGroups.OUTPUTS);

  public CompareGroupsNodeFactory() {
    super(
        DefaultNode.create()
            .name("Compare Groups")
            .icon("icons/compare-groups.png")
            .shortDescription(
                "Tells how much better one group's rate or share is than another's, and which is best.")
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
                "rate ratio",
                "relative risk",
                "probability to be best",
                "expected loss",
                "winner"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable(
            "Posterior", "A posterior of rates or shares, with at least one group column.")
        .addOutputTable("Comparison", "A row for each group.")
        .addOutputPort(
            "Plot", "Each group's ratio to the baseline, with its interval.", ImagePortObject.TYPE);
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
