<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.bayesnodes.feature" label="Bayes Nodes" version="1.2.0.qualifier" provider-name="Bayes Nodes">
  <description>
    Bayesian rates, shares and curves, with predictions, comparisons, intervals and pictures.
  </description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">
    Bayes Nodes is licensed under the Apache License, Version 2.0. It includes Apache Batik, Apache
    Commons and EJML under the same licence. The notices and full texts are in META-INF of the
    bundle org.bayesnodes.core.
  </license>
  <plugin id="org.bayesnodes.core" version="0.0.0"/>
  <plugin id="org.bayesnodes.plugin" version="0.0.0"/>
</feature>
