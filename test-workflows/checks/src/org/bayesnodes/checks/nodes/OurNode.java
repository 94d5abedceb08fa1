package org.bayesnodes.checks.nodes;

import org.eclipse.core.runtime.Platform;
import org.knime.core.node.NodeFactory;

/** The plugin's nodes, with their pages in docs/nodes. */
public enum OurNode {
  COUNTS("GammaPoissonUpdate", "gamma-poisson-update"),
  SHARES("BetaBinomialUpdate", "beta-binomial-update"),
  REGRESSION("PolynomialRegression", "polynomial-regression"),
  RATE_REGRESSION("RateRegression", "rate-regression"),
  LOGISTIC_REGRESSION("LogisticRegression", "logistic-regression"),
  GRID("PredictiveGrid", "predictive-grid"),
  PREDICTOR("Predictor", "predictor"),
  TOTALS("PredictiveTotals", "predictive-totals"),
  COMPARE("CompareGroups", "compare-groups"),
  INVERSE("InversePrediction", "inverse-prediction"),
  CHECK("PredictiveCheck", "predictive-check");

  final String factoryClass;
  final String page;

  OurNode(String name, String page) {
    this.factoryClass = "org.bayesnodes.knime." + name + "NodeFactory";
    this.page = page + ".md";
  }

  NodeFactory<?> factory() throws ReflectiveOperationException {
    return factory("org.bayesnodes.plugin", factoryClass);
  }

  public static NodeFactory<?> factory(String bundle, String className)
      throws ReflectiveOperationException {
    return (NodeFactory<?>)
        Platform.getBundle(bundle).loadClass(className).getConstructor().newInstance();
  }
}
