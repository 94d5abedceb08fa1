package org.bayesnodes.knime;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.operation.grid.PredictiveGrid;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.ForecastOutputs;
import org.bayesnodes.picture.Figure;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Predictive Grid. */
public final class PredictiveGridNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Shows what a posterior expects of the next observation: every plausible value with its \
      probability, as tables and as a picture. Connect the Posterior of any learner, such as \
      <i>Gamma-Poisson Update</i>. The dialog then shows the settings for that \
      kind. Both tables start with the group columns. For a regression, they end in the predictor \
      under its own name and type.</p>
      <p>For a regression, the Grid table has <b>X</b>, a value of the predictor, and then:</p>
      """
          + Descriptions.of(PredictiveGrid.valueOutputs(false))
          + "<p>For counts, it has <b>Exposure</b> for a rate, <b>Trials</b> for a share or <b>X</b> for a rate regression, and then:</p>"
          + Descriptions.of(PredictiveGrid.valueOutputs(true))
          + "<p>The Bands table has a row for each X, Exposure or Trials, with:</p>"
          + Descriptions.of(
              Stream.concat(
                      ForecastOutputs.ALL.stream(),
                      Stream.of(PredictiveGrid.X_LABEL, PredictiveGrid.WEIGHT))
                  .toList());

  public PredictiveGridNodeFactory() {
    super(
        DefaultNode.create()
            .name("Predictive Grid")
            .icon("icons/predictive-grid.png")
            .shortDescription("Tabulates and draws the distribution of the next observation.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PredictiveGridNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(PredictiveGridParameters.class)
                        .configure(Configuration.of(PredictiveGridNodeFactory::configure))
                        .execute(Execution.of(PredictiveGridNodeFactory::execute)))
            .nodeType(NodeType.Predictor)
            .keywords(
                "Bayes",
                "Bayesian",
                "heat map",
                "heatmap",
                "density",
                "posterior predictive",
                "distribution",
                "negative binomial",
                "prediction band",
                "forecast",
                "plot"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable("Posterior", "The Posterior of any learner.")
        .addInputPort(
            "Observations",
            "Optional: rows to draw on top. A regression finds its x and y by their names.",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Grid", "The density or probability at each point of the grid.")
        .addOutputTable("Bands", "The prediction and its intervals at each x or exposure.")
        .addOutputPort(
            "Plot", "A heat map, or bars for counts at one exposure.", ImagePortObject.TYPE);
  }

  private static PredictiveGrid operation(PredictiveGridParameters parameters, Inputs inputs) {
    PosteriorLayout posterior = inputs.posterior(0);
    Schema observations = inputs.optionalSchema(1);
    return new PredictiveGrid(
        parameters.settings(posterior, observations != null), posterior, observations);
  }

  private static void configure(PredictiveGridParameters parameters, Configuration node) {
    PredictiveGrid grid = operation(parameters, node);
    if (grid.knowsColumns()) {
      node.table(0, grid.gridSchema());
      node.table(1, grid.bandSchema());
    }
    node.picture(2, parameters.pictureSettings());
  }

  private static void execute(PredictiveGridParameters parameters, Execution node) {
    PredictiveGrid grid = operation(parameters, node);
    Supplier<Figure> figure =
        grid.write(
            node.table(0),
            node.optionalTable(1),
            columns -> node.sink(0, columns, "Point"),
            columns -> node.sink(1, columns, "Band"),
            node.monitor());
    node.picture(2, figure, parameters.pictureSettings());
  }
}
