package org.bayesnodes.knime;

import java.util.function.Supplier;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.totals.PredictiveTotals;
import org.bayesnodes.picture.Figure;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Predictive Totals. */
public final class PredictiveTotalsNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>How much in all, and how sure is that? Connect any Posterior and the rows to sum, such as the \
      days of a lead time, next year's months or a portfolio's policies.</p>
      <p>Adding up the limits from <i>Bayesian Predictor</i> gives far too wide an interval, and adding \
      its variances too narrow a one, since all the rows share the model's errors. This node allows \
      for that, also across groups. Group columns and predictors are found by their names.</p>
      <p>With an observed column, each total is compared with what happened, and the picture is a \
      funnel plot. Summed by hospital or branch, that is a risk-adjusted league table.</p>
      <p>After the columns that the rows are summed by, the table has:</p>
      """
          + Descriptions.of(PredictiveTotals.OUTPUTS);

  public PredictiveTotalsNodeFactory() {
    super(
        DefaultNode.create()
            .name("Predictive Totals")
            .icon("icons/predictive-totals.png")
            .shortDescription(
                "Forecasts sums of rows with their intervals, such as the demand over a lead time.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PredictiveTotalsNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(PredictiveTotalsParameters.class)
                        .configure(Configuration.of(PredictiveTotalsNodeFactory::configure))
                        .execute(Execution.of(PredictiveTotalsNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "Bayesian",
                "sum",
                "aggregate",
                "forecast",
                "lead time",
                "safety stock",
                "portfolio",
                "budget",
                "funnel plot",
                "league table",
                "observed over expected",
                "risk adjustment"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Posterior", "A posterior of any kind. In an empty one, no group is known.")
        .addInputTable("Rows", "The rows to sum, with the group columns and any predictors.")
        .addOutputTable("Totals", "A row for each total.")
        .addOutputPort(
            "Plot", "The totals with their intervals, or a funnel plot.", ImagePortObject.TYPE);
  }

  private static PredictiveTotals operation(PredictiveTotalsParameters parameters, Inputs inputs) {
    PosteriorLayout posterior = inputs.posterior(0);
    return new PredictiveTotals(parameters.settings(posterior), posterior, inputs.schema(1));
  }

  private static void configure(PredictiveTotalsParameters parameters, Configuration node) {
    node.table(0, operation(parameters, node).schema());
    node.picture(1, parameters.picture.settings());
  }

  private static void execute(PredictiveTotalsParameters parameters, Execution node) {
    PredictiveTotals totals = operation(parameters, node);
    Sink rows = node.sink(0, totals.schema(), "Totals");
    Supplier<Figure> figure = totals.run(node.table(0), node.table(1), rows, node.monitor());
    node.picture(1, figure, parameters.picture.settings());
  }
}
