package org.bayesnodes.knime;

import org.bayesnodes.knime.run.Descriptions;
import org.bayesnodes.knime.run.LearnerSteps;
import org.bayesnodes.model.logistic.LogisticRegression;
import org.bayesnodes.operation.learn.LearnOperation;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The node Bayesian Logistic Regression. */
public final class LogisticRegressionNodeFactory extends DefaultNodeFactory {
  private static final String DESCRIPTION =
      """
      <p>Learns how the probability of a yes depends on several things at once: who churns, defaults, \
      converts or survives. Choose the outcome and the predictors, and execute. A row may also count \
      successes out of several trials. The data decides how much each effect bends, and which \
      predictors interact.</p>
      <p>The Coefficients table gives each effect as an <i>odds ratio</i>: 2 means twice the odds. Give \
      the <i>posterior</i> to <i>Bayesian Predictor</i> for each row's probability and likelier outcome, \
      which a ROC Curve and a Scorer take, or to <i>Predictive Check</i> for log loss and calibration.</p>
      """
          + Descriptions.KEPT_ROWS
          + "<p>The Posterior table has the group columns, and then:</p>"
          + Descriptions.of(LearnOperation.posteriorOutputs(LogisticRegression.KIND))
          + "<p>The Coefficients table has the group columns, and then:</p>"
          + Descriptions.of(LogisticRegression.coefficientOutputs());

  public LogisticRegressionNodeFactory() {
    super(
        DefaultNode.create()
            .name("Bayesian Logistic Regression")
            .icon("icons/logistic-regression.png")
            .shortDescription("Learns how the probability of a yes depends on predictors.")
            .fullDescription(DESCRIPTION)
            .sinceVersion(5, 8, 0)
            .ports(LogisticRegressionNodeFactory::ports)
            .model(
                LearnerSteps.model(
                    LogisticRegressionParameters.class, LogisticRegressionNodeFactory::steps))
            .nodeType(NodeType.Learner)
            .keywords(
                "Bayes",
                "classification",
                "logit",
                "binomial",
                "probability",
                "odds ratio",
                "churn",
                "credit scoring",
                "propensity",
                "GLM",
                "GAM",
                "learner"));
  }

  private static void ports(PortsAdder ports) {
    ports
        .addInputTable(
            "Observations", "Rows with an outcome, or successes and trials, and the predictors.")
        .addInputPort(
            "Previous posterior",
            """
            Optional: a Posterior to continue from, for the same columns. Several rows for one \
            group are merged, and an empty table means none.""",
            BufferedDataTable.TYPE_OPTIONAL)
        .addOutputTable("Posterior", "One row per group, with its model.")
        .addOutputTable("Coefficients", "One row per group and term, with its odds ratio.")
        .addOutputPort(
            "Plot",
            "Each predictor's effect on the probability, with its band and the observed shares.",
            ImagePortObject.TYPE);
  }

  private static LearnerSteps steps(LogisticRegressionParameters parameters) {
    return new LearnerSteps(
        parameters.learner(), parameters.learning(), parameters.picture.settings());
  }
}
