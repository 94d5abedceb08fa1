package org.bayesnodes.knime;

import java.util.function.Supplier;
import org.bayesnodes.knime.run.Configuration;
import org.bayesnodes.knime.run.Execution;
import org.bayesnodes.knime.run.Inputs;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.regression.PolynomialRegression;
import org.bayesnodes.table.Schema;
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
      execute. By default the data decides how much the curve bends, and nothing needs to be \
      scaled first: x may be a calendar year or a nanometre.</p>
      <p>The result, the <i>posterior</i>, is an ordinary table. Give it to <i>Bayesian \
      Predictor</i> to score new rows or to <i>Predictive Grid</i> for bands and a heat map, or \
      store it and feed it back with the next batch.</p>
      <p>The Posterior table has the group columns, and then:</p>
      <ul>
      <li><b>Degree</b>: the fixed degree, or the one that the data supports best.</li>
      <li><b>Rows</b>: the number of rows so far.</li>
      <li><b>Noise SD</b>: the scatter of y around the curve, for a row of weight 1.</li>
      <li><b>Prior SD</b>: for the manual prior, its width; otherwise missing.</li>
      <li><b>Log Evidence</b>: how well the model foresaw the data; higher is better. Compare it \
      only on the same rows and with the same kind of prior.</li>
      <li><b>R2</b>: the share of y's variance that the curve explains.</li>
      <li><b>Last Time</b>, <b>As Of</b>, with a time column: the newest time in this group, and \
      in any group.</li>
      <li><b>State</b>: the model as text, for the other nodes. Keep it unchanged.</li>
      </ul>
      <p>The Coefficients table has the group columns, and then:</p>
      <ul>
      <li><b>Term</b>: Intercept, x, x^2 and so on, with your column's name for x.</li>
      <li><b>Mean</b>, <b>SD</b>: the coefficient in your own units, and its uncertainty.</li>
      <li><b>Lower</b>, <b>Upper</b>: the interval that holds it.</li>
      <li><b>Inclusion Probability</b>: the probability that the degree is high enough to have \
      this term.</li>
      <li><b>Cov</b> and a term's name: the covariance with that term's coefficient.</li>
      </ul>
      """;

  public PolynomialRegressionNodeFactory() {
    super(
        DefaultNode.create()
            .name("Bayesian Polynomial Regression")
            .icon("icons/polynomial-regression.png")
            .shortDescription("Fits a curve with uncertainty bands, with nothing to tune.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(PolynomialRegressionNodeFactory::ports)
            .model(
                model ->
                    model
                        .parametersClass(PolynomialRegressionParameters.class)
                        .configure(Configuration.of(PolynomialRegressionNodeFactory::configure))
                        .execute(Execution.of(PolynomialRegressionNodeFactory::execute)))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "curve fitting",
                "linear regression",
                "learner",
                "trend",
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

  private static PolynomialRegression operation(
      PolynomialRegressionParameters parameters, Inputs inputs) {
    Schema data = inputs.schema(0);
    return new PolynomialRegression(
        parameters.model(data), parameters.learning(), data, inputs.optionalSchema(1));
  }

  private static void configure(PolynomialRegressionParameters parameters, Configuration node) {
    PolynomialRegression regression = operation(parameters, node);
    node.table(0, regression.posteriorSchema());
    node.table(1, regression.coefficientSchema());
    node.picture(2, parameters.picture.settings());
  }

  private static void execute(PolynomialRegressionParameters parameters, Execution node) {
    PolynomialRegression regression = operation(parameters, node);
    Supplier<Figure> figure =
        regression.run(
            node.table(0),
            node.optionalTable(1),
            node.sink(0, regression.posteriorSchema()),
            node.sink(1, regression.coefficientSchema()),
            node.monitor());
    node.picture(2, figure, parameters.picture.settings());
  }
}
