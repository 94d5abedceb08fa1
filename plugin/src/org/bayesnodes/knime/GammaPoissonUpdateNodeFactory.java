package org.bayesnodes.knime;

import java.util.function.Supplier;
import org.bayesnodes.counts.GammaPoissonUpdate;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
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
      <p>The counts are taken as Poisson, and what is known about the rate as a Gamma \
      distribution: the <i>prior</i> before the data, the <i>posterior</i> after it. The \
      posterior is an ordinary table. Give it to <i>Bayesian Predictor</i> or <i>Predictive \
      Grid</i> for forecasts, or store it and feed it back with the next batch.</p>
      <p>The Posterior table has the group columns, and then:</p>
      <ul>
      <li><b>Mean</b>: the estimated rate, in events per unit of exposure.</li>
      <li><b>Lower</b>, <b>Upper</b>: the interval that holds the rate.</li>
      <li><b>Median</b>, <b>Mode</b>: the middle and the most probable rate.</li>
      <li><b>SD</b>, <b>Variance</b>: the uncertainty of the rate.</li>
      <li><b>Alpha</b>, <b>Beta</b>: the posterior's shape and rate, which are the prior's plus \
      the events and the exposure. Beta is not a scale.</li>
      <li><b>Prior Alpha</b>, <b>Prior Beta</b>: the prior's shape and rate.</li>
      <li><b>Credibility</b>: the weight, from 0 to 1, of the group's own data against the \
      prior.</li>
      <li><b>Events</b>, <b>Exposure</b>, <b>Rows</b>: the totals so far.</li>
      <li><b>Log Evidence</b>: how well the prior foresaw the counts; higher is better. Missing \
      for the Jeffreys prior.</li>
      <li><b>Dispersion</b>: about 1 where the rows vary as Poisson counts do. Far above 1, the \
      intervals are too narrow.</li>
      <li><b>P(Above Threshold)</b>, with a threshold: the probability that the rate exceeds \
      it.</li>
      <li><b>Last Time</b>, <b>As Of</b>, with a time column: the newest time in this group, and \
      in any group.</li>
      </ul>
      """;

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
                model ->
                    model
                        .parametersClass(GammaPoissonUpdateParameters.class)
                        .configure(Configuration.of(GammaPoissonUpdateNodeFactory::configure))
                        .execute(Execution.of(GammaPoissonUpdateNodeFactory::execute)))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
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

  private static GammaPoissonUpdate operation(
      GammaPoissonUpdateParameters parameters, Inputs inputs) {
    Schema data = inputs.schema(0);
    return new GammaPoissonUpdate(parameters.settings(data), data, inputs.optionalSchema(1));
  }

  private static void configure(GammaPoissonUpdateParameters parameters, Configuration node) {
    node.table(0, operation(parameters, node).posteriorSchema());
    node.picture(1, parameters.picture.settings());
  }

  private static void execute(GammaPoissonUpdateParameters parameters, Execution node) {
    GammaPoissonUpdate update = operation(parameters, node);
    Sink posterior = node.sink(0, update.posteriorSchema());
    Supplier<Figure> figure =
        update.run(node.table(0), node.optionalTable(1), posterior, node.monitor());
    node.picture(1, figure, parameters.picture.settings());
  }
}
