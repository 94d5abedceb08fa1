<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category
        path="/"
        level-id="bayes-nodes"
        name="Bayes Nodes"
        description="Event rates, curves and forecasts, each with its uncertainty"
        icon="org/bayesnodes/knime/icons/category.png"
        after="analytics"/>
  </extension>
  <extension point="org.knime.workbench.repository.nodes">
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.GammaPoissonUpdateNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.BetaBinomialUpdateNodeFactory"
        after="org.bayesnodes.knime.GammaPoissonUpdateNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.PolynomialRegressionNodeFactory"
        after="org.bayesnodes.knime.BetaBinomialUpdateNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.RateRegressionNodeFactory"
        after="org.bayesnodes.knime.PolynomialRegressionNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.LogisticRegressionNodeFactory"
        after="org.bayesnodes.knime.RateRegressionNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.PredictorNodeFactory"
        after="org.bayesnodes.knime.LogisticRegressionNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.PredictiveTotalsNodeFactory"
        after="org.bayesnodes.knime.PredictorNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.PredictiveGridNodeFactory"
        after="org.bayesnodes.knime.PredictiveTotalsNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.CompareGroupsNodeFactory"
        after="org.bayesnodes.knime.PredictiveGridNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.InversePredictionNodeFactory"
        after="org.bayesnodes.knime.CompareGroupsNodeFactory"/>
    <node
        category-path="/bayes-nodes"
        factory-class="org.bayesnodes.knime.PredictiveCheckNodeFactory"
        after="org.bayesnodes.knime.InversePredictionNodeFactory"/>
  </extension>
</plugin>
