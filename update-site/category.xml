<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.bayesnodes.feature">
    <category name="org.bayesnodes"/>
  </feature>
  <category-def name="org.bayesnodes" label="Bayes Nodes"/>
</site>
